use battleship_core::{Mode, Rules};
use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{document::Document, name::Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    /// The computer's level, or `None` for Pass & Play.
    pub opponent: Option<Level>,
    pub fire_again: bool,
    /// The first is also the name that links carry.
    pub names: [Name; 2],
    pub face_up: bool,
    /// `None` leaves it to the mode and the device.
    pub aim_first: Option<bool>,
    pub sound: bool,
    pub vibration: bool,
    pub admiral_remembers: bool,
    /// Turned off when the first game ends.
    pub tips: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    English,
    Chinese,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            opponent: Some(Level::Normal),
            fire_again: false,
            names: Default::default(),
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

impl Document for Settings {}

impl Settings {
    pub fn rules(&self) -> Rules {
        Rules::new(self.mode).with_fire_again(self.fire_again)
    }

    /// The squares of 1986 are small enough for a thumb to miss.
    pub fn aims_first(&self, mode: Mode, by_touch: bool) -> bool {
        self.aim_first.unwrap_or(by_touch && mode == Mode::Retro)
    }
}

impl Language {
    /// The first of the browser's language tags that there is a translation for.
    pub fn preferred(tags: &[String]) -> Self {
        let known = |tag: &String| match tag.get(..2) {
            Some("en") => Some(Self::English),
            Some("zh") => Some(Self::Chinese),
            _ => None,
        };
        tags.iter().find_map(known).unwrap_or(Self::English)
    }
}
