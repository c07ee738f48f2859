use battleship_core::{Facing, Placement, Setup, SquareSet};

use crate::{Bits, Habit, Trick, with_ids};

with_ids! {
    /// Which of a hunt's two seas is sailed.
    Course {
        /// The easier.
        Calm = "calm",
        /// The harder, which has a prize.
        Rough = "rough",
    }
}

with_ids! {
    /// A hazard of one square that instruments hear as a ship. It need not be found.
    Decoy {
        /// A shot at it costs three shells.
        Mine = "mine",
        /// A shot at it is a miss.
        Whale = "whale",
    }
}

/// All that is told of a hunt before its first shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    pub(crate) setup: Setup,
    /// The setup's, kept in this form for speed.
    pub(crate) islands: Bits,
    /// One for each of the setup's units.
    pub(crate) habits: Vec<Option<Habit>>,
    pub(crate) decoys: Vec<Decoy>,
    pub(crate) fog: Bits,
    pub(crate) trick: Option<Trick>,
}

impl Sea {
    /// The grid, the islands and the ships.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The habit of each of the setup's units.
    pub fn habits(&self) -> &[Option<Habit>] {
        &self.habits
    }

    /// How many of these lie hidden at the start.
    pub fn count(&self, decoy: Decoy) -> usize {
        self.decoys.iter().filter(|&&it| it == decoy).count()
    }

    /// The fog at the start.
    pub fn fog(&self) -> SquareSet {
        self.fog.into()
    }

    /// The trick of the host who commands it.
    pub fn trick(&self) -> Option<Trick> {
        self.trick
    }

    pub(crate) fn water(&self) -> Bits {
        Bits::whole(self.setup.grid()) - self.islands
    }
}

/// What lies hidden in a sea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// In the order of the sea's units.
    pub ships: Vec<Bits>,
    /// In the order of the sea's decoys.
    pub decoys: Vec<Bits>,
}

impl Layout {
    pub fn occupied(&self) -> Bits {
        self.ships.iter().chain(&self.decoys).copied().collect()
    }

    /// Whether it holds just what the sea announces, with every habit obeyed.
    pub fn suits(&self, sea: &Sea) -> bool {
        let ships = || self.ships.iter().copied().enumerate();
        let is_berthed = |ship: (usize, Bits)| {
            sea.berths(ship.0).any(|berth| berth == ship.1)
                && ships().take(ship.0).all(|other| sea.agree(ship, other))
        };
        self.ships.len() == sea.habits.len()
            && ships().all(is_berthed)
            && self.decoys.len() == sea.decoys.len()
            && self.decoys.iter().all(|decoy| decoy.len() == 1)
            && self.occupied().len() == sea.setup.vital_squares() + self.decoys.len()
            && sea.water().covers(self.occupied())
    }

    pub fn placement(&self, ship: usize) -> Placement {
        let squares = self.ships[ship];
        let head = squares.squares().next().expect("a ship has a square");
        let is_across = Bits::of(head).rows().covers(squares);
        Placement::new(head, if is_across { Facing::Left } else { Facing::Up })
    }
}
