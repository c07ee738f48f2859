//! Gear is data: each piece is a few rules, and a rule ties an effect to a moment.

mod table;

use std::fmt;

use battleship_core::Weapon;

use self::table::GEAR;

/// A piece of gear.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gear(u8);

/// Something that a piece of gear does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub moment: Moment,
    pub effect: Effect,
    /// How many times it may act in one hunt.
    pub limit: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// Never comes. The effect is looked up where it matters.
    Always,
    /// It happens on the island nearest the middle.
    HuntBegins,
    /// A shell misses there.
    Miss(Zone),
    /// A shell misses beside a ship that has not been hit.
    NearMiss,
    TwoClues,
    DecoyFound,
    /// A ship's first hit, unless that sinks it.
    FirstHit,
    /// A ship's first hit, by a shell on an unlit square while others are lit.
    UnlitHit,
    HitAfterSinking,
    WeaponHit,
    Sinking,
    /// Of a ship of three squares or more, with no miss since its first hit.
    CleanSinking,
    LargestFirst,
    SmallestSunk,
}

/// Squares that the player can tell before firing. Those that count misses are all or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Anywhere,
    Edge,
    Corner,
    /// Touching an island, even at a corner.
    Coast,
    Fog,
    /// Three or more steps from the last shot.
    Far,
    /// The row and column of the last miss.
    InLine,
    /// Beside a hit on a ship that is still afloat.
    BesideHit,
    /// That miss of the hunt, counted from one.
    Nth(u8),
    SecondRunning,
}

/// What a piece of gear does when it acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Gives back that many shells.
    Return(u8),
    /// Takes that many more shells.
    Charge(u8),
    /// Loads a weapon for this hunt.
    Load(Weapon),
    /// Reads the boat's instrument.
    OwnClue,
    /// Reads the boat's spare instrument.
    SpareClue,
    /// Shows whether the ship lies across or down.
    AxisClue,
    /// Settles the empty squares within three steps of the wreck.
    ClearRound,
    /// Strikes the rest of the ship.
    Sink,
    /// Fog no longer silences a miss.
    SeeInFog,
    /// Torpedoes run on after a hit.
    Pierce,
    /// Each square that a bomb misses gives a clue.
    BombClues,
    /// Every sea holds one more whale.
    ExtraWhale,
    /// Gives that many shells when it is taken, and can never be replaced.
    Stow(u8),
}

struct Row {
    id: &'static str,
    is_rare: bool,
    rules: &'static [Rule],
}

const fn common(id: &'static str, rules: &'static [Rule]) -> Row {
    Row { id, is_rare: false, rules }
}

const fn rare(id: &'static str, rules: &'static [Rule]) -> Row {
    Row { id, is_rare: true, rules }
}

const fn on(moment: Moment, effect: Effect) -> Rule {
    Rule { moment, effect, limit: None }
}

impl Gear {
    /// Every piece, in the logbook's order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..GEAR.len() as u8).map(Self)
    }

    /// The piece with that id.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|gear| gear.id() == id)
    }

    /// The name used in saves and in the keys of its sentences.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// Whether it is found only as the prize of a rough sea.
    pub fn is_rare(self) -> bool {
        self.row().is_rare
    }

    /// The shells that it gives when taken, if it is a piece that then cannot be replaced.
    pub fn stowed_shells(self) -> Option<u8> {
        self.rules().iter().find_map(|rule| match rule.effect {
            Effect::Stow(shells) => Some(shells),
            _ => None,
        })
    }

    pub(crate) fn rules(self) -> &'static [Rule] {
        self.row().rules
    }

    /// Whether any of its rules has that effect.
    pub fn has(self, effect: Effect) -> bool {
        self.rules().iter().any(|rule| rule.effect == effect)
    }

    fn row(self) -> &'static Row {
        &GEAR[usize::from(self.0)]
    }
}

impl fmt::Debug for Gear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
