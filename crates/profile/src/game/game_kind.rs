use std::{fmt, str::FromStr};

use battleship_core::{Mode, Preset, Rules, Setup, SetupError, TurnRule};
use battleship_voyage::{Mission, Sea};
use serde::{Deserialize, Serialize};

/// A game as players count them: a preset, with or without the house rule, or rules of one's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameKind(Rules);

impl GameKind {
    pub fn of(rules: Rules) -> Self {
        let plain = rules.with_fire_again(false);
        Self(if rules.preset().is_none() && plain.preset().is_some() { plain } else { rules })
    }

    /// A hunt that nobody answers has no turn rule, and counts as the preset with its setup.
    pub fn of_hunt(setup: Setup) -> Self {
        Self::presets().find(|it| it.setup() == setup).unwrap_or(Self(Rules::of(setup)))
    }

    pub fn presets() -> impl Iterator<Item = Self> {
        Preset::ALL.iter().map(|preset| Self(preset.rules()))
    }

    pub fn rules(self) -> Rules {
        self.0
    }

    pub fn setup(self) -> Setup {
        self.0.setup()
    }

    pub fn is_preset(self) -> bool {
        self.0.preset().is_some()
    }

    /// The duel of the Voyage that these rules were made for. A preset was made for none. Released
    /// games of a duel lack its host's twist, so it is known by its sea and its fleet.
    pub fn voyage_duel(self) -> Option<Mission> {
        let sea = |setup: Setup| (setup.grid(), setup.islands(), setup.units());
        let mut duels = Sea::ALL.into_iter().map(Sea::duel);
        duels.find(|duel| {
            let (own, its) = (self.setup(), duel.rules().setup());
            !self.is_preset() && (own == its || !own.islands().is_empty() && sea(own) == sea(its))
        })
    }

    /// Whether Home shows both on one card: the two outlines of plane, or any two rules of one's own.
    pub fn shares_card_with(self, other: Self) -> bool {
        self == other
            || self.setup().has_planes() && other.setup().has_planes()
            || !self.is_preset() && !other.is_preset()
    }

    /// Whether the house rule of firing again can be added to it.
    pub fn takes_house_rule(self) -> bool {
        self.is_preset() && self.0.turn() == TurnRule::OneShot && !self.0.is_armed()
    }

    /// Whether a duel by link can be played. A volley's size depends on the other side's shots,
    /// which a friend who hunts first has yet to meet.
    pub fn suits_a_duel(self) -> bool {
        self.0.turn() != TurnRule::Salvo
    }

    /// The mode, if it is one of the four that the first release had.
    pub fn mode(self) -> Option<Mode> {
        self.setup().mode().filter(|&mode| self == mode.into())
    }
}

impl From<Mode> for GameKind {
    fn from(mode: Mode) -> Self {
        Self(Rules::new(mode))
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameKind {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::of)
    }
}

impl TryFrom<String> for GameKind {
    type Error = SetupError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<GameKind> for String {
    fn from(kind: GameKind) -> Self {
        kind.to_string()
    }
}
