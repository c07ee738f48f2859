//! What each effect of a weapon is worth, in turns. All were fitted on the engine's own games, and
//! mean something only together.

use battleship_core::Weapon;

/// What a use of a weapon should achieve, or what each of those things is worth.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    /// Using it at all, once every ship has been found and while some have not. They sum to one.
    pub finishing: f32,
    pub searching: f32,
    /// The ship squares that it hits or counts.
    pub squares: f32,
    /// Those of them that belong to new ships.
    pub new_squares: f32,
    /// The entropy of its outcome.
    pub bits: f32,
    /// The misses that it saves in the search for each of the smallest shapes, smallest first.
    pub searches: [f32; 3],
}

impl Effects {
    const BOMB: Self = Self {
        finishing: -0.83,
        searching: -1.01,
        squares: 0.85,
        new_squares: 0.3,
        bits: 0.29,
        searches: [0.23, 0.08, 0.0],
    };

    /// How much more a torpedo is valued than was fitted, or Admiral would seldom show one.
    pub const TORPEDO_BONUS: f32 = 0.14;

    /// The first two include the bonus.
    const TORPEDO: Self = Self {
        finishing: -0.6,
        searching: -0.52,
        squares: 0.62,
        new_squares: 0.18,
        bits: 0.33,
        searches: [0.25, 0.03, -0.04],
    };

    const SONAR: Self = Self {
        finishing: 0.0,
        searching: -0.04,
        squares: -0.23,
        new_squares: 0.19,
        bits: 0.45,
        searches: [0.21, 0.07, -0.04],
    };

    pub fn worth(&self, weapon: Weapon) -> f32 {
        let values = match weapon {
            Weapon::Torpedo => Self::TORPEDO,
            Weapon::Sonar => Self::SONAR,
            _ => Self::BOMB,
        };
        let searches =
            self.searches.iter().zip(values.searches).map(|(saved, value)| saved * value);
        self.finishing * values.finishing
            + self.searching * values.searching
            + self.squares * values.squares
            + self.new_squares * values.new_squares
            + self.bits * values.bits
            + searches.sum::<f32>()
    }
}
