//! Fits units of any shape among islands, and counts the ways. [`Packing`] does the simpler job of
//! straight ships on an open sea.
//!
//! It sweeps the grid: the first square that any place covers is left as water, or is taken by one
//! of those places. Units that must lie apart carry a margin to their right and below. What is left
//! of a sweep depends only on the room and the units left, so each such state is counted once.

mod cells;

use std::collections::BTreeMap;

use crate::{
    Placement, Setup, SetupError, Spacing, Unit,
    fleet::{
        packing::{Laid, Packing, Pick},
        shape::LONGEST,
    },
};
use cells::Cells;

/// The places that a search may look at, which bounds its time.
const SEARCH_LIMIT: usize = 30_000_000;
/// The same for counting every fleet, which has other methods to fall back on.
const COUNT_LIMIT: usize = 5_000_000;

/// A number for each kind of unit, largest first. A fleet has one kind of each size at most.
type ByKind<T> = [T; LONGEST];

/// Whether the setup's fleet fits.
pub fn check(setup: Setup) -> Result<(), SetupError> {
    first_fleet(setup).map(drop)
}

/// Some way to lay every unit, and always the same one.
pub fn first_fleet(setup: Setup) -> Result<Vec<Laid>, SetupError> {
    if let Some(packing) = Packing::of(setup) {
        return packing.search().ok_or(SetupError::DoesNotFit);
    }
    let (mut search, start) = Search::new(setup, Goal::AnyFleet);
    match search.count(&start).ok_or(SetupError::TooCrowded)? {
        0 => Err(SetupError::DoesNotFit),
        _ => Ok(search.nth_fleet(start, 0)),
    }
}

/// Any fleet with equal chance, if they can all be counted in time.
pub fn counted_fleet(setup: Setup, pick: Pick) -> Option<Vec<Laid>> {
    let (mut search, start) = Search::new(setup, Goal::EveryFleet);
    let total = search.count(&start)?;
    let random = (0..8).fold(0, |bits: u128, _| bits << 16 | pick(1 << 16) as u128);
    Some(search.nth_fleet(start, random % total))
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    AnyFleet,
    EveryFleet,
}

#[derive(Clone, Copy)]
struct Place {
    /// Its squares and any margin.
    cells: Cells,
    kind: u8,
    at: Placement,
}

/// The units still to be laid, and every place still open to them.
struct State {
    left: ByKind<u8>,
    places: Vec<Place>,
}

/// Some cells, and the fewest of them that a unit of each kind covers wherever it lies.
struct Colour {
    cells: Cells,
    least: ByKind<u32>,
}

struct Search {
    goal: Goal,
    budget: usize,
    kinds: Vec<Unit>,
    colours: Vec<Colour>,
    counts: BTreeMap<(Cells, ByKind<u8>), u128>,
}

impl Search {
    fn new(setup: Setup, goal: Goal) -> (Self, State) {
        let mut kinds = setup.units();
        kinds.dedup_by_key(|unit| unit.shape());
        let mut start = State { left: [0; _], places: Vec::new() };
        for (kind, &unit) in (0..).zip(&kinds) {
            let alike = setup.unit_list.iter().filter(|it| it.shape() == unit.shape());
            start.left[usize::from(kind)] = alike.count() as u8;
            let place = |at| Place { cells: cells_of(setup, unit, at), kind, at };
            start.places.extend(setup.placements(unit).into_iter().map(place));
        }
        let budget = if goal == Goal::AnyFleet { SEARCH_LIMIT } else { COUNT_LIMIT };
        let colours = colours(&start.places);
        (Self { goal, budget, kinds, colours, counts: BTreeMap::new() }, start)
    }

    /// The ways to finish, or just one of them if any will do. `None` once the budget is spent.
    fn count(&mut self, state: &State) -> Option<u128> {
        if state.left == [0; _] {
            return Some(1);
        }
        self.budget = self.budget.checked_sub(state.places.len() + self.colours.len())?;
        let Some(room) = self.room_if_enough(state) else { return Some(0) };
        if let Some(&count) = self.counts.get(&(room, state.left)) {
            return Some(count);
        }
        let mut count = 0;
        for (_, next) in state.branches(room) {
            count += self.count(&next)?;
            if count > 0 && self.goal == Goal::AnyFleet {
                break;
            }
        }
        self.counts.insert((room, state.left), count);
        Some(count)
    }

    /// Follows the counts, which must have been made, to one of the fleets.
    fn nth_fleet(mut self, mut state: State, mut nth: u128) -> Vec<Laid> {
        self.budget = usize::MAX;
        let mut laid = Vec::new();
        while state.left != [0; _] {
            let room = self.room_if_enough(&state).expect("a fleet fits");
            let branch = state.branches(room).find(|(_, next)| {
                let count = self.count(next).expect("the budget has no limit");
                nth.checked_sub(count).map(|rest| nth = rest).is_none()
            });
            let (place, next) = branch.expect("there are more than `nth` fleets");
            let length = |place: Place| self.kinds[usize::from(place.kind)].size();
            laid.extend(place.map(|place| Laid { length: length(place), at: place.at }));
            state = next;
        }
        laid
    }

    /// The cells that some place covers, unless the largest few kinds need more of a colour than
    /// their places reach.
    fn room_if_enough(&self, state: &State) -> Option<Cells> {
        let mut reach = ByKind::<Cells>::default();
        for place in &state.places {
            let cells = &mut reach[usize::from(place.kind)];
            *cells = *cells | place.cells;
        }
        let kinds = || (0..LONGEST).filter(|&kind| state.left[kind] > 0);
        let has_enough = |colour: &Colour| {
            let (mut room, mut needed) = (Cells::default(), 0);
            kinds().all(|kind| {
                room = room | reach[kind];
                needed += u32::from(state.left[kind]) * colour.least[kind];
                (room & colour.cells).len() >= needed
            })
        };
        let may_fit =
            kinds().all(|kind| reach[kind].len() > 0) && self.colours.iter().all(has_enough);
        may_fit.then(|| reach.into_iter().fold(Cells::default(), |room, cells| room | cells))
    }
}

impl State {
    /// Each place that covers the room's first cell, and then leaving that cell as water.
    fn branches(&self, room: Cells) -> impl Iterator<Item = (Option<Place>, Self)> {
        let first = room.first();
        let covering = self.places.iter().filter(move |place| place.cells.intersects(first));
        covering.copied().map(Some).chain([None]).map(move |laid| {
            let (mut left, taken) = (self.left, laid.map_or(first, |place| place.cells));
            if let Some(place) = laid {
                left[usize::from(place.kind)] -= 1;
            }
            let is_open =
                |it: &Place| left[usize::from(it.kind)] > 0 && !it.cells.intersects(taken);
            (laid, Self { left, places: self.places.iter().copied().filter(is_open).collect() })
        })
    }
}

/// A wide grid is swept column by column, since short rows show a dead end sooner.
fn cells_of(setup: Setup, unit: Unit, at: Placement) -> Cells {
    let grid = setup.grid();
    let with_margin = [(0, 0), (1, 0), (0, 1), (1, 1)];
    let spread = &with_margin[..if setup.spacing() == Spacing::Apart { 4 } else { 1 }];
    let cells = unit.squares(grid, at).flat_map(|square| {
        let (column, row) = (usize::from(square.column()), usize::from(square.row()));
        spread.iter().map(move |(right, down)| (column + right, row + down))
    });
    cells.map(|(x, y)| if grid.width() > grid.height() { (y, x) } else { (x, y) }).collect()
}

/// The whole grid, every nth diagonal, and every other cell of every other row.
fn colours(places: &[Place]) -> Vec<Colour> {
    let steps = (1..=LONGEST).flat_map(|step| (0..step).map(move |start| (step, start)));
    let diagonals = steps.map(|(step, start)| Cells::matching(|x, y| (x + y) % step == start));
    let lattices = (0..4).map(|start| Cells::matching(|x, y| x % 2 + y % 2 * 2 == start));
    let colour = |cells: Cells| {
        let mut least = [u32::MAX; _];
        for place in places {
            let least = &mut least[usize::from(place.kind)];
            *least = (place.cells & cells).len().min(*least);
        }
        Colour { cells, least }
    };
    diagonals.chain(lattices).map(colour).collect()
}
