//! Counts answers by laying ships.
//!
//! Each turn picks one place, counts the answers that use it, and then strikes it out. So no answer
//! is met twice, and ships of one shape are never told apart.

use thiserror::Error;

use super::{
    chart::{BySize, Chart, Place},
    position::Position,
};
use crate::{Line, bits::Bits, line::ByLine};

/// What a turn costs, besides one for each place that it looks at.
const TURN: u64 = 40;

/// How much work a search may do. Work is counted, not timed, so every machine gives up alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// For a player who is waiting: a fraction of a second.
    pub const BRIEF: Self = Self(20_000_000);
    /// For a command line: a few seconds.
    pub const LONG: Self = Self(400_000_000);
}

/// The [`Budget`] ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the puzzle is too open to count its answers")]
pub struct TooOpen;

/// How many answers were found, and the ship squares of the first.
#[derive(Default)]
pub struct Answers {
    pub count: u64,
    pub first: Option<Bits>,
}

/// Some ships laid.
#[derive(Clone, Copy)]
struct Laid {
    ships: Bits,
    /// The squares that a ship not yet laid must cover.
    owed: Bits,
    /// How many more ship squares each line may take.
    room: ByLine<u8>,
    left: BySize<u8>,
}

struct Search<'a> {
    chart: &'a Chart<'a>,
    most: u64,
    budget: &'a mut Budget,
    answers: Answers,
}

/// Counts up to `most` of the answers that agree with the position.
pub fn search(position: &Position, most: u64, budget: &mut Budget) -> Result<Answers, TooOpen> {
    let chart = position.chart;
    let mut room = [u8::MAX; _];
    for &line in &chart.lines {
        room[line.index()] = chart.puzzle.total(line).unwrap_or(u8::MAX);
    }
    let laid = Laid { ships: Bits::EMPTY, owed: position.marks.ships, room, left: chart.fleet() };
    let places = chart.kinds.iter().flat_map(|kind| &kind.places);
    let places = places.filter(|place| position.allows(place) && laid.has_room(place)).collect();
    let mut search = Search { chart, most, budget, answers: Answers::default() };
    search.explore(laid, places)?;
    Ok(search.answers)
}

impl Laid {
    #[inline]
    fn has_room(&self, place: &Place) -> bool {
        place.crossings.iter().all(|&(line, count)| count <= self.room[line.index()])
    }

    fn with(mut self, place: &Place) -> Self {
        self.ships |= place.squares;
        self.owed = self.owed - place.squares;
        self.left[place.size] -= 1;
        place.crossings.iter().for_each(|&(line, count)| self.room[line.index()] -= count);
        self
    }

    fn squares_left(&self) -> usize {
        self.left.iter().enumerate().map(|(size, &count)| size * usize::from(count)).sum()
    }
}

impl Search<'_> {
    /// `places` are those still open to the ships left, largest first.
    fn explore(&mut self, mut laid: Laid, mut places: Vec<&Place>) -> Result<(), TooOpen> {
        if !self.totals_are_in_reach(&laid) {
            return Ok(());
        }
        if laid.squares_left() == 0 {
            self.answers.count += 1;
            self.answers.first.get_or_insert(laid.ships);
            return Ok(());
        }
        while self.answers.count < self.most {
            self.budget.0 = self.budget.0.checked_sub(TURN + places.len() as u64).ok_or(TooOpen)?;
            let Some(nth) = self.choose(&mut laid, &places) else { break };
            let place = places.remove(nth);
            if place.ring.meets(laid.owed) {
                continue;
            }
            let next = laid.with(place);
            let full = place.crossings.iter().filter(|(line, _)| next.room[line.index()] == 0);
            let taken =
                full.map(|(line, _)| line.squares()).collect::<Bits>() | place.squares | place.ring;
            let is_open = |other: &&&Place| {
                !other.squares.meets(taken)
                    && next.left[other.size] > 0
                    && !other.ring.meets(next.owed)
                    && next.has_room(other)
            };
            let mut open = Vec::with_capacity(places.len());
            open.extend(places.iter().filter(is_open));
            self.explore(next, open)?;
        }
        Ok(())
    }

    /// Whether the ships left have enough squares for the rows, the columns and what is owed.
    fn totals_are_in_reach(&self, laid: &Laid) -> bool {
        let (mut rows, mut columns) = (0, 0);
        for &line in &self.chart.lines {
            let sum = if matches!(line, Line::Row(_)) { &mut rows } else { &mut columns };
            *sum += usize::from(laid.room[line.index()]);
        }
        rows.max(columns).max(laid.owed.len()) <= laid.squares_left()
    }

    /// The place to try next, or `None` at a dead end. A line that needs every square that can
    /// still be covered adds them to what is owed.
    fn choose(&self, laid: &mut Laid, places: &[&Place]) -> Option<usize> {
        let (mut covered, mut counts) = (Bits::EMPTY, BySize::<u16>::default());
        for place in places {
            covered |= place.squares;
            counts[place.size] += 1;
        }
        if counts.iter().zip(laid.left).any(|(&count, left)| count < left.into()) {
            return None;
        }
        for &line in &self.chart.lines {
            let needs = usize::from(laid.room[line.index()]);
            if needs > 0 {
                let squares = covered & line.squares();
                if squares.len().checked_sub(needs)? == 0 {
                    laid.owed |= squares;
                }
            }
        }
        if !laid.owed.is_within(covered) {
            return None;
        }
        let owed = laid.owed.first().map(Bits::of);
        owed.map_or(Some(0), |square| places.iter().position(|place| place.squares.meets(square)))
    }
}
