//! What a match says to the relays, and what it makes of what they bring.

use battleship_core::Side;

use super::{Claim, Foul, Match, Standing, State, Verdict, replay::record_of};
use crate::{
    Letter, PublicKey, channel,
    log::{Conflict, Exit, Log, Reveal},
};

impl Match {
    /// What the other side is to be told. `None` if it is to be told nothing more.
    pub(crate) fn log(&self) -> Option<Log> {
        let is_mute = matches!(self.standing(), Standing::Foul(_) | Standing::SeatTaken);
        (!is_mute).then(|| self.own_log())
    }

    fn own_log(&self) -> Log {
        let State { fleet, salt, ours, theirs, public_key, .. } = &self.state;
        let reveal = fleet.as_ref().map(|fleet| Reveal { fleet: record_of(fleet), salt: *salt });
        Log {
            commitment: reveal.as_ref().map(|it| channel::commitment(&self.state, public_key, it)),
            // Were they to hear a shot before they had deployed, they could keep clear of it.
            calls: if theirs.commitment.is_some() { ours.calls.clone() } else { Vec::new() },
            reveal: reveal.filter(|_| self.battle.outcome().is_some()),
            ..ours.clone()
        }
    }

    /// Takes in a letter for this game, and answers any shot in it. `now` is in seconds since 1970.
    pub fn receive(&mut self, letter: &Letter, now: u32) {
        let (ours, theirs) = (self.own_log(), self.state.theirs.clone());
        let is_own = letter.author == self.state.public_key;
        let heard = match (&letter.log, self.state.verdict) {
            (_, Some(Verdict::Foul(_) | Verdict::Forked)) => return,
            (Some(log), _) if is_own => self.catch_up(&ours, log),
            (Some(log), _) if self.peer() == Some(letter.author) => self.hear(log),
            (Some(log), _) => self.meet(letter.author, log),
            (None, _) if self.peer() == Some(letter.author) => Err(Foul::Junk),
            (None, _) => return,
        };
        if self.state.verdict.is_none() {
            self.state.verdict = heard.and_then(|()| self.judge()).unwrap_or_else(|foul| {
                self.battle.surrender(Side::Two).ok();
                Some(Verdict::Foul(foul))
            });
        }
        let latest = self.own_log();
        let is_served = is_own && letter.log.as_ref() == Some(&latest);
        let is_delivered = is_served || self.state.is_delivered && latest == ours;
        if is_delivered != self.state.is_delivered || self.state.theirs != theirs {
            (self.state.moved_at, self.state.is_silent) = (now, false);
        }
        self.state.is_delivered = is_delivered;
    }

    /// Our own log has come back, perhaps from a tab or a browser that had got further.
    fn catch_up(&mut self, ours: &Log, served: &Log) -> Result<(), Foul> {
        let held = Log { calls: self.state.ours.calls.clone(), ..ours.clone() };
        match held.joined(served) {
            Ok(joined) if joined.commitment == ours.commitment => {
                self.state.ours = Log { commitment: None, reveal: None, ..joined };
                self.state.claim = Claim::Sent;
            }
            _ => _ = self.state.verdict.get_or_insert(Verdict::Forked),
        }
        Ok(())
    }

    fn hear(&mut self, log: &Log) -> Result<(), Foul> {
        let State { ours, theirs, verdict, .. } = &self.state;
        let mut joined = theirs.joined(log).map_err(|conflict| match conflict {
            Conflict::Call(volley) => Foul::Rewrote(Some(volley + 1)),
            Conflict::Answer(volley) => {
                let squares = ours.calls.get(volley).and_then(|call| self.squares(call));
                let square = squares.and_then(|squares| squares.first().copied());
                square.map_or(Foul::Rewrote(None), Foul::FalseAnswer)
            }
            Conflict::Other => Foul::Rewrote(None),
        })?;
        if verdict.is_some() {
            let Log { said, wants_rematch, .. } = joined;
            joined = Log { said, wants_rematch, ..theirs.clone() };
        }
        // An invite may have cut the name short.
        if log.name.starts_with(&joined.name) {
            joined.name.clone_from(&log.name);
        }
        self.state.theirs = joined;
        Ok(())
    }

    /// Someone else has the invite. A host seats the first that it hears.
    fn meet(&mut self, author: PublicKey, log: &Log) -> Result<(), Foul> {
        match self.standing() {
            _ if log.exit == Some(Exit::CalledOff) => {}
            Standing::Inviting => {
                self.state.ours.guest = Some(author);
                return self.hear(log);
            }
            _ if !self.is_host() && self.state.claim == Claim::Unsent => {
                self.state.claim = Claim::Withheld;
            }
            _ => {}
        }
        Ok(())
    }

    fn judge(&mut self) -> Result<Option<Verdict>, Foul> {
        // The host's log is then about a game with someone else.
        if self.standing() == Standing::SeatTaken {
            return Ok(None);
        }
        let Log { commitment, calls, answers, reveal, .. } = &self.state.theirs;
        if commitment.is_none() && !(calls.is_empty() && answers.is_empty() && reveal.is_none()) {
            return Err(Foul::Junk);
        }
        self.replay()?;
        self.answer()?;
        let theirs = &self.state.theirs;
        let is_whole = !self.is_behind() && self.state.fleet.is_some();
        let (Some(reveal), Some(peer), Standing::Unchecked, true) =
            (&theirs.reveal, self.peer(), self.standing(), is_whole)
        else {
            return Ok(None);
        };
        if theirs.commitment != Some(channel::commitment(&self.state, &peer, reveal)) {
            return Err(Foul::MovedFleet);
        }
        self.refereed().map(|_| Some(Verdict::Verified))
    }
}
