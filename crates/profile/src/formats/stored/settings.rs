use std::ops::Not;

use battleship_core::{BySide, Side};
use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    avatar::Avatar,
    game::game_kind::GameKind,
    name::Name,
    progress::{
        livery::Livery,
        series::{KeptSeries, Series},
    },
    settings::{Settings, WithFriend},
};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSettings {
    version: Version,
    mode: Option<GameKind>,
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_modes: Vec<GameKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    with_friend: Option<WithFriend>,
    #[serde(skip_serializing_if = "Not::not")]
    types_moves: bool,
    #[serde(skip_serializing_if = "Not::not")]
    quick: bool,
    #[serde(skip_serializing_if = "Not::not")]
    no_remarks: bool,
    /// A new player starts with it on, but it stays off for one whose settings never had it.
    #[serde(default, skip_serializing_if = "Not::not")]
    settles_water: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    avatar: Option<Avatar>,
    #[serde(skip_serializing_if = "Not::not")]
    notifies: bool,
    #[serde(skip_serializing_if = "Not::not")]
    knows_weapons: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    livery: Option<Livery>,
    /// Each has the players, their wins, and who fires first next.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    series: Vec<(BySide<Name>, BySide<u32>, Side)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games_learned: Vec<GameKind>,
    #[serde(skip_serializing_if = "Not::not")]
    knows_dodging: bool,
    #[serde(default)]
    knows_dodging_planes: bool,
    #[serde(skip_serializing_if = "Not::not")]
    offered_install: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    own_seas: Vec<GameKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<GameKind>,
}

/// The languages of version 1: each one's name there, and its tag.
const LANGUAGES: [(&str, &str); 2] = [("english", "en"), ("chinese", "zh-Hans")];

impl Default for StoredSettings {
    fn default() -> Self {
        Self { version: Version(1), own_name: None, ..Settings::default().to_shape() }
    }
}

/// Version 1 named its languages, meant Pass & Play by no opponent, and had no name of one's own.
fn spell_out_what_was_implied(shape: &mut StoredSettings) {
    let known = LANGUAGES.into_iter().find(|&(name, _)| shape.language.as_deref() == Some(name));
    shape.language = known.map(|(_, tag)| tag.to_owned());
    shape.with_friend = shape.opponent.is_none().then_some(WithFriend::PassAndPlay);
    shape.own_name = Some(shape.names[Side::One].clone());
}

impl Document for Settings {
    type Shape = StoredSettings;
    const VERSION: Version = Version(4);

    fn version(shape: &StoredSettings) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredSettings {
        StoredSettings {
            version: Self::VERSION,
            mode: self.games.first().copied(),
            opponent: Some(self.opponent),
            fire_again: self.fire_again,
            names: self.names.clone(),
            face_up: self.face_up,
            aim_first: self.aim_first,
            sound: self.sound,
            vibration: self.vibration,
            admiral_remembers: self.admiral_remembers,
            tips: self.tips,
            language: self.language.clone(),
            earlier_modes: self.games.iter().skip(1).copied().collect(),
            own_name: Some(self.own_name.clone()),
            with_friend: Some(self.with_friend).filter(|&way| way != WithFriend::default()),
            types_moves: self.types_moves,
            quick: self.skips_animations,
            no_remarks: !self.remarks,
            settles_water: self.settles_water,
            avatar: Some(self.avatar).filter(|&it| it != Avatar::default()),
            livery: Some(self.livery.clone()).filter(|it| *it != Livery::default()),
            notifies: self.notifies,
            knows_weapons: self.knows_weapons,
            games_learned: self.games_learned.clone(),
            knows_dodging: self.knows_dodging,
            knows_dodging_planes: self.knows_dodging_planes,
            offered_install: self.was_offered_install,
            own_seas: self.earlier_seas.clone(),
            outline: self.outline,
            series: self
                .series
                .0
                .iter()
                .map(|(names, it)| (names.clone(), it.score, it.first))
                .collect(),
        }
    }

    fn from_shape(mut shape: StoredSettings) -> Option<Self> {
        if shape.version == Version(1) {
            spell_out_what_was_implied(&mut shape);
        }
        let series = shape.series.into_iter();
        Some(Self {
            avatar: shape.avatar.unwrap_or_default(),
            livery: shape.livery.unwrap_or_default(),
            notifies: shape.notifies,
            knows_weapons: shape.knows_weapons,
            games_learned: shape.games_learned,
            knows_dodging: shape.knows_dodging,
            knows_dodging_planes: shape.knows_dodging_planes,
            was_offered_install: shape.offered_install,
            earlier_seas: shape.own_seas,
            outline: shape.outline,
            series: KeptSeries(
                series.map(|(names, score, first)| (names, Series { score, first })).collect(),
            ),
            games: shape.mode.into_iter().chain(shape.earlier_modes).collect(),
            opponent: shape.opponent.unwrap_or(Self::default().opponent),
            with_friend: shape.with_friend.unwrap_or_default(),
            fire_again: shape.fire_again,
            own_name: shape.own_name.unwrap_or_default(),
            names: shape.names,
            face_up: shape.face_up,
            aim_first: shape.aim_first,
            types_moves: shape.types_moves,
            skips_animations: shape.quick,
            sound: shape.sound,
            vibration: shape.vibration,
            remarks: !shape.no_remarks,
            settles_water: shape.settles_water,
            admiral_remembers: shape.admiral_remembers,
            tips: shape.tips,
            language: shape.language,
        })
    }
}
