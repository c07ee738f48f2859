//! A puzzle laid out for the solver: every place of every ship, and what each given allows.

use battleship_core::{Setup, Square, Unit};

use crate::{Given, Line, Puzzle, bits::Bits};

/// Something for each size of ship, counted from zero. A fleet has one shape of each size.
pub type BySize<T> = [T; *Setup::LENGTHS.end() as usize + 1];

/// Somewhere that a ship might lie.
#[derive(Clone, Copy)]
pub struct Place {
    pub squares: Bits,
    /// The squares that it makes water.
    pub ring: Bits,
    pub size: usize,
    /// The lines that it enters, with its squares in each. Spare entries have none.
    pub crossings: [(Line, u8); 6],
}

/// The ships of one shape, which are interchangeable.
#[derive(Clone)]
pub struct Kind {
    /// The position of the first of them among the setup's units.
    pub unit: usize,
    pub size: usize,
    pub count: u8,
    pub places: Vec<Place>,
}

/// One way for a given to have its shape.
#[derive(Clone, Copy)]
pub struct Way {
    pub ships: Bits,
    pub water: Bits,
}

pub struct Chart<'a> {
    pub puzzle: &'a Puzzle,
    pub has_bent_ships: bool,
    pub fleet_squares: usize,
    /// The lines whose totals are shown.
    pub lines: Vec<Line>,
    /// The givens that have a shape.
    pub shaped: Vec<(Square, Vec<Way>)>,
    /// Largest first, with the places that agree with the givens.
    pub kinds: Vec<Kind>,
}

impl Place {
    fn new(squares: Bits) -> Self {
        let (mut crossings, mut used) = ([(Line::Row(0), 0); _], 0);
        for line in squares.iter().flat_map(Line::through) {
            let nth = crossings[..used].iter().position(|&(it, _)| it == line).unwrap_or(used);
            crossings[nth] = (line, crossings[nth].1 + 1);
            used = used.max(nth + 1);
        }
        Self { squares, ring: squares.ring(), size: squares.len(), crossings }
    }
}

impl Kind {
    /// The setup's kinds, largest first, with every place on its sea.
    pub fn all(setup: Setup) -> Vec<Self> {
        let mut next_unit = 0;
        let kind = |alike: &[Unit]| {
            let (first, unit) = (alike[0], next_unit);
            next_unit += alike.len();
            let place = |at| Place::new(first.squares(setup.grid(), at).collect());
            let places = setup.placements(first).into_iter().map(place).collect();
            Self { unit, size: first.size(), count: alike.len() as u8, places }
        };
        setup.units().chunk_by(|a, b| a.shape() == b.shape()).map(kind).collect()
    }
}

impl<'a> Chart<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::with_kinds(puzzle, Kind::all(puzzle.setup()))
    }

    /// For many puzzles on one sea, which can share [`Kind::all`].
    pub fn with_kinds(puzzle: &'a Puzzle, mut kinds: Vec<Kind>) -> Self {
        for &(square, given) in puzzle.givens() {
            let own = Bits::of(square);
            let agrees = |it: &Place| !it.squares.meets(own) || given.holds(it.squares, square);
            kinds.iter_mut().for_each(|kind| kind.places.retain(agrees));
        }
        let has_bent_ships = puzzle.has_bent_ships();
        let shaped = puzzle.givens().iter().filter(|(_, given)| !given.ways().is_empty());
        let lines = Line::all(puzzle.setup().grid());
        Self {
            puzzle,
            has_bent_ships,
            fleet_squares: puzzle.fleet_squares(),
            lines: lines.filter(|&line| puzzle.total(line).is_some()).collect(),
            shaped: shaped.map(|&(at, given)| (at, ways(at, given, has_bent_ships))).collect(),
            kinds,
        }
    }

    /// How many ships the fleet has of each size.
    pub fn fleet(&self) -> BySize<u8> {
        let mut fleet = [0; _];
        self.kinds.iter().for_each(|kind| fleet[kind.size] = kind.count);
        fleet
    }
}

fn ways(square: Square, given: Given, has_bent_ships: bool) -> Vec<Way> {
    let own = Bits::of(square);
    let way = |sides: &&[_]| {
        let ships: Bits = sides.iter().map(|&side| own.step(side)).collect();
        let bends = if has_bent_ships { ships.sides() } else { Bits::EMPTY };
        (ships.len() == sides.len()).then_some(Way { ships, water: own.ring() - ships - bends })
    };
    given.ways().iter().filter_map(way).collect()
}
