//! The log that a match publishes, and what it makes of the logs that the relays bring.

use battleship_core::Side;

use super::{
    Claim, Foul, Match, Standing, State, Verdict,
    replay::{false_answer, record_of},
};
use crate::{
    PublicKey, SignedLog, channel,
    log::{Conflict, Exit, Log, Reveal},
};

impl Match {
    /// What the other side is to be told. `None` if it is to be told nothing.
    pub(crate) fn log(&self) -> Option<Log> {
        let is_mute = self.state.claim == Claim::Watching
            || matches!(self.standing(), Standing::Foul(_) | Standing::SeatTaken);
        (!is_mute).then(|| self.own_log())
    }

    fn own_log(&self) -> Log {
        let State { fleet, salt, ours, theirs, public_key, .. } = &self.state;
        let reveal = fleet.as_ref().map(|fleet| Reveal { fleet: record_of(fleet), salt: *salt });
        let mut log = ours.clone();
        log.commitment = reveal.as_ref().map(|it| channel::commitment(&self.state, public_key, it));
        log.reveal = reveal.filter(|_| self.battle.outcome().is_some());
        // Were they to learn of a shot before they had deployed, they could keep clear of it.
        if theirs.commitment.is_none() {
            log.calls.clear();
        }
        log
    }

    /// Whether [`Match::receive`] would learn anything from it. `ours` is [`Match::log`], which the
    /// caller keeps so that this costs only comparisons.
    pub(crate) fn is_news(&self, signed: &SignedLog, ours: Option<&Log>) -> bool {
        let State { verdict, claim, theirs, is_delivered, held_call, .. } = &self.state;
        let is_from_peer = self.peer() == Some(signed.author);
        match (&signed.log, verdict) {
            (_, Some(Verdict::Foul(_) | Verdict::Forked)) => false,
            (None, _) => is_from_peer && verdict.is_none(),
            (Some(log), _) if signed.author == self.state.public_key => {
                let is_receipt = !is_delivered && held_call.is_none() && ours == Some(log);
                *claim != Claim::Sent || is_receipt || ours.is_some_and(|it| !it.may_follow(log))
            }
            (Some(log), None) if is_from_peer => !theirs.contains(log),
            (Some(log), Some(Verdict::Verified)) if is_from_peer => {
                !theirs.contains_messages_of(log)
            }
            (Some(log), _) => self.is_claim_on_seat(log),
        }
    }

    /// Takes in a log for this game, and answers any move in it. `now` is in seconds since 1970.
    pub fn receive(&mut self, signed: &SignedLog, now: u32) {
        let (ours, theirs) = (self.own_log(), self.state.theirs.clone());
        let calls_before = self.state.ours.calls.len();
        let is_own = signed.author == self.state.public_key;
        let is_from_peer = self.peer() == Some(signed.author);
        let merged = match (&signed.log, self.state.verdict) {
            (_, Some(Verdict::Foul(_) | Verdict::Forked)) => return,
            (Some(log), _) if is_own => {
                self.merge_own(&ours, log);
                Ok(())
            }
            (Some(log), _) if is_from_peer => self.merge_theirs(log),
            (Some(log), _) => self.merge_stranger(signed.author, log),
            (None, _) if is_from_peer => Err(Foul::Junk),
            (None, _) => return,
        };
        if self.state.verdict.is_none() {
            self.state.verdict = merged.and_then(|()| self.judge()).unwrap_or_else(|foul| {
                self.forfeit(Side::Two);
                Some(Verdict::Foul(foul))
            });
        }
        // Either log may show that this turn was already played, from a later save.
        if self.state.ours.calls.len() > calls_before || self.is_behind() || !self.is_under_way() {
            self.state.held_call = None;
        }
        self.accept_crossed_offers();

        let latest = self.own_log();
        let is_served =
            is_own && signed.log.as_ref() == Some(&latest) && self.state.held_call.is_none();
        let is_delivered = is_served || self.state.is_delivered && latest == ours;
        if is_delivered != self.state.is_delivered || self.state.theirs != theirs {
            (self.state.moved_at, self.state.is_silent) = (now, false);
        }
        self.state.is_delivered = is_delivered;
    }

    /// Our own log has come back, perhaps from a tab or a browser that had got further.
    fn merge_own(&mut self, ours: &Log, served: &Log) {
        let mut local = Log { calls: self.state.ours.calls.clone(), ..ours.clone() };
        // What an old save answered or did after the published end was never sent.
        if served.is_final() {
            local.answers.truncate(served.answers.len());
            local.exit = served.exit;
        }
        match local.joined(served) {
            Ok(joined) if joined.commitment == ours.commitment => {
                let old = &self.state.ours;
                if (&joined.calls, &joined.answers, joined.exit)
                    != (&old.calls, &old.answers, old.exit)
                {
                    self.state.verdict = None;
                }
                self.state.ours = Log { commitment: None, reveal: None, ..joined };
                self.state.claim = Claim::Sent;
            }
            _ => _ = self.state.verdict.get_or_insert(Verdict::Forked),
        }
    }

    fn merge_theirs(&mut self, log: &Log) -> Result<(), Foul> {
        let State { ours, theirs, verdict, .. } = &self.state;
        let mut joined = theirs.joined(log).map_err(|conflict| match conflict {
            Conflict::Call(number) => Foul::Rewrote(Some(number + 1)),
            Conflict::Answer(number) => {
                let action = ours.calls.get(number).and_then(|call| self.read_move(call));
                action.map_or(Foul::Rewrote(None), |action| false_answer(&action, None))
            }
            Conflict::Other => Foul::Rewrote(None),
        })?;
        if verdict.is_some() {
            let Log { said, wants_rematch, added, .. } = joined;
            joined = Log { said, wants_rematch, added, ..theirs.clone() };
        }
        // An invite may have cut the name short.
        if log.name.starts_with(&joined.name) {
            joined.name.clone_from(&log.name);
        }
        self.state.theirs = joined;
        Ok(())
    }

    /// Someone else has the invite. A host seats the first whose log arrives.
    fn merge_stranger(&mut self, author: PublicKey, log: &Log) -> Result<(), Foul> {
        if !self.is_claim_on_seat(log) {
            Ok(())
        } else if self.is_host() {
            self.state.ours.guest = Some(author);
            self.merge_theirs(log)
        } else {
            self.state.claim = Claim::Withheld;
            Ok(())
        }
    }

    /// Whether a stranger's log takes a seat that this side still counted as free.
    fn is_claim_on_seat(&self, log: &Log) -> bool {
        let is_free = if self.is_host() {
            self.standing() == Standing::Inviting
        } else {
            matches!(self.state.claim, Claim::Unsent | Claim::Watching)
        };
        is_free && log.exit != Some(Exit::CalledOff)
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
