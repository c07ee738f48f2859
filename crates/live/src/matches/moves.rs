//! What the player can do. Each move says whether it was in order; one that was not changes nothing.

use battleship_core::{Fleet, Side, Square};

use super::{Match, Standing};
use crate::log::{Exit, Log, Phrase};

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

    /// Calls a volley. It joins the battle when its answer comes.
    pub fn fire(&mut self, squares: &[Square]) -> bool {
        let grid = self.battle.setup().grid();
        let call = squares.iter().map(|&square| grid.index(square) as u8);
        self.standing() == Standing::OurTurn
            && self.battle.check(squares).is_ok()
            && self.tell(|log| log.calls.push(call.collect()))
    }

    /// Loses the game. Until both have deployed there is none to lose, and it is only called off.
    pub fn give_up(&mut self) -> bool {
        if self.state.fleet.is_none() || self.state.theirs.commitment.is_none() {
            return self.call_off();
        }
        self.is_under_way()
            && self.tell(|log| log.exit = Some(Exit::GaveUp))
            && self.battle.surrender(Side::One).is_ok()
    }

    /// Stops a game in which the other side has been silent for a day.
    pub fn put_away(&mut self) -> bool {
        self.may_put_away() && self.call_off()
    }

    /// Says a phrase.
    pub fn say(&mut self, phrase: Phrase) -> bool {
        let count = self.state.ours.said.map_or(1, |(count, _)| count.saturating_add(1));
        self.tell(|log| log.said = Some((count, phrase)))
    }

    fn call_off(&mut self) -> bool {
        self.is_under_way() && self.tell(|log| log.exit = Some(Exit::CalledOff))
    }

    pub(super) fn tell(&mut self, change: impl FnOnce(&mut Log)) -> bool {
        change(&mut self.state.ours);
        self.state.is_delivered = false;
        true
    }
}
