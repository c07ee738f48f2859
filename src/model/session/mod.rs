//! A game from its first unit placed to its last shot, with all that play needs: the save.
//!
//! It holds both fleets, and shows them to nothing outside `model`. Screens get one of the
//! projections in [`shown`].

mod live;
mod opening;
mod play;
pub mod shown;

use battleship_core::{Battle, BySide, Fleet, Game, Phase, Rules, Side};
use battleship_live::Match;

pub use play::Action;

use super::{
    deployment::Deployment,
    id::Id,
    name::Name,
    occasion::{Against, Occasion, Series, Slot},
    pencil::Pencil,
    seat::{Computer, Seat},
};

/// The player at this device is [`Side::One`]. Only the constructors in `opening` pair an occasion
/// with its seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub id: Id,
    pub(super) rules: Rules,
    pub(super) occasion: Occasion,
    pub(super) seats: BySide<Seat>,
    pub(super) progress: Progress,
    pub(super) pencils: BySide<Pencil>,
    pub(super) hinted: bool,
    /// Whether the finished game has reached the record.
    pub filed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Progress {
    Deploying(BySide<FleetStatus>),
    /// A live game, from the player's deploying until the other fleet has been revealed and checked.
    /// The other seat holds it.
    Blind,
    Playing {
        game: Box<Game>,
        /// In a challenge, the player's own fleet, which goes into the reply.
        unhunted: Option<Fleet>,
    },
}

/// One side's fleet before the battle.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum FleetStatus {
    Arranging(Deployment),
    /// It will come from the worker, or from a friend.
    Awaited,
    Ready(Fleet),
}

impl Session {
    pub fn slot(&self) -> Slot {
        match self.occasion {
            Occasion::Single | Occasion::Series(_) => Slot::Current,
            Occasion::Daily { daily, .. } => Slot::Daily(daily),
            Occasion::Challenge(invitation) => Slot::Duel(invitation),
            Occasion::Invitation { .. } | Occasion::Duel => Slot::Duel(self.id),
            Occasion::Live { .. } => Slot::Live(self.id),
        }
    }

    pub fn occasion(&self) -> Occasion {
        self.occasion
    }

    pub fn against(&self) -> Against {
        match (self.computer(), self.occasion) {
            (Some(computer), _) => Against::Computer(computer.level),
            (_, Occasion::Daily { .. }) => Against::Daily,
            (_, Occasion::Challenge(_)) => Against::Challenge,
            (_, Occasion::Invitation { .. } | Occasion::Duel) => Against::Duel,
            (_, Occasion::Live { .. }) => Against::Live,
            (_, Occasion::Single | Occasion::Series(_)) => Against::Friend,
        }
    }

    pub fn computer(&self) -> Option<&Computer> {
        match &self.seats[Side::Two] {
            Seat::Engine(computer) => Some(computer),
            _ => None,
        }
    }

    /// Whether two players share this device.
    pub fn is_shared(&self) -> bool {
        self.seats[Side::Two].is_here()
    }

    /// The series that another game between these two players would continue.
    pub fn series_for(&self, names: &BySide<Name>) -> Option<Series> {
        let Occasion::Series(series) = self.occasion else { return None };
        let outcome = self.battle().and_then(Battle::outcome);
        (self.seats.as_ref().map(Seat::name) == *names)
            .then(|| outcome.map_or(series, |outcome| series.after(outcome.winner)))
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.progress {
            Progress::Deploying(_) => None,
            Progress::Blind => self.live().map(Match::battle),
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
        match self.occasion {
            _ if self.is_draft() => false,
            Occasion::Invitation { .. } | Occasion::Challenge(_) => true,
            Occasion::Live { is_seen, .. } => !is_seen,
            Occasion::Daily { .. } => !self.is_over() && !self.is_untouched(),
            _ => !self.is_over(),
        }
    }

    /// Whether it is an invitation that the player opened, and left as they found it.
    pub fn is_draft(&self) -> bool {
        let is_invitation = matches!(self.occasion, Occasion::Invitation { .. })
            || self.live().is_some_and(|game| !game.needs_relays());
        is_invitation && self.is_untouched()
    }

    /// Whether it has only been looked at.
    pub fn is_untouched(&self) -> bool {
        match (&self.progress, self.occasion) {
            (Progress::Deploying(_), Occasion::Series(series))
                if series.score != BySide::default() =>
            {
                false
            }
            (Progress::Deploying(_), _) => {
                self.deployment(Side::One).is_some_and(Deployment::is_untouched)
            }
            (Progress::Playing { game, .. }, Occasion::Daily { .. }) => {
                game.battle().volleys().is_empty() && !self.is_over()
            }
            (Progress::Blind | Progress::Playing { .. }, _) => false,
        }
    }

    pub(super) fn game(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Deploying(_) | Progress::Blind => None,
            Progress::Playing { game, .. } => Some(game),
        }
    }

    pub(super) fn deployment(&self, side: Side) -> Option<&Deployment> {
        match self.fleet_status(side)? {
            FleetStatus::Arranging(deployment) => Some(deployment),
            FleetStatus::Awaited | FleetStatus::Ready(_) => None,
        }
    }

    /// The fleet that the side has deployed, if it has.
    pub(super) fn fleet(&self, side: Side) -> Option<&Fleet> {
        match (&self.progress, self.fleet_status(side)) {
            (Progress::Playing { game, unhunted }, _) => game.fleet(side).or(unhunted.as_ref()),
            (Progress::Blind, _) => self.live()?.fleet().filter(|_| side == Side::One),
            (_, Some(FleetStatus::Ready(fleet))) => Some(fleet),
            _ => None,
        }
    }

    fn fleet_status(&self, side: Side) -> Option<&FleetStatus> {
        match &self.progress {
            Progress::Deploying(fleets) => Some(&fleets[side]),
            Progress::Blind | Progress::Playing { .. } => None,
        }
    }
}
