//! The few fleets that fit a late position, and how each would answer a shot.

use std::iter;

use battleship_core::{Announce, Answer, Class, Setup, Spacing, Unit};

use crate::{place::PlaceId, position::Position, squares::Squares};

/// Places tried before a position is taken to be too open for a puzzle.
const MOST_STEPS: u32 = 100_000;

/// A set of squares, one bit each.
pub type Bits = u128;

/// All that matters of a line of play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// One bit for each fleet that still fits.
    fleets: u64,
    /// The squares not yet fired at that any of them covers.
    pub open: Bits,
}

impl State {
    pub fn fleet_count(self) -> usize {
        self.fleets.count_ones() as usize
    }
}

struct Layout {
    places: Vec<PlaceId>,
    units: Vec<(Class, Bits)>,
    covered: Bits,
    vital: Bits,
}

pub struct Fleets {
    layouts: Vec<Layout>,
    unshot: Bits,
}

impl Fleets {
    /// `None` unless it is answered as Classic or Plane Mode is, and from 1 to 64 fleets fit.
    pub fn fitting(position: &Position) -> Option<Self> {
        let (geometry, setup) = (position.geometry, position.geometry.setup);
        if !is_plain(setup) || geometry.area > Bits::BITS as usize {
            return None;
        }
        let mut lister = Lister { position, found: Vec::new(), steps: MOST_STEPS };
        lister.extend(&mut Vec::new(), Squares::default())?;

        let layout = |places: Vec<PlaceId>| {
            let lying = places.iter().map(|&id| &geometry.places[id]);
            let classes = setup.units().into_iter().map(Unit::class);
            let units: Vec<_> = classes.zip(lying.clone().map(|it| it.squares.narrow())).collect();
            let covered = units.iter().fold(0, |all, (_, squares)| all | squares);
            let noses = lying.fold(0, |all, place| all | 1 << place.head);
            Layout {
                units,
                covered,
                vital: if setup.has_planes() { noses } else { covered },
                places,
            }
        };
        let layouts: Vec<_> = lister.found.into_iter().map(layout).collect();
        (!layouts.is_empty()).then(|| Self { layouts, unshot: position.unshot.narrow() })
    }

    pub fn start(&self) -> State {
        let covered = self.layouts.iter().fold(0, |all, layout| all | layout.covered);
        State { fleets: u64::MAX >> (64 - self.layouts.len()), open: covered & self.unshot }
    }

    pub fn fitting_still(&self, state: State) -> impl Iterator<Item = &[PlaceId]> {
        self.each(state).map(|(_, layout)| &layout.places[..])
    }

    pub fn one_covering(&self, state: State, square: usize) -> Option<&[PlaceId]> {
        let (_, layout) = self.each(state).find(|(_, it)| it.unit_at(square).is_some())?;
        Some(&layout.places)
    }

    /// The places that every fleet has in common.
    pub fn settled(&self) -> impl Iterator<Item = PlaceId> {
        let is_shared = |id: &PlaceId| self.layouts.iter().all(|it| it.places.contains(id));
        self.layouts[0].places.iter().copied().filter(is_shared)
    }

    /// How many vital squares are still to be hit. The answers tell, so every fleet agrees.
    pub fn left(&self, state: State) -> usize {
        (self.first(state).vital & state.open).count_ones() as usize
    }

    /// The open squares that are vital in every fleet.
    pub fn sure(&self, state: State) -> Bits {
        self.each(state).fold(state.open, |sure, (_, layout)| sure & layout.vital)
    }

    /// Shots that are bound to be in vain: all but one of any fleets that have no open square in
    /// common can be missed in turn.
    pub fn forced_misses(&self, state: State) -> usize {
        let (mut taken, mut apart) = (0, 0);
        for (_, layout) in self.each(state) {
            if layout.covered & taken == 0 {
                taken |= layout.covered & state.open;
                apart += 1;
            }
        }
        apart - 1
    }

    /// In how many fleets the square is vital.
    pub fn likelihood(&self, state: State, square: usize) -> usize {
        self.each(state).filter(|(_, layout)| layout.vital >> square & 1 == 1).count()
    }

    /// Whether a unit of one class lies on the square in every fleet.
    pub fn has_one_owner(&self, state: State, square: usize) -> bool {
        let owner = |layout: &Layout| layout.unit_at(square).map(|(class, _)| class);
        self.each(state).all(|(_, layout)| owner(layout) == owner(self.first(state)))
    }

    /// Each answer that a shot there could get, with what it would leave. A miss comes first.
    pub fn outcomes(&self, state: State, square: usize) -> Vec<(Answer, State)> {
        let open = state.open & !(1 << square);
        let mut outcomes: Vec<(Answer, State)> = Vec::new();
        for (index, layout) in self.each(state) {
            let answer = layout.answer(square, open);
            let at = outcomes.iter().position(|&(own, _)| own == answer).unwrap_or_else(|| {
                let at = if answer.struck() { outcomes.len() } else { 0 };
                outcomes.insert(at, (answer, State { fleets: 0, open: 0 }));
                at
            });
            let (_, next) = &mut outcomes[at];
            next.fleets |= 1 << index;
            next.open |= layout.covered & open;
        }
        outcomes
    }

    fn first(&self, state: State) -> &Layout {
        &self.layouts[state.fleets.trailing_zeros() as usize]
    }

    fn each(&self, state: State) -> impl Iterator<Item = (usize, &Layout)> {
        members(state.fleets.into()).map(|index| (index, &self.layouts[index]))
    }
}

impl Layout {
    fn unit_at(&self, square: usize) -> Option<(Class, Bits)> {
        self.units.iter().copied().find(|(_, squares)| squares >> square & 1 == 1)
    }

    /// `open` is what will be left after this shot.
    fn answer(&self, square: usize, open: Bits) -> Answer {
        match self.unit_at(square) {
            None => Answer::Miss,
            Some((Class::Plane, _)) if self.vital >> square & 1 == 1 => Answer::Nose,
            Some((class, squares)) if class != Class::Plane && squares & open == 0 => {
                Answer::Sunk(class)
            }
            Some(_) => Answer::Hit,
        }
    }
}

/// Whether it has none of the options that [`Layout::answer`] and [`Lister`] know nothing of.
fn is_plain(setup: Setup) -> bool {
    let is_told_plainly = setup.announce() != Announce::Nothing && !setup.names_hits();
    is_told_plainly && setup.spacing() == Spacing::MayTouch && !setup.is_armed()
}

pub fn members(mut bits: Bits) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(first)
    })
}

struct Lister<'a> {
    position: &'a Position<'a>,
    found: Vec<Vec<PlaceId>>,
    steps: u32,
}

impl Lister<'_> {
    /// Finds every fleet that starts with these places. `None` if that is too much to ask.
    fn extend(&mut self, chosen: &mut Vec<PlaceId>, taken: Squares) -> Option<()> {
        let Position { geometry, options, hits, .. } = self.position;
        let unit = chosen.len();
        if unit == options.len() {
            if (*hits - taken).is_empty() {
                self.found.push(chosen.clone());
            }
            return (self.found.len() <= u64::BITS as usize).then_some(());
        }
        // Planes are interchangeable, so only one order of them counts.
        let least = chosen.last().filter(|_| geometry.setup.has_planes()).map_or(0, |id| id + 1);
        for &id in options[unit].iter().filter(|&&id| id >= least) {
            self.steps = self.steps.checked_sub(1)?;
            let squares = geometry.places[id].squares;
            if !squares.intersects(taken) {
                chosen.push(id);
                self.extend(chosen, taken | squares)?;
                chosen.pop();
            }
        }
        Some(())
    }
}
