//! What the player can do. Each move says whether it was in order; one that was not changes nothing.

use battleship_core::{Fleet, Move, Side};

use super::{Match, Standing};
use crate::{
    log::{Exit, Log, Phrase},
    move_bytes,
};

impl Match {
    /// Fixes the fleet.
    pub fn deploy(&mut self, fleet: Fleet) -> bool {
        let is_in_order =
            self.standing() == Standing::Deploying && fleet.setup() == self.battle.setup();
        if is_in_order {
            (self.state.fleet, self.state.is_delivered) = (Some(fleet), false);
        }
        is_in_order
    }

    /// Makes a move. Giving up takes effect at once; until both have deployed there is no game to
    /// lose, so it only calls the game off. Any other move is held until [`Match::release_move`],
    /// and joins the battle when its answer comes.
    pub fn play(&mut self, action: &Move) -> bool {
        if *action == Move::GiveUp {
            return self.give_up();
        }
        let is_in_order = self.standing() == Standing::OurTurn
            && self.battle.check_move(Side::One, action).is_ok();
        if is_in_order {
            let call = move_bytes::write_move(self.battle.setup().grid(), action);
            (self.state.held_call, self.state.is_delivered) = (Some(call), false);
        }
        is_in_order
    }

    /// Holds this move in place of the held one, because another tab chose it for the turn first.
    pub fn replace_held_move(&mut self, action: &Move) -> bool {
        let is_in_order = self.state.held_call.is_some()
            && *action != Move::GiveUp
            && self.battle.check_move(Side::One, action).is_ok();
        if is_in_order {
            let call = move_bytes::write_move(self.battle.setup().grid(), action);
            self.state.held_call = Some(call);
        }
        is_in_order
    }

    /// Whether [`Match::release_move`] would do anything.
    pub fn can_release_move(&self) -> bool {
        self.state.held_call.is_some() && self.state.theirs.commitment.is_some()
    }

    /// Puts the held move in the log, from which it cannot be taken back. Call it only while
    /// [`RelayPool::is_caught_up`](crate::RelayPool::is_caught_up). Until then the save may be an
    /// old one, and the move gives way to whatever was published in its place.
    pub fn release_move(&mut self) -> bool {
        let can_release = self.can_release_move();
        let call = self.state.held_call.take_if(|_| can_release);
        call.is_some_and(|call| self.change_log(|log| log.calls.push(call)))
    }

    fn give_up(&mut self) -> bool {
        if self.state.fleet.is_none() || self.state.theirs.commitment.is_none() {
            return self.exit(Exit::CalledOff);
        }
        self.exit(Exit::GaveUp) && self.battle.record_move(Side::One, &Move::GiveUp, &[]).is_ok()
    }

    /// Stops a game in which the other side has been silent for a day.
    pub fn put_away(&mut self) -> bool {
        self.may_put_away() && self.exit(Exit::CalledOff)
    }

    /// Says a phrase.
    pub fn say(&mut self, phrase: Phrase) -> bool {
        let count = self.state.ours.said.map_or(1, |(count, _)| count.saturating_add(1));
        self.change_log(|log| log.said = Some((count, phrase)))
    }

    fn exit(&mut self, exit: Exit) -> bool {
        if !self.is_under_way() {
            return false;
        }
        self.state.held_call = None;
        self.change_log(|log| log.exit = Some(exit))
    }

    pub(super) fn change_log(&mut self, change: impl FnOnce(&mut Log)) -> bool {
        change(&mut self.state.ours);
        self.state.is_delivered = false;
        true
    }
}
