use battleship_core::BySide;
use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::model::{game_kind::GameKind, name::Name, settings::Settings};

/// Version 2 allows any game, and gives the language as a tag.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSettings {
    pub version: Version,
    mode: GameKind,
    opponent: Option<Level>,
    fire_again: bool,
    names: BySide<Name>,
    face_up: bool,
    aim_first: Option<bool>,
    sound: bool,
    vibration: bool,
    admiral_remembers: bool,
    tips: bool,
    language: Option<String>,
}

/// The languages of version 1: each one's name there, and its tag.
const LANGUAGES: [(&str, &str); 2] = [("english", "en"), ("chinese", "zh-Hans")];

impl Default for StoredSettings {
    fn default() -> Self {
        Settings::default().to_shape()
    }
}

fn tag_the_language(shape: &mut StoredSettings) {
    let known = LANGUAGES.into_iter().find(|&(name, _)| shape.language.as_deref() == Some(name));
    shape.language = known.map(|(_, tag)| tag.to_owned());
}

impl Document for Settings {
    type Shape = StoredSettings;
    const MIGRATIONS: &[fn(&mut StoredSettings)] = &[tag_the_language];

    fn version(shape: &StoredSettings) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredSettings {
        let named = LANGUAGES.into_iter().find(|&(_, tag)| self.language.as_deref() == Some(tag));
        let fits_version_1 =
            self.game.mode().is_some() && named.is_some() == self.language.is_some();
        StoredSettings {
            version: Version::two_if(!fits_version_1),
            mode: self.game,
            opponent: self.opponent,
            fire_again: self.fire_again,
            names: self.names.clone(),
            face_up: self.face_up,
            aim_first: self.aim_first,
            sound: self.sound,
            vibration: self.vibration,
            admiral_remembers: self.admiral_remembers,
            tips: self.tips,
            language: if fits_version_1 {
                named.map(|(name, _)| name.to_owned())
            } else {
                self.language.clone()
            },
        }
    }

    fn from_shape(shape: StoredSettings) -> Option<Self> {
        Some(Self {
            game: shape.mode,
            opponent: shape.opponent,
            fire_again: shape.fire_again,
            names: shape.names,
            face_up: shape.face_up,
            aim_first: shape.aim_first,
            sound: shape.sound,
            vibration: shape.vibration,
            admiral_remembers: shape.admiral_remembers,
            tips: shape.tips,
            language: shape.language,
        })
    }
}
