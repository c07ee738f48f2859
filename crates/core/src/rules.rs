// This module alone reads `Rules::mode`, to turn it into a setup.
#![expect(deprecated)]

use crate::{Announce, Mode, Setup, SetupError};

/// How many shots make a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Rules {
    /// The mode that names the setup, or [`Mode::Classic`] if none does.
    #[deprecated = "use `Rules::setup`"]
    pub mode: Mode,
    /// Whether any shot that is not a miss earns another.
    pub fire_again: bool,
    /// The setup, if no mode names it.
    unnamed: Option<Setup>,
    salvo: bool,
}

impl Rules {
    /// The mode, one shot a turn.
    pub const fn new(mode: Mode) -> Self {
        Self { mode, fire_again: false, unnamed: None, salvo: false }
    }

    /// The setup, one shot a turn.
    pub fn of(setup: Setup) -> Self {
        setup.mode().map_or(Self::unnamed(setup), Self::new)
    }

    /// [`Rules::of`] a setup that no mode names.
    pub(crate) const fn unnamed(setup: Setup) -> Self {
        Self { unnamed: Some(setup), ..Self::new(Mode::Classic) }
    }

    /// The grid, the fleet, its spacing and what is announced.
    pub const fn setup(self) -> Setup {
        match self.unnamed {
            Some(setup) => setup,
            None => self.mode.setup(),
        }
    }

    /// As [`Setup::is_armed`].
    pub const fn is_armed(self) -> bool {
        self.setup().is_armed()
    }

    /// How many shots make a turn.
    pub const fn turn(self) -> TurnRule {
        // The public fields may have been changed since salvo was chosen, and they prevail.
        if self.is_armed() {
            TurnRule::OneShot
        } else if self.fire_again {
            TurnRule::Again
        } else if self.salvo && matches!(self.setup().announce(), Announce::Sinkings) {
            TurnRule::Salvo
        } else {
            TurnRule::OneShot
        }
    }

    /// The same setup with another turn rule. Salvo needs sinkings to be announced, and weapons
    /// need one shot a turn.
    pub fn with_turn(self, turn: TurnRule) -> Result<Self, SetupError> {
        let setup = self.setup();
        match turn {
            TurnRule::Again if setup.is_armed() => Err(SetupError::ArmedAgain),
            TurnRule::Salvo if setup.is_armed() => Err(SetupError::ArmedSalvo),
            TurnRule::Salvo if setup.takes_only_again() => Err(SetupError::OnlyAgain),
            TurnRule::Salvo if setup.announce() == Announce::Nothing => {
                Err(SetupError::SilentSalvo)
            }
            _ => Ok(self.with_trusted_turn(turn)),
        }
    }

    pub(crate) const fn with_trusted_turn(self, turn: TurnRule) -> Self {
        let (fire_again, salvo) =
            (matches!(turn, TurnRule::Again), matches!(turn, TurnRule::Salvo));
        Self { fire_again, salvo, ..self }
    }

    /// The same rules with firing again turned on, in place of any salvo, or off. It stays off
    /// where there are weapons.
    pub const fn with_fire_again(self, fire_again: bool) -> Self {
        let fire_again = fire_again && !self.is_armed();
        Self { fire_again, salvo: self.salvo && !fire_again, ..self }
    }
}
