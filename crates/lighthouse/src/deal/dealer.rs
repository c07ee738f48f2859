//! Draws a fleet, adds givens until it is easy, and takes away all that its grade can spare.

use battleship_core::{Fleet, Setup, Spacing, SplitMix, Square};

use crate::{
    Deal, Given, Grade, Line, Puzzle, Twist,
    bits::Bits,
    solver::{Chart, Deduced, Effort, Kind, deduce},
};

/// The choices of givens that are tried for a fleet that may not be changed.
const TRIES_FOR_A_FLEET: usize = 20;

/// A puzzle that needs more suppositions than this is a chore, and is not dealt.
const MOST_SUPPOSITIONS: usize = 4;

struct Dealer(SplitMix);

pub fn deal(Deal { size, grade, twist, seed }: Deal) -> Puzzle {
    let side = size.side();
    let builder = Setup::builder(side, side, size.fleet(twist)).spacing(Spacing::Apart);
    let open_sea = builder.build().expect("the fleets that are dealt fit their seas");
    // One seed gives unrelated puzzles at each size, grade and twist.
    let stream = (size as u64) << 62 ^ (grade as u64) << 60 ^ (twist as u64) << 58;
    let mut dealer = Dealer(SplitMix(seed ^ stream));
    let hidden = if grade >= Grade::Tricky && dealer.below(3) == 0 { side / 2 } else { 0 };
    loop {
        let Some(fleet) = dealer.lay_fleet(open_sea) else { continue };
        let fleet = if twist == Twist::Islands { dealer.add_islands(&fleet) } else { Some(fleet) };
        if let Some(puzzle) = fleet.and_then(|it| dealer.choose_clues(&it, grade, hidden.into())) {
            return puzzle;
        }
    }
}

/// Chooses givens that make this fleet the one answer to a puzzle of just that grade. Every fleet
/// whose ships lie apart has an easy puzzle, but many have no harder one.
pub fn puzzle_for(fleet: &Fleet, grade: Grade, seed: u64) -> Option<Puzzle> {
    let mut dealer = Dealer(SplitMix(seed));
    (0..TRIES_FOR_A_FLEET).find_map(|_| dealer.choose_clues(fleet, grade, 0))
}

impl Dealer {
    /// Lays each ship clear of the larger ones, if there is room. Core's draw gives every fleet the
    /// same chance, but for bent ships can take longer than all the rest of a deal.
    fn lay_fleet(&mut self, setup: Setup) -> Option<Fleet> {
        let (mut taken, mut places) = (Bits::EMPTY, Vec::new());
        for unit in setup.units() {
            let squares = |at| unit.squares(setup.grid(), at).collect::<Bits>();
            let options = self.shuffled(setup.placements(unit).into_iter());
            let at = options.into_iter().find(|&at| !squares(at).meets(taken))?;
            taken |= squares(at) | squares(at).ring();
            places.push(at);
        }
        Fleet::placed(setup, &places).ok()
    }

    /// The same ships, with islands on some of their water.
    fn add_islands(&mut self, fleet: &Fleet) -> Option<Fleet> {
        let (setup, grid) = (fleet.setup(), fleet.setup().grid());
        let water = self.shuffled(grid.squares().filter(|&it| fleet.unit_at(it).is_none()));
        let islands = water.into_iter().take(grid.area() / 12);
        let places: Vec<_> = fleet.units().map(|(_, at)| at).collect();
        Fleet::placed(setup.to_builder().islands(islands).build().ok()?, &places).ok()
    }

    /// `None` if what is left can be solved below the grade, or is a chore.
    fn choose_clues(&mut self, fleet: &Fleet, grade: Grade, most_hidden: usize) -> Option<Puzzle> {
        let (kinds, ships) = (Kind::all(fleet.setup()), fleet.squares().collect());
        let solve = |puzzle: &Puzzle, most| deduce(&Chart::with_kinds(puzzle, kinds.clone()), most);
        let mut puzzle = Puzzle::of_fleet(fleet, &[]).ok()?;
        while let Deduced::Stuck(marks) = solve(&puzzle, Grade::Easy) {
            let square = self.square_to_give(marks.open, ships);
            puzzle.set_given(square, Some(Given::among(ships, square)));
        }
        let mut needed = Effort::LEAST;
        let mut spare = |puzzle: &mut Puzzle, barer: Puzzle| {
            if let Deduced::Solved(effort, _) = solve(&barer, grade) {
                (*puzzle, needed) = (barer, effort);
            }
        };
        for (square, _) in self.shuffled(puzzle.givens().iter().copied()) {
            let mut barer = puzzle.clone();
            barer.set_given(square, None);
            spare(&mut puzzle, barer);
        }
        for line in self.shuffled(Line::all(fleet.setup().grid())).into_iter().take(most_hidden) {
            let barer = puzzle.clone().hiding(line);
            spare(&mut puzzle, barer);
        }
        (needed.grade == grade && needed.suppositions <= MOST_SUPPOSITIONS).then_some(puzzle)
    }

    /// Mostly a ship square, which gives a solver more to work from than water does.
    fn square_to_give(&mut self, open: Bits, ships: Bits) -> Square {
        let squares = if self.below(3) == 0 { open } else { open & ships };
        self.shuffled(squares.iter())[0]
    }

    fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.collect();
        (1..items.len()).for_each(|nth| items.swap(nth, self.below(nth + 1)));
        items
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u64) as usize
    }
}
