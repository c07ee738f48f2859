//! One side of one game.

mod hearing;
mod moves;
mod replay;
mod saving;
mod standing;

use battleship_core::{Battle, Fleet, Game, Rules, Side, Square};
use serde::{Deserialize, Serialize};

use crate::{
    Invite, PublicKey, Random, channel,
    log::{Log, Phrase},
};
pub use standing::{Foul, Standing};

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
    /// Whether a relay has since shown that nothing was said for a day.
    pub is_silent: bool,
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

impl Match {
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
            is_silent: false,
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

    /// Whether the other player has asked for another game, and this one has yet to.
    pub fn is_offered_rematch(&self) -> bool {
        self.state.theirs.wants_rematch && !self.state.ours.wants_rematch
    }

    /// The whole game, once it is [`Standing::Verified`].
    pub fn game(&self) -> Option<Game> {
        self.refereed().ok().filter(|_| self.standing() == Standing::Verified)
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
