//! What each outcome of a shot at ships is worth, in shots. All were fitted on the engine's own
//! games, and mean something only together.

use battleship_core::Spacing;

use crate::position::Position;

pub struct ShotValues {
    /// What a miss in the search for each size costs, smallest first. The smallest ship is usually
    /// found last, and the others are often found on the way.
    pub searches: [f32; 3],
    /// What a hit gains, while a ship is wounded, for each nat of doubt over which ship it would be.
    pub doubt: f32,
    /// What a shot loses by breaking into water that would suit a weapon: for the new ships' squares
    /// in the block round it, as a mean for one ship.
    pub spoiling: f32,
    pub wounded: PlaceValue,
    /// A ship that only sonar has met.
    pub sounded: PlaceValue,
    pub unfound: PlaceValue,
    /// An unfound ship of one square.
    pub boat: PlaceValue,
}

/// What rides on a shot if a ship lies in a given place.
#[derive(Clone, Copy)]
pub struct PlaceValue {
    /// For hitting it.
    pub hit: f32,
    /// Added to that for each open square of its ring, which will need no shot.
    pub clearing: f32,
    /// Lost by firing into its ring, which would have been marked for nothing.
    pub waste: f32,
}

impl ShotValues {
    const MAY_TOUCH: Self = Self {
        searches: [0.5, 0.14, 0.07],
        doubt: 0.27,
        spoiling: 0.0,
        wounded: PlaceValue { hit: 0.8, clearing: 0.0, waste: 0.0 },
        sounded: PlaceValue { hit: 0.8, clearing: 0.0, waste: 0.0 },
        unfound: PlaceValue { hit: 0.5, clearing: 0.0, waste: 0.0 },
        boat: PlaceValue { hit: 0.5, clearing: 0.0, waste: 0.0 },
    };

    /// A miss loads a weapon, so it costs less, and weapons will do much of the search.
    const ARMED: Self = Self {
        searches: [0.18, 0.065, 0.025],
        doubt: 0.0,
        spoiling: 0.16,
        wounded: PlaceValue { hit: 0.45, clearing: 0.0, waste: 0.0 },
        sounded: PlaceValue { hit: 0.83, clearing: 0.0, waste: 0.0 },
        unfound: PlaceValue { hit: 0.64, clearing: 0.0, waste: 0.0 },
        ..Self::MAY_TOUCH
    };

    /// Rings clear so much of the sea that finding a ship matters more than a tidy search.
    const APART: Self = Self {
        searches: [0.17, 0.05, 0.04],
        doubt: 0.12,
        wounded: PlaceValue { hit: 0.8, clearing: 0.0, waste: 0.03 },
        unfound: PlaceValue { hit: 0.27, clearing: 0.053, waste: 0.02 },
        ..Self::MAY_TOUCH
    };

    /// Most open water must be fired at to find the boats, so only a miss in a ring is a loss.
    const APART_WITH_BOATS: Self = Self {
        searches: [0.07, 0.07, 0.05],
        doubt: -0.13,
        wounded: PlaceValue { hit: 0.8, clearing: 0.0, waste: 0.04 },
        unfound: PlaceValue { hit: 0.45, clearing: 0.014, waste: 0.17 },
        boat: PlaceValue { hit: 0.67, clearing: -0.035, waste: 0.075 },
        ..Self::MAY_TOUCH
    };

    /// Where ships fill a quarter of the sea, their rings cover nearly all the rest wherever they lie.
    const APART_AND_CROWDED: Self = Self {
        searches: [0.03, 0.04, 0.025],
        doubt: -0.08,
        wounded: PlaceValue { hit: 0.8, clearing: 0.0, waste: 0.04 },
        unfound: PlaceValue { hit: 0.5, clearing: 0.0, waste: 0.12 },
        ..Self::MAY_TOUCH
    };

    pub fn of(position: &Position) -> &'static Self {
        let geometry = position.geometry;
        let is_boat = |&unit: &usize| geometry.size(unit) == 1;
        if geometry.setup.spacing() != Spacing::Apart {
            if geometry.setup.is_armed() { &Self::ARMED } else { &Self::MAY_TOUCH }
        } else if position.afloat.iter().any(is_boat) {
            &Self::APART_WITH_BOATS
        } else if 4 * geometry.setup.vital_squares() >= geometry.area {
            &Self::APART_AND_CROWDED
        } else {
            &Self::APART
        }
    }
}
