//! What a screen shows of a sheet. All of it follows from the marks, and none from the answer.

use std::cmp::Ordering;

use battleship_core::{Facing, Fleet, Placement, Square};

use crate::{Given, Line, Sheet, bits::Bits};

/// How the ship squares marked in a line compare with its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// The total is hidden.
    Hidden,
    /// There are fewer, and enough unknown squares to make it up.
    Short,
    /// There are fewer, and too much of the line is marked as water.
    Starved,
    /// There are just as many.
    Met,
    /// There are more.
    Exceeded,
}

/// One side of a ship square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The ship may or may not go on.
    Unsettled,
    /// The ship goes on.
    Joined,
    /// The ship stops.
    Closed,
}

/// The shape that a ship square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece([Edge; 4]);

impl Piece {
    /// How the ship stands on that side.
    pub const fn edge(self, side: Facing) -> Edge {
        self.0[side as usize]
    }

    /// What to call it, which is [`Given::Ship`] until every side is settled.
    pub fn name(self) -> Given {
        if self.0.contains(&Edge::Unsettled) {
            return Given::Ship;
        }
        Given::joining(|side| self.edge(side) == Edge::Joined)
    }
}

impl Sheet {
    /// How the line stands against its total.
    pub fn tally(&self, line: Line) -> Tally {
        let Some(total) = self.puzzle.total(line).map(usize::from) else { return Tally::Hidden };
        let within = |squares: Bits| (squares & line.squares()).len();
        match within(self.marks.ships).cmp(&total) {
            Ordering::Less if within(self.marks.unruled()) < total => Tally::Starved,
            Ordering::Less => Tally::Short,
            Ordering::Equal => Tally::Met,
            Ordering::Greater => Tally::Exceeded,
        }
    }

    /// The shape of the square, if it is marked as ship. A given end or single keeps its own.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        let (own, ships) = (Bits::of(square), self.marks.ships);
        if !own.meets(ships) {
            return None;
        }
        let (run, printed) = (ships.run_from(own), self.printed_way(square));
        let exits = if self.is_solved() { Bits::EMPTY } else { self.exits(run) };
        Some(Piece(Facing::ALL.map(|side| match printed {
            Some(way) if way.contains(&side) => Edge::Joined,
            None if own.step(side).meets(ships) => Edge::Joined,
            None if own.step(side).meets(exits) => Edge::Unsettled,
            _ => Edge::Closed,
        })))
    }

    /// For each of the setup's units, its place if it has been found: its shape is marked, and
    /// can grow no further.
    pub fn found(&self) -> Vec<Option<Placement>> {
        let is_solved = self.is_solved();
        let keeps_to_givens = |run: Bits| {
            run.iter().all(|at| self.puzzle.given(at).is_none_or(|given| given.holds(run, at)))
        };
        let is_finished =
            |&run: &Bits| is_solved || self.exits(run).is_empty() && keeps_to_givens(run);
        self.puzzle.identify(self.marks.ships.runs().filter(is_finished))
    }

    /// The ship squares that touch another ship at a corner, row by row.
    pub fn touching(&self) -> Vec<Square> {
        let barred = self.marks.barred_corners(self.marks.ships, self.puzzle.has_bent_ships());
        (barred & self.marks.ships).iter().collect()
    }

    /// The fleet, once the ships are right, whatever water is unmarked.
    pub fn fleet(&self) -> Option<Fleet> {
        self.puzzle.answer(self.marks.ships)
    }

    /// Whether there is a [`Sheet::fleet`].
    pub fn is_solved(&self) -> bool {
        self.fleet().is_some()
    }

    /// The unknown squares into which a run of ship squares might grow. It stops at a line that has
    /// its total, and at the length of the longest ship.
    fn exits(&self, run: Bits) -> Bits {
        let from = |square: Square| match self.printed_way(square) {
            Some(way) => way.iter().map(|&side| Bits::of(square).step(side)).collect(),
            None => Bits::of(square).sides(),
        };
        let flanks = if self.puzzle.has_bent_ships() { Bits::EMPTY } else { run.corners() };
        let exits = (run.iter().map(from).collect::<Bits>() & self.marks.open) - flanks;
        let is_longest = self.puzzle.setup().units().iter().all(|unit| unit.size() <= run.len());
        // Only the run's own lines count, so that no shape tells of a total elsewhere.
        let own_lines = run.iter().flat_map(Line::through);
        let full: Bits =
            own_lines.filter(|&it| self.tally(it) == Tally::Met).map(Line::squares).collect();
        if is_longest { Bits::EMPTY } else { exits - full }
    }

    /// The sides at which the ship goes on, if a given here leaves no doubt.
    fn printed_way(&self, square: Square) -> Option<&'static [Facing]> {
        match self.puzzle.given(square)?.ways() {
            [way] => Some(way),
            _ => None,
        }
    }
}
