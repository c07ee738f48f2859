//! The marks on squares. Each differs from the others in shape as well as colour.

use battleship_core::{Answer, Facing};

use super::Skin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Dims a square, so that the others stand out.
    Shade,
    Miss,
    /// Where ships lie apart, a square that is too close to one to hold another.
    Water,
    Hit,
    /// A hit that leaves the ship beneath it in view.
    Wound,
    /// A hit on what is now a wreck.
    Spent,
    Sunk,
    Nose,
    Suspected,
    RuledOut,
    /// Where something placed by hand cannot be.
    Clash,
    /// Within reach of the weapon that is being aimed.
    Reach,
    /// Where a torpedo would enter, and which way it would run.
    Heading(Facing),
    Last,
    /// The engine's choice.
    Best,
    Aim,
}

/// Either may be empty.
pub struct Paths {
    pub backing: &'static str,
    /// The lines drawn over the backing.
    pub glyph: &'static str,
}

// Paths relative to the middle of a square that is 20 wide.
const DOT: &str = "m-1.2 0a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0";
const RING: &str = "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0";
const CINDER: &str = "m0-3.6 3.6 3.6-3.6 3.6-3.6-3.6z";
const DISC: &str = "m-6.2 0a6.2 6.2 0 1 0 12.4 0a6.2 6.2 0 1 0-12.4 0";
const BURST: &str = "m0-6.8 1.4 3.4 2.7-0.7-0.7 2.7 3.7 1.4-3.7 1.4 0.4 2.4-2.4-0.4-1.4 3.4-1.4-3.4-2.7 0.7 0.7-2.7-3.7-1.4 3.7-1.4-0.4-2.4 2.4 0.4z";
const STAR: &str = "m0-4.4 1.1 2.9 3.1 0.1-2.4 2 0.8 3-2.6-1.7-2.6 1.7 0.8-3-2.4-2 3.1-0.1z";
const CROSS: &str = "m-2.6-2.6 5.2 5.2m0-5.2-5.2 5.2";
const PENCIL_RING: &str = "m1-3.6c-5.5-.6-6.4 6.6-1.2 7 4.6.3 5.4-6 .2-6.4";
const PENCIL_CROSS: &str = "m-5.4-5.2q5 4.4 10.6 10.8m-.2-11q-5.6 5-10 10.8";
const WHOLE_SQUARE: &str = "m-10-10h20v20h-20z";
const BLOCK: &str = "m-9-9h18v18h-18z";
const SMALL_BLOCK: &str = "m-3-3h6v6h-6z";
const ASTERISK: &str = "m0-6v12m-5.2-9 10.4 6m0-6-10.4 6";
const SMALL_ASTERISK: &str = "m0-3.5v7m-3-5.2 6 3.4m0-3.4-6 3.4";
const QUERY: &str = "m-3-3a3 3 0 1 1 4.5 2.6q-1.5.9-1.5 2.4m0 3v.2";
const SLASHES: &str = "m-7 0 7-7m-6 13 12-12m-6 13 7-7";
const CORNERS: &str = "m-9-4v-5h5m8 0h5v5m0 8v5h-5m-8 0h-5v-5";
const DIAMOND: &str = "m0-12 12 12-12 12-12-12z";
const SIGHTS: &str = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0m-4 0h5m16 0h5m-13-13v5m0 16v5";

impl Mark {
    /// In the order that they are painted.
    pub const ALL: [Self; 19] = [
        Self::Shade,
        Self::Suspected,
        Self::RuledOut,
        Self::Clash,
        Self::Reach,
        Self::Water,
        Self::Miss,
        Self::Hit,
        Self::Wound,
        Self::Spent,
        Self::Sunk,
        Self::Nose,
        Self::Last,
        Self::Best,
        Self::Aim,
        Self::Heading(Facing::Up),
        Self::Heading(Facing::Right),
        Self::Heading(Facing::Down),
        Self::Heading(Facing::Left),
    ];

    pub fn of(answer: Answer) -> Self {
        match answer {
            Answer::Miss => Self::Miss,
            Answer::Hit | Answer::NamedHit(_) => Self::Hit,
            Answer::Sunk(_) => Self::Sunk,
            Answer::Nose => Self::Nose,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Shade => "shade",
            Self::Miss => "miss",
            Self::Water => "water",
            Self::Hit => "hit",
            Self::Wound => "wound",
            Self::Spent => "spent",
            Self::Sunk => "sunk",
            Self::Nose => "nose",
            Self::Suspected => "suspected",
            Self::RuledOut => "ruled-out",
            Self::Clash => "clash",
            Self::Last => "last",
            Self::Best => "best",
            Self::Aim | Self::Heading(_) => "aim",
            Self::Reach => "reach",
        }
    }

    pub fn paths(self, skin: Skin) -> Paths {
        let [backing, glyph] = match (self, skin) {
            (Self::Miss, Skin::Sea) => ["", RING],
            (Self::Miss, Skin::Pixels) => ["", SMALL_ASTERISK],
            (Self::Miss, Skin::Paper) => ["", PENCIL_RING],
            (Self::Hit, Skin::Sea) => [BURST, ""],
            (Self::Hit, Skin::Pixels) => [BLOCK, ASTERISK],
            (Self::Hit, Skin::Paper) => ["", PENCIL_CROSS],
            (Self::Water, _) => [DOT, ""],
            (Self::Wound, _) => [SMALL_BLOCK, ""],
            (Self::Spent, _) => [CINDER, ""],
            (Self::Sunk, _) => [DISC, CROSS],
            (Self::Nose, _) => [DISC, STAR],
            (Self::Suspected, _) => ["", QUERY],
            (Self::RuledOut, _) => ["", SLASHES],
            (Self::Shade, _) => [WHOLE_SQUARE, ""],
            (Self::Clash | Self::Reach, _) => [BLOCK, ""],
            (Self::Heading(way), _) => [arrow(way); 2],
            (Self::Last, _) => [CORNERS, CORNERS],
            (Self::Best, _) => [DIAMOND, DIAMOND],
            (Self::Aim, _) => [SIGHTS, SIGHTS],
        };
        Paths { backing, glyph }
    }
}

fn arrow(way: Facing) -> &'static str {
    match way {
        Facing::Up => "m0 7v-14m-5 5 5-5 5 5",
        Facing::Right => "m-7 0h14m-5-5 5 5-5 5",
        Facing::Down => "m0-7v14m-5-5 5 5 5-5",
        Facing::Left => "m7 0h-14m5-5-5 5 5 5",
    }
}
