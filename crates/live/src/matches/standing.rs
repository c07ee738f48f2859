//! Where a game has got to, as its player is told.

use battleship_core::{Phase, Side, Square};
use serde::{Deserialize, Serialize};

use super::{Claim, Match, State, Verdict};
use crate::{log::Exit, nostr};

/// What the other side was caught at. It loses them the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    /// Its answer to a shot at that square was false, or was changed later.
    FalseAnswer(Square),
    /// No fleet could have given all its answers.
    ImpossibleAnswers,
    /// Its move of that number, from one, was out of turn or against the rules.
    IllegalShot(usize),
    /// It took back something that it had said: perhaps its move of that number, from one.
    Rewrote(Option<usize>),
    /// The fleet that it revealed is not the one that it began with.
    MovedFleet,
    /// The fleet that it revealed breaks the rules.
    IllegalFleet,
    /// It signed something that is no log.
    Junk,
    // Saves hold a variant's place, so a new one goes last.
    /// Its count for the sonar at that square was false, or was changed later.
    FalseCount(Square),
    /// It owned to the hit at that square, but named another ship than the one struck.
    FalseName(Square),
    /// Its move of that number, from one, used a weapon that was not loaded.
    NotLoaded(usize),
}

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The player has yet to deploy.
    Deploying,
    /// The host has deployed, and has no guest.
    Inviting,
    /// The player has deployed, and the other has not.
    AwaitingFleet,
    /// The player may fire.
    OurTurn,
    /// The player has called a move, which the other device has yet to answer.
    AwaitingAnswer,
    /// The other player may fire.
    TheirTurn,
    /// It is over, but the other fleet has not been revealed.
    Unchecked,
    /// It is over, and the other fleet bears out every answer.
    Verified,
    /// It is over, and the player has won.
    Foul(Foul),
    /// That side stopped it in a way that counts for neither.
    CalledOff(Side),
    /// Someone else is playing it, or this player in another browser.
    SeatTaken,
}

impl Standing {
    /// Whether it is waiting for the player.
    pub fn is_due(self) -> bool {
        matches!(self, Self::Deploying | Self::OurTurn)
    }
}

impl Match {
    /// How long the other side must be silent before a game can be put away.
    pub const SILENCE_SECONDS: u32 = 24 * 60 * 60;

    /// How long the other fleet is listened for. The other side can fetch our last log for as long
    /// as relays keep an event, and their reveal is then kept for as long again.
    pub const REVEAL_SECONDS: u32 = 2 * nostr::KEPT_SECONDS;

    /// To be called while [`RelayPool::is_up_to_date`](crate::RelayPool::is_up_to_date). The clock
    /// alone cannot tell silence from a move that has yet to be fetched.
    pub fn note_quiet(&mut self, now: u32) {
        let waited = now.saturating_sub(self.state.moved_at);
        self.state.is_silent = self.state.is_delivered && waited >= Self::SILENCE_SECONDS;
    }

    /// When either side last moved, in seconds since 1970.
    pub fn moved_at(&self) -> u32 {
        self.state.moved_at
    }

    /// Whether neither side has moved for a day.
    pub fn is_silent(&self) -> bool {
        self.state.is_silent && self.state.is_delivered
    }

    /// Whether it is the other side that has left it so long.
    pub fn may_put_away(&self) -> bool {
        self.is_silent() && self.is_under_way() && !self.standing().is_due()
    }

    /// Whether its result will not change. A loss is settled only by the other fleet, which may yet
    /// show a foul. A win stands either way, so it waits for that fleet for only a day.
    pub fn is_settled(&self) -> bool {
        match self.standing() {
            Standing::Verified | Standing::Foul(_) | Standing::SeatTaken => true,
            Standing::CalledOff(_) => !self.needs_relays(),
            Standing::Unchecked => {
                self.is_silent() && self.battle.outcome().is_some_and(|it| it.winner == Side::One)
            }
            _ => false,
        }
    }

    /// Whether there is anything that the player is waiting to send or to receive.
    pub fn needs_relays(&self) -> bool {
        match self.standing() {
            Standing::Foul(_) | Standing::SeatTaken => false,
            Standing::Verified | Standing::CalledOff(_) => {
                !self.state.is_delivered && self.is_known()
            }
            Standing::Unchecked => !self.is_silent(),
            _ => self.is_known(),
        }
    }

    /// Whether a game that has ended should stay in the pool, for the other fleet.
    pub fn may_bring_fleet(&self, now: u32) -> bool {
        self.standing() == Standing::Unchecked
            && now.saturating_sub(self.state.moved_at) < Self::REVEAL_SECONDS
    }

    /// Whether the relays have had all that the player has done.
    pub fn is_delivered(&self) -> bool {
        self.state.is_delivered
    }

    /// Whether the other side is known to have fixed its fleet. No move is sent until it has.
    pub fn has_their_commitment(&self) -> bool {
        self.state.theirs.commitment.is_some()
    }

    /// Whether anyone else can know of it. A host gets the invite only once they have deployed.
    fn is_known(&self) -> bool {
        self.state.fleet.is_some() || self.peer().is_some()
    }

    /// Where it has got to.
    pub fn standing(&self) -> Standing {
        let State { verdict, fleet, theirs, claim, public_key, .. } = &self.state;
        let is_taken = theirs.guest.map_or(*claim == Claim::Withheld, |guest| guest != *public_key);
        let quitter =
            Side::BOTH.into_iter().find(|&side| self.log_of(side).exit == Some(Exit::CalledOff));
        match (verdict, self.battle.phase(), quitter) {
            (Some(Verdict::Verified), ..) => Standing::Verified,
            (Some(Verdict::Foul(foul)), ..) => Standing::Foul(*foul),
            (Some(Verdict::Forked), ..) => Standing::SeatTaken,
            _ if is_taken && !self.is_host() => Standing::SeatTaken,
            (_, Phase::Over(_), _) => Standing::Unchecked,
            (.., Some(side)) => Standing::CalledOff(side),
            _ if fleet.is_none() => Standing::Deploying,
            _ if self.peer().is_none() => Standing::Inviting,
            _ if self.unanswered_call().is_some() => Standing::AwaitingAnswer,
            (_, Phase::Turn(Side::One), _) if !self.is_behind() => Standing::OurTurn,
            (_, Phase::Turn(Side::One), _) => Standing::AwaitingAnswer,
            _ if theirs.commitment.is_none() => Standing::AwaitingFleet,
            _ => Standing::TheirTurn,
        }
    }

    /// Whether there are still moves to be made in it.
    pub fn is_under_way(&self) -> bool {
        use Standing::*;
        !matches!(self.standing(), Unchecked | Verified | Foul(_) | CalledOff(_) | SeatTaken)
    }
}
