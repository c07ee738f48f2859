use battleship_core::{BySide, Grid, Mode, Rules};
use battleship_engine::Level;

use super::{game_kind::GameKind, name::Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub game: GameKind,
    /// The computer's level, or `None` for Pass & Play.
    pub opponent: Option<Level>,
    pub fire_again: bool,
    /// The first is also the name that links carry.
    pub names: BySide<Name>,
    pub face_up: bool,
    /// `None` leaves it to the grid and the device.
    pub aim_first: Option<bool>,
    pub sound: bool,
    pub vibration: bool,
    pub admiral_remembers: bool,
    /// Turned off when the first game ends.
    pub tips: bool,
    /// The tag of a file in `locales/`. `None` follows the browser.
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Mode::Classic.into(),
            opponent: Some(Level::Normal),
            fire_again: false,
            names: BySide::default(),
            face_up: false,
            aim_first: None,
            sound: false,
            vibration: true,
            admiral_remembers: true,
            tips: true,
            language: None,
        }
    }
}

impl Settings {
    pub fn rules(&self) -> Rules {
        let rules = self.game.rules();
        if self.game.takes_house_rule() { rules.with_fire_again(self.fire_again) } else { rules }
    }

    /// The squares of a grid wider than ten are small enough for a thumb to miss.
    pub fn aims_first(&self, grid: Grid, by_touch: bool) -> bool {
        self.aim_first.unwrap_or(by_touch && grid.width().max(grid.height()) > 10)
    }

    /// Takes from the other settings whatever has not been chosen here, and says whether a choice
    /// made on both sides differs. What was last picked on Home is no such choice.
    pub fn merge(&mut self, other: Self) -> bool {
        fn take<T: PartialEq>(ours: &mut T, theirs: T, untouched: &T) -> bool {
            let clashes = ours != untouched && theirs != *untouched && *ours != theirs;
            if ours == untouched {
                *ours = theirs;
            }
            clashes
        }
        let new = Self::default();
        take(&mut self.game, other.game, &new.game);
        take(&mut self.opponent, other.opponent, &new.opponent);
        take(&mut self.fire_again, other.fire_again, &new.fire_again)
            | take(&mut self.names, other.names, &new.names)
            | take(&mut self.face_up, other.face_up, &new.face_up)
            | take(&mut self.aim_first, other.aim_first, &new.aim_first)
            | take(&mut self.sound, other.sound, &new.sound)
            | take(&mut self.vibration, other.vibration, &new.vibration)
            | take(&mut self.admiral_remembers, other.admiral_remembers, &new.admiral_remembers)
            | take(&mut self.tips, other.tips, &new.tips)
            | take(&mut self.language, other.language, &new.language)
    }
}
