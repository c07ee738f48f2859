//! One side's waters, as far as the shots at them have landed.

use battleship_core::{Knowledge, Placement, Side, Unit};
use leptos::prelude::*;

use super::playback::Playback;

#[derive(Clone, Copy)]
pub struct Waters {
    pub shooter: Side,
    pub knowledge: Memo<Knowledge>,
    /// Finding these takes a search, so it is done once for each landing.
    pub wrecks: Memo<Vec<(Unit, Placement)>>,
}

impl Waters {
    /// `None` for a side that never fires.
    pub fn under_fire_from(shooter: Side, playback: Playback) -> Option<Self> {
        let first = playback.shown.read_untracked().knowledge(shooter)?.clone();
        let knowledge =
            Memo::new(move |_| playback.shown.read().knowledge(shooter).unwrap_or(&first).clone());
        Some(Self { shooter, knowledge, wrecks: Memo::new(move |_| knowledge.read().wrecks()) })
    }
}
