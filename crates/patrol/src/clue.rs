//! What instruments read. A clue speaks only of what had not been found when it was given.

use battleship_core::{Facing, Square, SquareSet};

use crate::{Bits, with_ids};

with_ids! {
    /// What turns a miss into a clue. Each sees over islands, and hears a decoy as a ship.
    Instrument {
        /// Gives [`Reading::Steps`].
        Hydrophone = "hydrophone",
        /// Gives [`Reading::Around`].
        Lookout = "lookout",
        /// Gives [`Reading::Lines`].
        Searchlight = "searchlight",
        /// Gives [`Reading::Sightings`].
        Periscope = "periscope",
        /// Gives [`Reading::Bearing`].
        Compass = "compass",
    }
}

/// What a clue says about ship squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The nearest is that many steps away, across plus down.
    Steps(u8),
    /// That many are in the 3×3 round the clue. A sonar says this too.
    Around(u8),
    /// How many are in its row, and in its column.
    Lines(u8, u8),
    /// Whether there is one in a straight line each way, in the order of [`Facing::ALL`].
    Sightings([bool; 4]),
    /// The signs of the columns right and the rows down to the nearest. Of several as near, one in
    /// a straight line is preferred.
    Bearing(i8, i8),
    /// The ship that was hit here lies across.
    Across,
    /// The ship that was hit here lies down.
    Down,
}

/// A clue as it stands now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Where it was given. One square may have two.
    pub square: Square,
    /// What it says. Counts and sightings fall as their squares are found.
    pub reading: Reading,
    /// Every square that it speaks of.
    pub area: SquareSet,
    /// What it still points at.
    pub patches: Vec<Patch>,
}

impl Clue {
    /// Whether it has nothing more to tell.
    pub fn is_spent(&self) -> bool {
        self.patches.is_empty()
    }
}

/// Open squares among which a clue says that something is still to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// The squares, which are lit.
    pub squares: SquareSet,
    /// How many of them hold something, or `None` for at least one.
    pub count: Option<u8>,
}

/// A clue as it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    square: Square,
    reading: Reading,
    claims: Vec<Claim>,
}

/// Exactly `count` of these squares hold something, or at least one if that is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Claim {
    squares: Bits,
    count: Option<u8>,
}

impl Claim {
    fn left(self, found: Bits) -> u8 {
        self.count.unwrap_or(1).saturating_sub((self.squares & found).len() as u8)
    }
}

impl Note {
    /// `heard` is what is still to be found, and `unfound` is the sea without what has been.
    pub fn read(instrument: Instrument, square: Square, heard: Bits, unfound: Bits) -> Self {
        let here = Bits::of(square);
        let count = |squares: Bits| (squares & heard).len() as u8;
        let exactly = |squares| Claim { squares: squares & unfound, count: Some(count(squares)) };
        let some = |squares: Bits| Claim { squares: squares & unfound, count: None };
        let steps = (1..2 * Bits::SIDE).find(|&steps| here.within(steps).meets(heard)).unwrap_or(1);
        let (reading, claims) = match instrument {
            Instrument::Hydrophone => {
                let nearer = here.within(steps - 1);
                (Reading::Steps(steps), vec![exactly(nearer), some(here.within(steps) - nearer)])
            }
            Instrument::Lookout => {
                (Reading::Around(count(here.with_ring())), vec![exactly(here.with_ring())])
            }
            Instrument::Searchlight => {
                let (row, column) = (here.rows(), here.columns());
                (Reading::Lines(count(row), count(column)), vec![exactly(row), exactly(column)])
            }
            Instrument::Periscope => {
                let rays = Facing::ALL.map(|way| towards(square, way.step()));
                let claim = |ray: Bits| if ray.meets(heard) { some(ray) } else { exactly(ray) };
                (Reading::Sightings(rays.map(|ray| ray.meets(heard))), rays.map(claim).to_vec())
            }
            Instrument::Compass => {
                let ways = (here.within(steps) & heard).squares().map(|it| signs(square, it));
                let way = ways.min_by_key(|(right, down)| (right * down).abs()).unwrap_or((0, 0));
                // A ship beside the square would have drawn the needle straight to it.
                let beside = if way.0 * way.1 == 0 { Bits::NONE } else { here.with_sides() };
                let claims = vec![exactly(beside), some(towards(square, way))];
                (Reading::Bearing(way.0 as i8, way.1 as i8), claims)
            }
        };
        Self { square, reading, claims }
    }

    /// Which way a ship lies, from its first hit.
    pub fn axis(square: Square, ship: Bits, unfound: Bits) -> Self {
        let here = Bits::of(square);
        let (reading, line) = if here.rows().covers(ship) {
            (Reading::Across, here.wider())
        } else {
            (Reading::Down, here.taller())
        };
        Self { square, reading, claims: vec![Claim { squares: line & unfound, count: None }] }
    }

    /// The squares that this clue alone proves to be water.
    pub fn water(&self, found: Bits) -> Bits {
        let emptied = self.claims.iter().filter(|it| it.count.is_some() && it.left(found) == 0);
        emptied.map(|claim| claim.squares - found).collect()
    }

    /// The squares that it still points at, open or not.
    pub fn lit(&self, found: Bits) -> Bits {
        self.live(found).map(|claim| claim.squares).collect()
    }

    pub fn square(&self) -> Square {
        self.square
    }

    pub fn clue(&self, found: Bits, open: Bits) -> Clue {
        let left = |nth: usize| self.claims[nth].left(found);
        let reading = match self.reading {
            Reading::Around(_) => Reading::Around(left(0)),
            Reading::Lines(..) => Reading::Lines(left(0), left(1)),
            Reading::Sightings(_) => Reading::Sightings([0, 1, 2, 3].map(|way| left(way) > 0)),
            fixed => fixed,
        };
        let patch = |claim: &Claim| Patch {
            squares: (claim.squares & open).into(),
            count: claim.count.map(|_| claim.left(found)),
        };
        let area: Bits = self.claims.iter().map(|claim| claim.squares).collect();
        let patches = self.live(found).map(patch).collect();
        Clue { square: self.square, reading, area: area.into(), patches }
    }

    fn live(&self, found: Bits) -> impl Iterator<Item = &Claim> {
        self.claims.iter().filter(move |claim| claim.left(found) > 0)
    }
}

fn signs(from: Square, to: Square) -> (i32, i32) {
    (to.column().cmp(&from.column()) as i32, to.row().cmp(&from.row()) as i32)
}

/// A straight line from the square, or all that lies between two such lines.
fn towards(from: Square, way: (i32, i32)) -> Bits {
    Bits::ALL.squares().filter(|&square| signs(from, square) == way).collect()
}
