//! What kind of game a session is. Where it is saved and how it counts both follow from that.

use battleship_core::{BySide, Game, Side};
use battleship_voyage::Mission;

use super::live::LiveGame;
use crate::{
    date::Date,
    game::{against::Against, computer::Computer, race::Race},
    id::Id,
    name::Name,
    progress::{daily::Daily, series::Series},
};

#[derive(Clone, Debug, PartialEq)]
pub enum SessionKind {
    Computer(Computer),
    PassAndPlay {
        names: BySide<Name>,
        series: Series,
    },
    Daily(DailyHunt),
    /// The first leg of a duel: deploy, and send a link.
    Invitation(Invitation),
    /// The second leg: deploy, hunt the fleet of that invitation to the end, and send a link back.
    Challenge {
        invitation: Id,
        name: Name,
    },
    /// The last leg: a battle in which the friend's finished hunt answers, move by move.
    Duel {
        name: Name,
        hunt: Box<Game>,
    },
    Live(Box<LiveGame>),
    Race(Box<Race>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyHunt {
    pub daily: Daily,
    pub par: Option<u16>,
    /// Whether it was first opened after its day, which keeps it out of the streak.
    pub is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Invitation {
    pub answered: bool,
    /// Version 1 of a save has none.
    pub date: Option<Date>,
}

/// Where a session is saved. Each slot holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The game against the computer, or of Pass & Play.
    Current,
    Daily(Daily),
    /// A duel by link, or a race.
    Duel(Id),
    Live(Id),
    /// A duel of the Voyage.
    Voyage(Mission),
}

impl SessionKind {
    pub(super) fn slot(&self, own_id: Id) -> Slot {
        match self {
            Self::Computer(computer) => computer.mission.map_or(Slot::Current, Slot::Voyage),
            Self::PassAndPlay { .. } => Slot::Current,
            Self::Daily(hunt) => Slot::Daily(hunt.daily),
            Self::Challenge { invitation, .. } => Slot::Duel(*invitation),
            Self::Invitation(_) | Self::Duel { .. } | Self::Race(_) => Slot::Duel(own_id),
            Self::Live(_) => Slot::Live(own_id),
        }
    }

    pub fn against(&self) -> Against {
        match self {
            Self::Computer(computer) => Against::Computer(computer.level),
            Self::PassAndPlay { .. } => Against::PassAndPlay,
            Self::Daily(_) => Against::Daily,
            Self::Challenge { .. } | Self::Race(_) => Against::Challenge,
            Self::Invitation(_) | Self::Duel { .. } => Against::Duel,
            Self::Live(_) => Against::Live,
        }
    }

    pub fn names(&self) -> BySide<Name> {
        let other = match self {
            Self::PassAndPlay { names, .. } => return names.clone(),
            Self::Challenge { name, .. } | Self::Duel { name, .. } => name.clone(),
            Self::Race(race) => race.name.clone(),
            Self::Live(live) => Name::new(live.game.their_name()),
            Self::Computer(_) | Self::Daily(_) | Self::Invitation(_) => Name::default(),
        };
        BySide::new(Name::default(), other)
    }

    /// The running score before this game, where one is kept.
    pub fn series(&self) -> Option<Series> {
        match self {
            Self::PassAndPlay { series, .. } => Some(*series),
            Self::Live(live) => Some(Series { score: live.score, ..Series::default() }),
            _ => None,
        }
    }

    /// Whether someone at this device plays that side.
    pub fn is_here(&self, side: Side) -> bool {
        side == Side::One || matches!(self, Self::PassAndPlay { .. })
    }
}

impl Slot {
    /// Whether its game is with a friend who is somewhere else.
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Duel(_) | Self::Live(_))
    }
}
