//! The marks on squares. Each differs from the others in shape as well as colour.

use battleship_core::{Answer, Facing};
use leptos::prelude::*;

use super::{Glyph, Skin, glyphs, path};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Nothing can lie on the square, though it may still be fired at. Its tile settles.
    Shade,
    /// Something may lie on the square. Its tile is lit.
    Possible,
    /// A miss on the square gives no clue.
    Fog,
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

impl Mark {
    /// These change an unknown square's water, and mean nothing on any other square.
    pub const OF_WATER: [Self; 3] = [Self::Shade, Self::Possible, Self::Fog];

    /// The rest, in the order that they are painted.
    pub const OVER_UNITS: [Self; 18] = [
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
            Self::Possible => "possible",
            Self::Fog => "fog",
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

    pub fn glyph(self, skin: Skin) -> Glyph {
        match (self, skin) {
            (Self::Shade, Skin::Sea) => glyphs::SUNKEN_TILE,
            (Self::Shade, Skin::Paper) => glyphs::SHADED_SQUARE,
            (Self::Shade, Skin::Pixels) => &[],
            (Self::Possible, Skin::Sea) => glyphs::LIT_TILE,
            (Self::Possible, _) => glyphs::LIT_SQUARE,
            (Self::Fog, _) => glyphs::FOG,
            (Self::Miss, Skin::Sea) => glyphs::RIPPLE,
            (Self::Miss, Skin::Paper) => glyphs::PENCIL_RING,
            (Self::Miss, Skin::Pixels) => glyphs::PIXEL_SPLASH,
            (Self::Hit, Skin::Sea) => glyphs::BURNING_DECK,
            (Self::Wound, Skin::Sea) => glyphs::FIRE,
            (Self::Hit | Self::Wound, Skin::Paper) => glyphs::PENCIL_CROSS,
            (Self::Hit | Self::Wound, Skin::Pixels) => glyphs::PIXEL_FIRE,
            (Self::Spent, Skin::Paper) => glyphs::SMALL_PENCIL_CROSS,
            (Self::Spent, _) => glyphs::BUBBLES,
            (Self::Water, _) => glyphs::DOT,
            (Self::Sunk, _) => glyphs::LIFEBUOY,
            (Self::Nose, _) => glyphs::STAMPED_STAR,
            (Self::Suspected, _) => glyphs::QUERY,
            (Self::RuledOut, _) => glyphs::HATCHING,
            (Self::Clash, _) => glyphs::WARNING,
            (Self::Reach, _) => glyphs::TARGETED,
            (Self::Heading(Facing::Up), _) => glyphs::ARROW_UP,
            (Self::Heading(Facing::Right), _) => glyphs::ARROW_RIGHT,
            (Self::Heading(Facing::Down), _) => glyphs::ARROW_DOWN,
            (Self::Heading(Facing::Left), _) => glyphs::ARROW_LEFT,
            (Self::Last, _) => glyphs::CORNERS,
            (Self::Best, _) => glyphs::ROSETTE,
            (Self::Aim, _) => glyphs::SIGHTS,
        }
    }
}

/// The mark by itself, for a key.
#[component]
pub fn MarkIcon(mark: Mark) -> impl IntoView {
    let paths =
        mark.glyph(Skin::Sea).iter().map(|(paint, outline)| path(paint, format!("M0 0{outline}")));
    view! { <svg class="icon" viewBox="-13 -13 26 26" aria-hidden="true"><g class="drawn">{paths.collect_view()}</g></svg> }
}
