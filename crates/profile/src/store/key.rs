//! The name of each stored document.

use std::fmt;

use battleship_core::Setup;
use battleship_voyage::Mission;

use crate::{game::session::Slot, id::Id};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Settings,
    Save(Slot),
    /// A game that would be in [`Slot::Current`], had an import not found another there.
    SetAside(Id),
    Record,
    Dailies,
    Puzzles,
    Lighthouses,
    Achievements,
    Races,
    Voyage,
    /// The latest try at a mission other than a duel.
    Mission(Mission),
    Logbook,
    Patrol(Id),
    Bookmarks,
    Memory(Setup),
    Solver,
    /// The solver's Undo and Redo.
    Edits(Setup),
}

pub const SAVE: &str = "save.";
pub const LIVE_SAVE: &str = "save.live.";
pub const PATROL: &str = "patrol.";
pub const MEMORY: &str = "memory.";

impl Key {
    /// The length to which its text is padded with spaces. A live game stops while it cannot be
    /// stored, so it takes the room for its whole length as it starts.
    pub(super) fn reserved_room(self) -> usize {
        if matches!(self, Self::Save(Slot::Live(_))) { 4096 } else { 0 }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Save(Slot::Current) => write!(f, "{SAVE}current"),
            Self::Save(Slot::Daily(daily)) => {
                write!(f, "{SAVE}daily.{}.{}", daily.mode, daily.date)
            }
            Self::Save(Slot::Duel(id)) => write!(f, "{SAVE}duel.{id}"),
            Self::Save(Slot::Live(id)) => write!(f, "{LIVE_SAVE}{id}"),
            Self::Save(Slot::Voyage(mission)) => write!(f, "{SAVE}voyage.{mission}"),
            Self::SetAside(id) => write!(f, "{SAVE}aside.{id}"),
            Self::Record => f.write_str("record"),
            Self::Dailies => f.write_str("dailies"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Lighthouses => f.write_str("lighthouses"),
            Self::Achievements => f.write_str("honours"),
            Self::Races => f.write_str("races"),
            Self::Voyage => f.write_str("voyage"),
            Self::Mission(mission) => write!(f, "mission.{mission}"),
            Self::Logbook => f.write_str("logbook"),
            Self::Patrol(id) => write!(f, "{PATROL}{id}"),
            Self::Bookmarks => f.write_str("bookmarks"),
            Self::Memory(setup) => write!(f, "{MEMORY}{setup}"),
            Self::Solver => f.write_str("solver"),
            Self::Edits(setup) => write!(f, "edits.{setup}"),
        }
    }
}
