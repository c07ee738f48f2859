//! One side of one game, and what its player can do.

mod hearing;
mod replay;
mod saving;

use battleship_core::{Battle, Fleet, Game, Phase, Rules, Side, Square};
use serde::{Deserialize, Serialize};

use crate::{
    Invite, PublicKey, Random, channel,
    log::{Exit, Log, Phrase},
};

/// The player at this device is [`Side::One`]. It never holds the other fleet until the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(crate) state: State,
    /// The volleys that have been both called and answered.
    battle: Battle,
}

/// All that is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub invite: Invite,
    /// How many games the two have played from this invite before this one.
    pub round: u32,
    pub secret_key: [u8; 32],
    pub public_key: PublicKey,
    pub salt: [u8; 16],
    #[serde(with = "saving::fleet_as_record")]
    pub fleet: Option<Fleet>,
    /// Without its commitment and reveal, which [`Match::log`] adds.
    pub ours: Log,
    pub theirs: Log,
    pub verdict: Option<Verdict>,
    /// Whether a relay has served back our log as it now stands.
    pub is_delivered: bool,
    pub claim: Claim,
    /// When either log last grew, in seconds since 1970.
    pub moved_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Verified,
    Foul(Foul),
    /// Our own key has played this game otherwise, from a copy of the save.
    Forked,
}

/// How a guest stands until the host has answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Claim {
    Unsent,
    Sent,
    /// Another guest was there first, so ours is not sent.
    Withheld,
}

/// What the other side was caught at. It loses them the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    /// Its answer to a shot at that square was false, or was changed later.
    FalseAnswer(Square),
    /// No fleet could have given all its answers.
    ImpossibleAnswers,
    /// Its volley of that number, from one, was out of turn or against the rules.
    IllegalShot(usize),
    /// It took back something that it had said: perhaps its volley of that number, from one.
    Rewrote(Option<usize>),
    /// The fleet that it revealed is not the one that it began with.
    MovedFleet,
    /// The fleet that it revealed breaks the rules.
    IllegalFleet,
    /// It signed something that is no log.
    Junk,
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
    /// The player has called a volley, which the other device has yet to answer.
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

impl Match {
    /// How long the other side must be silent before a game can be put away.
    pub const SILENCE_SECONDS: u32 = 24 * 60 * 60;

    /// A new game, with a new invite.
    pub fn host(rules: Rules, name: &str, now: u32, random: Random) -> Self {
        let keys = channel::new_keys(random);
        let invite = Invite { secret: half(random()), host: keys.1, rules, name: name.to_owned() };
        Self::new(invite, keys, name, now, random)
    }

    /// The first game of someone else's invite.
    pub fn join(invite: Invite, name: &str, now: u32, random: Random) -> Self {
        let theirs = Log { name: invite.name.clone(), ..Log::default() };
        let mut game = Self::new(invite, channel::new_keys(random), name, now, random);
        game.state.theirs = theirs;
        game
    }

    /// Asks for another game, and gives it. Both sides come to the same one, whoever asks first.
    pub fn rematch(&mut self, now: u32, random: Random) -> Self {
        self.tell(|log| log.wants_rematch = true);
        let State { invite, secret_key, public_key, ours, theirs, round, .. } = &self.state;
        let mut next = Self::new(invite.clone(), (*secret_key, *public_key), "", now, random).state;
        let seated = |log: &Log| Log { name: log.name.clone(), guest: log.guest, ..Log::default() };
        (next.round, next.ours, next.theirs) = (round + 1, seated(ours), seated(theirs));
        Self::opening(next)
    }

    fn new(
        invite: Invite,
        keys: ([u8; 32], PublicKey),
        name: &str,
        now: u32,
        random: Random,
    ) -> Self {
        Self::opening(State {
            invite,
            round: 0,
            secret_key: keys.0,
            public_key: keys.1,
            salt: half(random()),
            fleet: None,
            ours: Log { name: name.to_owned(), ..Log::default() },
            theirs: Log::default(),
            verdict: None,
            is_delivered: false,
            claim: Claim::Unsent,
            moved_at: now,
        })
    }

    /// The guest fires first, and then the first shot alternates.
    fn opening(state: State) -> Self {
        let is_host = state.public_key == state.invite.host;
        let first = if is_host == (state.round % 2 == 1) { Side::One } else { Side::Two };
        Self { battle: Battle::new(state.invite.rules, first), state }
    }

    /// Tells this side of this game from every other.
    pub fn id(&self) -> u64 {
        let start = self.state.public_key.first_chunk().expect("a key is longer than an id");
        u64::from_be_bytes(*start).wrapping_add(self.state.round.into())
    }

    /// What the host sends.
    pub fn invite(&self) -> &Invite {
        &self.state.invite
    }

    /// Whether it was begun from that invite, or is a rematch of one that was.
    pub fn is_from(&self, invite: &Invite) -> bool {
        self.state.invite.secret == invite.secret
    }

    /// How many games the two played from this invite before this one.
    pub fn round(&self) -> u32 {
        self.state.round
    }

    /// The other player's name, as they gave it. It has not been checked in any way.
    pub fn their_name(&self) -> &str {
        &self.state.theirs.name
    }

    /// The player's own.
    pub fn fleet(&self) -> Option<&Fleet> {
        self.state.fleet.as_ref()
    }

    /// All that has been answered.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The volley that is waiting for its answer, if there is one.
    pub fn called(&self) -> Vec<Square> {
        let call = self.state.ours.calls.get(self.volleys_by(Side::One));
        let call = call.filter(|_| self.battle.outcome().is_none());
        call.and_then(|call| self.squares(call)).unwrap_or_default()
    }

    /// How many phrases that side has said, and the last of them.
    pub fn said(&self, side: Side) -> Option<(u32, Phrase)> {
        self.log_of(side).said
    }

    /// Whether the other player has asked for another game.
    pub fn is_offered_rematch(&self) -> bool {
        self.state.theirs.wants_rematch
    }

    /// Whether neither side has moved for a day.
    pub fn is_silent(&self, now: u32) -> bool {
        now.saturating_sub(self.state.moved_at) >= Self::SILENCE_SECONDS
    }

    /// Whether there is anything that the player is waiting to send or to hear.
    pub fn needs_relays(&self) -> bool {
        match self.standing() {
            Standing::Foul(_) | Standing::SeatTaken => false,
            Standing::Verified | Standing::CalledOff(_) => {
                !self.state.is_delivered && self.is_known()
            }
            _ => self.is_known(),
        }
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
            _ if !self.called().is_empty() => Standing::AwaitingAnswer,
            (_, Phase::Turn(Side::One), _) if !self.is_behind() => Standing::OurTurn,
            (_, Phase::Turn(Side::One), _) => Standing::AwaitingAnswer,
            _ if theirs.commitment.is_none() => Standing::AwaitingFleet,
            _ => Standing::TheirTurn,
        }
    }

    /// The whole game, once it is [`Standing::Verified`].
    pub fn game(&self) -> Option<Game> {
        self.refereed().ok().filter(|_| self.standing() == Standing::Verified)
    }

    /// This and the other moves say whether they were in order. One that was not changes nothing.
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
    pub fn put_away(&mut self, now: u32) -> bool {
        self.is_silent(now) && self.standing() != Standing::OurTurn && self.call_off()
    }

    /// Says a phrase.
    pub fn say(&mut self, phrase: Phrase) -> bool {
        let count = self.state.ours.said.map_or(1, |(count, _)| count.saturating_add(1));
        self.tell(|log| log.said = Some((count, phrase)))
    }

    /// Whether there are still moves to be made in it.
    pub fn is_under_way(&self) -> bool {
        use Standing::*;
        !matches!(self.standing(), Unchecked | Verified | Foul(_) | CalledOff(_) | SeatTaken)
    }

    fn call_off(&mut self) -> bool {
        self.is_under_way() && self.tell(|log| log.exit = Some(Exit::CalledOff))
    }

    fn tell(&mut self, change: impl FnOnce(&mut Log)) -> bool {
        change(&mut self.state.ours);
        self.state.is_delivered = false;
        true
    }

    fn is_host(&self) -> bool {
        self.state.public_key == self.state.invite.host
    }

    /// The key of the other player, once there is one.
    pub(crate) fn peer(&self) -> Option<PublicKey> {
        if self.is_host() { self.state.ours.guest } else { Some(self.state.invite.host) }
    }

    /// Whether they have answered calls that this save lacks. A relay will bring our own log back.
    fn is_behind(&self) -> bool {
        self.state.theirs.answers.len() > self.state.ours.calls.len()
    }

    fn log_of(&self, side: Side) -> &Log {
        if side == Side::One { &self.state.ours } else { &self.state.theirs }
    }

    fn volleys_by(&self, side: Side) -> usize {
        self.battle.volleys().iter().filter(|volley| volley.shooter == side).count()
    }

    fn squares(&self, call: &[u8]) -> Option<Vec<Square>> {
        call.iter().map(|&index| self.battle.setup().grid().square_at(index.into())).collect()
    }
}

fn half(bytes: [u8; 32]) -> [u8; 16] {
    *bytes.first_chunk().expect("it is twice as long")
}
