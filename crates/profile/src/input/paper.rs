//! A Lighthouse as it is copied from a newspaper.

use std::fmt;

use battleship_core::{Rules, Setup, Square};
use battleship_lighthouse::{Given, Puzzle, PuzzleError};

/// Each side that the form offers, with the fleet that papers mostly print for it.
pub const PAPER_SEAS: [(u8, &str); 5] =
    [(6, "322111"), (7, "4322111"), (8, "43322111"), (9, "4332221111"), (10, "4332221111")];

/// Each list is a run of digits, or has spaces or commas between its numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct PaperForm {
    pub side: u8,
    pub fleet: String,
    pub rows: String,
    pub columns: String,
    pub givens: Vec<(Square, Given)>,
    /// A whole puzzle in the text form, which stands in for all the rest.
    pub written: String,
}

impl Default for PaperForm {
    fn default() -> Self {
        let [.., (side, fleet)] = PAPER_SEAS;
        let (rows, columns, givens, written) = Default::default();
        Self { side, fleet: fleet.to_owned(), rows, columns, givens, written }
    }
}

/// A line for each field, and then for each given.
impl fmt::Display for PaperForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { side, fleet, rows, columns, givens, written } = self;
        writeln!(f, "{side}\n{fleet}\n{rows}\n{columns}\n{written}")?;
        givens.iter().try_for_each(|(at, given)| writeln!(f, "{at}={}", given.id()))
    }
}

impl PaperForm {
    /// The inverse of its `Display`.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let side =
            lines.next()?.parse().ok().filter(|side| PAPER_SEAS.iter().any(|it| it.0 == *side))?;
        let [fleet, rows, columns, written] =
            [(); 4].map(|()| lines.next().unwrap_or_default().to_owned());
        let mut form = Self { side, fleet, rows, columns, givens: Vec::new(), written };
        for (at, id) in lines.filter_map(|line| line.split_once('=')) {
            form.toggle(at.parse().ok()?, Given::ALL.into_iter().find(|it| it.id() == id)?);
        }
        Some(form)
    }

    pub fn is_blank(&self) -> bool {
        [&self.rows, &self.columns, &self.written].iter().all(|text| text.trim().is_empty())
    }

    /// Giving a square what it has already takes that away.
    pub fn toggle(&mut self, square: Square, given: Given) {
        let had = self.givens.extract_if(.., |(at, _)| *at == square).last();
        if had != Some((square, given)) {
            self.givens.push((square, given));
        }
    }

    /// The givens alone, on the chosen grid, whatever else is yet to be put right.
    pub fn preview(&self) -> Puzzle {
        let setup: Setup = format!("{0}x{0}:1:apart", self.side)
            .parse::<Rules>()
            .expect("one ship fits every side that is offered")
            .setup();
        let hidden = vec![None; self.side.into()];
        Puzzle::new(setup, &hidden, &hidden, &self.givens_in_view())
            .expect("the givens are on the grid, and one to a square")
    }

    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        if !self.written.trim().is_empty() {
            return self.written.parse();
        }
        let [fleet, rows, columns] =
            [&self.fleet, &self.rows, &self.columns].map(|list| entries(list).join(","));
        let givens = self.givens_in_view().into_iter();
        let givens: Vec<_> = givens.map(|(at, given)| format!("{at}={}", given.id())).collect();
        format!("{0}x{0}:{fleet}:apart;{rows};{columns};{1}", self.side, givens.join(",")).parse()
    }

    /// Those beyond the grid wait for a larger one to be chosen again.
    fn givens_in_view(&self) -> Vec<(Square, Given)> {
        let is_in_view = |(at, _): &(Square, Given)| at.row().max(at.column()) < self.side;
        self.givens.iter().copied().filter(is_in_view).collect()
    }
}

/// The entries of a list. A phone's keypad has no `?`, so `*` is a hidden total too.
pub fn entries(list: &str) -> Vec<String> {
    let list = list.replace(['*', '？'], "?");
    let words = list.split([' ', ',', '，', ';']).filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>()[..] {
        [run] => run.chars().map(String::from).collect(),
        ref words => words.iter().map(|&word| word.to_owned()).collect(),
    }
}

#[cfg(test)]
mod tests {
    use battleship_lighthouse::Axis;

    use super::*;

    #[test]
    fn a_form_reads_digits_or_lists_and_names_what_is_wrong() {
        let (fleet, rows, columns) = ("322111".into(), "21021*".into(), "2, 1, 0 4 1 2 ".into());
        let mut form = PaperForm { side: 6, fleet, rows, columns, ..PaperForm::default() };
        for (name, given) in [("A2", Given::Top), ("A2", Given::Single), ("J9", Given::Water)] {
            form.toggle(name.parse().unwrap(), given);
        }
        let text = "6x6:3,2,2,1,1,1:apart;2,1,0,2,1,?;2,1,0,4,1,2;A2=single";
        assert_eq!(form.puzzle().unwrap().to_string(), text);
        assert_eq!(PaperForm::read(&form.to_string()).as_ref(), Some(&form));
        form.rows.pop();
        let short = PuzzleError::TotalCount { axis: Axis::Rows, lines: 6, totals: 5 };
        assert_eq!((form.puzzle(), form.preview().givens().len()), (Err(short), 1));
    }

    #[test]
    fn each_usual_fleet_fits_its_sea() {
        for (side, fleet) in PAPER_SEAS {
            let hidden = "*".repeat(side.into());
            let (rows, columns) = (hidden.clone(), hidden);
            let form =
                PaperForm { side, fleet: fleet.into(), rows, columns, ..PaperForm::default() };
            assert_eq!(form.puzzle().err(), None, "{side}");
        }
    }
}
