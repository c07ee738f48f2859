//! How a game looks and sounds: its art, its marks and its noises. Its colours are in
//! `style/board/tokens.css`.

mod drawing;
pub mod glyphs;
mod instruments;
mod islands;
mod marks;
mod sounds;
mod sprites;
mod tunes;
mod units;

use battleship_core::{Mode, Setup, Spacing};
use battleship_profile::progress::livery::Livery;

pub use drawing::{Drawing, SQUARE, path, variety};
pub use glyphs::Glyph;
pub use instruments::sound_of_event;
pub use islands::islands;
pub use marks::{Mark, MarkIcon};
pub use sounds::{CHIME, LOADING, sound_of_weapon};
pub use tunes::Occasion;
pub use units::{Extent, Silhouette, crack};

use crate::platform::page;

#[derive(Clone, Copy, PartialEq)]
pub enum Skin {
    /// Tiles of deep water, and fire.
    Sea,
    /// Pencil on squared paper.
    Paper,
    /// The blocks and beeps of a home computer.
    Pixels,
}

impl Skin {
    pub fn of(setup: Setup) -> Self {
        if setup == Mode::Retro.setup() {
            Self::Pixels
        } else if setup.has_planes() || setup.spacing() == Spacing::Apart {
            Self::Paper
        } else {
            Self::Sea
        }
    }

    /// Gives a board or a lone unit its colours, whatever the page round it looks like.
    pub fn class(self) -> &'static str {
        match self {
            Self::Sea => "on-sea",
            Self::Paper => "on-paper",
            Self::Pixels => "on-pixels",
        }
    }
}

/// Paints the player's own ships, on whatever screen they are drawn.
pub fn paint_fleet(Livery { hull, flag }: &Livery) {
    page::set_attribute("html", "data-hull", hull.as_deref().unwrap_or_default());
    page::set_attribute("html", "data-flag", flag.as_deref().unwrap_or_default());
}
