//! What is played: the setup, the turn rule and the weapons, with their names and written forms.

mod bytes;
mod mode;
mod preset;
mod setup;
mod setup_builder;
mod setup_error;
mod text;
mod weapon;

pub use mode::Mode;
pub use preset::Preset;
pub use setup::{Announce, Setup, Spacing};
pub use setup_builder::SetupBuilder;
pub use setup_error::SetupError;
pub use weapon::Weapon;

/// How many shots make a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TurnRule {
    /// One.
    OneShot,
    /// Any shot that is not a miss earns another.
    Again,
    /// One for each of the shooter's ships afloat, all called before any is answered.
    Salvo,
}

/// A [`Setup`] and a [`TurnRule`].
///
/// ```
/// use battleship_core::{Mode, Rules, TurnRule};
///
/// assert_eq!(Rules::new(Mode::Classic).with_turn(TurnRule::Again)?.to_string(), "classic:again");
/// assert_eq!("7x7:4,3,2:salvo".parse::<Rules>()?.turn(), TurnRule::Salvo);
/// # Ok::<(), battleship_core::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    setup: Setup,
    turn: TurnRule,
}

impl Rules {
    /// The mode, one shot a turn.
    pub const fn new(mode: Mode) -> Self {
        Self::of(mode.setup())
    }

    /// The setup, one shot a turn.
    pub const fn of(setup: Setup) -> Self {
        Self { setup, turn: TurnRule::OneShot }
    }

    /// The grid, the fleet, its spacing and what is announced.
    pub const fn setup(self) -> Setup {
        self.setup
    }

    /// As [`Setup::is_armed`].
    pub const fn is_armed(self) -> bool {
        self.setup.is_armed()
    }

    /// How many shots make a turn.
    pub const fn turn(self) -> TurnRule {
        self.turn
    }

    /// The same setup with another turn rule. Salvo needs sinkings to be announced, and weapons
    /// need one shot a turn.
    pub fn with_turn(self, turn: TurnRule) -> Result<Self, SetupError> {
        let setup = self.setup;
        match turn {
            TurnRule::Again if setup.is_armed() => Err(SetupError::ArmedAgain),
            TurnRule::Salvo if setup.is_armed() => Err(SetupError::ArmedSalvo),
            TurnRule::Salvo if setup.takes_only_again() => Err(SetupError::OnlyAgain),
            TurnRule::Salvo if setup.announce() == Announce::Nothing => {
                Err(SetupError::SilentSalvo)
            }
            _ => Ok(Self { setup, turn }),
        }
    }

    /// The same rules with firing again turned on, in place of any salvo, or off. It stays off
    /// where there are weapons.
    pub const fn with_fire_again(self, fire_again: bool) -> Self {
        let turn = match self.turn {
            _ if fire_again && !self.is_armed() => TurnRule::Again,
            TurnRule::Again | TurnRule::OneShot => TurnRule::OneShot,
            TurnRule::Salvo => TurnRule::Salvo,
        };
        Self { turn, ..self }
    }
}
