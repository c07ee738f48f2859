//! A game from its first unit placed to its last shot, with all that play needs: the save.
//!
//! It holds both fleets, and shows them to nothing outside `model`. Screens get one of the
//! projections in [`shown`].

mod actions;
mod kind;
mod live;
mod opening;
pub mod shown;

use battleship_core::{Battle, BySide, Fleet, Game, Phase, Rules, Side};
use battleship_live::Match;

pub use actions::Action;
pub use kind::{DailyHunt, Invitation, SessionKind, Slot};
pub use live::{LiveAction, LiveGame};

use super::{computer::Computer, deployment::Deployment};
use crate::{id::Id, input::pencil::Pencil, name::Name, progress::series::Series};

/// The player at this device is [`Side::One`].
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub id: Id,
    pub(crate) rules: Rules,
    pub(crate) kind: SessionKind,
    pub(crate) progress: Progress,
    pub(crate) pencils: BySide<Pencil>,
    pub(crate) hinted: bool,
    /// Whether the finished game has reached the record.
    pub is_archived: bool,
    /// Whether it has ended and its result has yet to be shown. A live game keeps track itself.
    pub(crate) is_result_due: bool,
    /// Whether this leg of a duel has ended, and its link has yet to be sent.
    pub(crate) is_unsent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Progress {
    Deploying(BySide<FleetStatus>),
    /// A live game, from the player's deploying until the other fleet has been revealed and checked.
    /// Its `Match` holds the battle.
    Live,
    Playing {
        game: Box<Game>,
        /// In a challenge, the player's own fleet, which goes into the reply.
        unhunted: Option<Fleet>,
    },
}

/// One side's fleet before the battle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FleetStatus {
    Arranging(Deployment),
    /// It will come from the worker, or from a friend.
    Awaited,
    Ready(Fleet),
}

impl Session {
    pub fn slot(&self) -> Slot {
        self.kind.slot(self.id)
    }

    pub fn computer(&self) -> Option<&Computer> {
        match &self.kind {
            SessionKind::Computer(computer) => Some(computer),
            _ => None,
        }
    }

    pub fn daily_hunt(&self) -> Option<DailyHunt> {
        match self.kind {
            SessionKind::Daily(hunt) => Some(hunt),
            _ => None,
        }
    }

    /// Whether two players share this device.
    pub fn is_shared(&self) -> bool {
        self.kind.is_here(Side::Two)
    }

    /// The two players of Pass & Play, and their series as another game would find it.
    pub fn series_to_continue(&self) -> Option<(BySide<Name>, Series)> {
        let SessionKind::PassAndPlay { names, series } = &self.kind else { return None };
        Some((names.clone(), self.settled_winner().map_or(*series, |winner| series.after(winner))))
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.progress {
            Progress::Deploying(_) => None,
            Progress::Live => self.live().map(Match::battle),
            Progress::Playing { game, .. } => Some(game.battle()),
        }
    }

    /// The side that must deploy or fire next.
    pub fn to_act(&self) -> Option<Side> {
        match self.battle().map(Battle::phase) {
            None => Side::BOTH.into_iter().find(|&side| self.deployment(side).is_some()),
            Some(Phase::Turn(side)) => Some(side),
            Some(Phase::Over(_)) => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.battle().is_some_and(|battle| battle.outcome().is_some())
    }

    /// Whether it is the same game with the same fleets and shots, whatever notes have been added.
    pub fn is_at_same_point(&self, other: &Self) -> bool {
        self.id == other.id && self.progress == other.progress && self.battle() == other.battle()
    }

    /// Whether the player may yet want it: to play on, or to send its link.
    pub fn is_open(&self) -> bool {
        match &self.kind {
            _ if self.is_draft() => false,
            SessionKind::Invitation(_) | SessionKind::Challenge { .. } => true,
            SessionKind::Live(live) => live.is_open(self.is_archived),
            SessionKind::Daily(_) => !self.is_over() && !self.is_untouched(),
            _ => !self.is_over() || self.is_unsent,
        }
    }

    /// Whether it is an invitation that the player opened, and left as they found it.
    pub fn is_draft(&self) -> bool {
        let is_invitation = matches!(self.kind, SessionKind::Invitation(_))
            || self.live().is_some_and(|game| !game.needs_relays());
        is_invitation && self.is_untouched()
    }

    /// Whether it has only been looked at.
    pub fn is_untouched(&self) -> bool {
        match (&self.progress, &self.kind) {
            (Progress::Deploying(_), SessionKind::PassAndPlay { series, .. })
                if series.games() > 0 =>
            {
                false
            }
            (Progress::Deploying(_), _) => {
                self.deployment(Side::One).is_some_and(Deployment::is_untouched)
            }
            (Progress::Playing { game, .. }, SessionKind::Daily(_)) => {
                game.battle().moves().is_empty()
            }
            (Progress::Live | Progress::Playing { .. }, _) => false,
        }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Deploying(_) | Progress::Live => None,
            Progress::Playing { game, .. } => Some(game),
        }
    }

    pub(crate) fn deployment(&self, side: Side) -> Option<&Deployment> {
        match self.fleet_status(side)? {
            FleetStatus::Arranging(deployment) => Some(deployment),
            FleetStatus::Awaited | FleetStatus::Ready(_) => None,
        }
    }

    /// The fleet that the side has deployed, if it has.
    pub(crate) fn fleet(&self, side: Side) -> Option<&Fleet> {
        match (&self.progress, self.fleet_status(side)) {
            (Progress::Playing { game, unhunted }, _) => game.fleet(side).or(unhunted.as_ref()),
            (Progress::Live, _) => self.live()?.fleet().filter(|_| side == Side::One),
            (_, Some(FleetStatus::Ready(fleet))) => Some(fleet),
            _ => None,
        }
    }

    fn fleet_status(&self, side: Side) -> Option<&FleetStatus> {
        match &self.progress {
            Progress::Deploying(fleets) => Some(&fleets[side]),
            Progress::Live | Progress::Playing { .. } => None,
        }
    }
}
