//! What each effect of a weapon is worth, in turns. All were fitted on the engine's own games, and
//! mean something only together.

use battleship_core::Weapon;

/// What a use of a weapon should achieve, or what each of those things is worth.
#[derive(Clone, Copy)]
pub struct Effects {
    /// One, for using it at all.
    pub spent: f32,
    /// The ship squares that it hits or counts.
    pub squares: f32,
    /// Those of them that belong to ships of which there was no clue.
    pub new_squares: f32,
    /// The entropy of its outcome.
    pub bits: f32,
    /// The misses that it saves in the search for each of the smallest shapes, smallest first.
    pub searches: [f32; 3],
}

impl Effects {
    const BOMB: Self = Self {
        spent: -1.0,
        squares: 1.0,
        new_squares: 0.0,
        bits: 0.35,
        searches: [0.2, 0.08, 0.04],
    };
    const TORPEDO: Self = Self {
        spent: -1.0,
        squares: 1.0,
        new_squares: 0.0,
        bits: 0.35,
        searches: [0.2, 0.08, 0.04],
    };
    const SONAR: Self = Self {
        spent: 0.0,
        squares: 0.0,
        new_squares: 0.0,
        bits: 0.35,
        searches: [0.2, 0.08, 0.04],
    };

    pub fn worth(&self, weapon: Weapon) -> f32 {
        let values = match weapon {
            Weapon::Torpedo => Self::TORPEDO,
            Weapon::Sonar => Self::SONAR,
            _ => Self::BOMB,
        };
        let searches =
            self.searches.iter().zip(values.searches).map(|(saved, value)| saved * value);
        self.spent * values.spent
            + self.squares * values.squares
            + self.new_squares * values.new_squares
            + self.bits * values.bits
            + searches.sum::<f32>()
    }
}

/// The worth of firing a plain shot and keeping the load. `chance` is that of the likeliest square,
/// and `unfound` that of a ship being left to search for, without which a load has little use.
pub fn of_keeping(chance: f32, unfound: f32) -> f32 {
    -0.6 + 1.6 * chance + 1.0 * unfound
}
