//! Marks on a chart, and the steps from one such position to the next.

use super::{
    census::Census,
    chart::{Chart, Place},
};
use crate::{
    Conflict, Grade, Line, Mark, Rule,
    bits::{Bits, SIDE},
    line::ByLine,
    marks::Marks,
};

/// Marks, with each line's counts kept up to date.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub chart: &'a Chart<'a>,
    pub marks: Marks,
    /// How many more ship squares each line needs. One with a hidden total may take any number.
    needs: ByLine<i8>,
    /// How many of each line's squares are unknown.
    open: ByLine<i8>,
}

/// What a rule settles, and what it rests on besides the line that it names.
#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub ships: Bits,
    pub water: Bits,
    pub lit: Bits,
    pub unit: Option<usize>,
}

/// A rule that settles something.
pub type Step = (Rule, Finding);

impl Finding {
    pub fn ships(ships: Bits) -> Self {
        Self { ships, ..Self::default() }
    }

    pub fn water(water: Bits) -> Self {
        Self { water, ..Self::default() }
    }

    pub fn marking(squares: Bits, mark: Mark) -> Self {
        if mark == Mark::Ship { Self::ships(squares) } else { Self::water(squares) }
    }

    /// What two cases, one of which must hold, have in common.
    pub fn shared(self, other: Self) -> Self {
        let (ships, water) = (self.ships & other.ships, self.water & other.water);
        Self { ships, water, lit: self.lit | other.lit, unit: None }
    }
}

impl<'a> Position<'a> {
    pub fn new(chart: &'a Chart<'a>, marks: Marks) -> Self {
        let (mut needs, mut open) = ([0; _], [0; _]);
        for line in Line::all(chart.puzzle.setup().grid()) {
            let within = |squares: Bits| (squares & line.squares()).len() as i8;
            let total = chart.puzzle.total(line).unwrap_or(SIDE as u8) as i8;
            (needs[line.index()], open[line.index()]) =
                (total - within(marks.ships), within(marks.open));
        }
        Self { chart, marks, needs, open }
    }

    /// With only the givens marked.
    pub fn start(chart: &'a Chart<'a>) -> Self {
        Self::new(chart, chart.puzzle.start())
    }

    #[inline]
    pub fn needs(&self, line: Line) -> i8 {
        self.needs[line.index()]
    }

    /// How many of the line's unknown squares must be water.
    #[inline]
    pub fn slack(&self, line: Line) -> i8 {
        self.open[line.index()] - self.needs(line)
    }

    /// Whether as many ship squares are marked as the fleet has.
    pub fn is_complete(&self) -> bool {
        self.marks.ships.len() >= self.chart.fleet_squares
    }

    /// Whether a ship there would keep off the water and other ships, and exceed no total.
    #[inline]
    pub fn allows(&self, place: &Place) -> bool {
        let Marks { ships, open } = self.marks;
        let has_room = |&(line, count): &(Line, u8)| {
            count as i8 <= self.needs(line)
                || (place.squares & open & line.squares()).len() as i8 <= self.needs(line)
        };
        place.squares.is_within(ships | open)
            && !place.ring.meets(ships)
            && place.crossings.iter().all(has_room)
    }

    /// With the unknown squares of the finding marked.
    pub fn after(mut self, finding: &Finding) -> Self {
        let ships = finding.ships & self.marks.open;
        let water = (finding.water & self.marks.open) - ships;
        for (squares, used) in [(ships, 1), (water, 0)] {
            for square in squares.iter() {
                for line in Line::through(square) {
                    self.open[line.index()] -= 1;
                    self.needs[line.index()] -= used;
                }
            }
        }
        self.marks = self.marks.with(ships, Mark::Ship).with(water, Mark::Water);
        self
    }

    /// The simplest rule, up to that grade, that settles something. A conflict that is as simple
    /// to see comes first.
    pub fn next_step(&self, most: Grade) -> Result<Option<Step>, Conflict> {
        self.check_lines_and_shapes()?;
        let easy = self.easy_step();
        if easy.is_some() || most == Grade::Easy {
            return Ok(easy);
        }
        let census = Census::of(self)?;
        Ok(census.normal_step().or_else(|| (most > Grade::Normal).then(|| census.tricky_step())?))
    }

    /// Whether the marks plainly break the rules.
    pub fn conflict(&self) -> Option<Conflict> {
        self.check_lines_and_shapes().and_then(|()| Census::of(self)).err()
    }

    /// The step that an easy or normal rule makes here, if it makes one.
    pub fn retake(&self, rule: Rule) -> Option<Step> {
        match rule.grade() {
            Grade::Easy => self.try_easy(rule),
            _ => Census::of(self).ok()?.try_normal(rule),
        }
    }

    /// The finding as a step, cut down to the unknown squares, if it has any.
    #[inline]
    pub fn step(&self, rule: Rule, finding: Finding) -> Option<Step> {
        let (ships, water) = (finding.ships & self.marks.open, finding.water & self.marks.open);
        (!(ships | water).is_empty()).then_some((rule, Finding { ships, water, ..finding }))
    }

    /// The ship squares that are joined to these.
    pub fn run_at(&self, squares: Bits) -> Bits {
        self.marks.ships.run_from(squares)
    }

    /// The corners of these ship squares where no ship can be.
    #[inline]
    pub fn barred_corners(&self, ships: Bits) -> Bits {
        self.marks.barred_corners(ships, self.chart.has_bent_ships)
    }
}
