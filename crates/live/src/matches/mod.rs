//! One side of one game.

mod moves;
mod receiving;
mod rematch;
mod replay;
mod saving;
mod standing;

use battleship_core::{Battle, Fleet, Game, Move, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{
    Invite, Protocol, PublicKey, Random, channel, id_of,
    log::{Additions, Log, Phrase},
    move_bytes,
};
pub use rematch::Rematch;
pub use standing::{Foul, Standing};

/// How a player appears to the other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player<'a> {
    /// It may be empty.
    pub name: &'a str,
    /// The client gives the number its meaning. Protocol 1 does not send it.
    pub avatar: u8,
    /// How their fleet is painted. The same holds for these numbers.
    pub livery: [u8; 2],
}

/// The player at this device is [`Side::One`]. It never holds the other fleet until the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(crate) state: State,
    /// The moves that have been both called and answered.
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
    /// A call that is kept out of the log until this save is known to be the latest.
    #[serde(skip)]
    pub held_call: Option<Vec<u8>>,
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
    /// The player has not accepted the invite, and only watches.
    Watching,
}

impl Match {
    /// A new game, with a new invite.
    pub fn host(rules: Rules, player: Player, now: u32, random: Random) -> Self {
        let keys = channel::new_keys(random);
        let invite = Invite {
            secret: half(random()),
            host: keys.1,
            rules,
            name: player.name.to_owned(),
            protocol: Protocol::Two,
            avatar: Some(player.avatar),
        };
        let logs = [player.first_log(invite.protocol), Log::default()];
        Self::opening(State::new(invite, keys, logs, now, random))
    }

    /// The first game of someone else's invite.
    pub fn join(invite: Invite, player: Player, now: u32, random: Random) -> Self {
        let logs =
            [player.first_log(invite.protocol), blank_log(&invite.name, invite.avatar, None)];
        Self::opening(State::new(invite, channel::new_keys(random), logs, now, random))
    }

    /// A look at someone else's invite, for which nothing is ever published. Its standing becomes
    /// [`Standing::SeatTaken`] or [`Standing::CalledOff`] if the invite is of no more use. It is
    /// not for saving or playing: to accept, call [`Match::join`].
    pub fn watch(invite: Invite, random: Random) -> Self {
        let mut game = Self::join(invite, Player::default(), 0, random);
        game.state.claim = Claim::Watching;
        game
    }

    /// The guest fires first, and then the first shot alternates.
    fn opening(state: State) -> Self {
        let is_host = state.public_key == state.invite.host;
        let first = if is_host == (state.round % 2 == 1) { Side::One } else { Side::Two };
        Self { battle: Battle::new(state.invite.rules, first), state }
    }

    /// Tells this side of this game from every other.
    pub fn id(&self) -> u64 {
        id_of(&self.state.public_key).wrapping_add(self.state.round.into())
    }

    /// What the host sends.
    pub fn invite(&self) -> &Invite {
        &self.state.invite
    }

    /// A document that holds its save must have a version that only builds with this protocol accept.
    pub fn protocol(&self) -> Protocol {
        self.state.invite.protocol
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

    /// The avatar that a side chose, which may be any number. Protocol 1 has none.
    pub fn avatar(&self, side: Side) -> Option<u8> {
        self.log_of(side).added.avatar
    }

    /// How a side's fleet is painted, which may be any numbers. It is known from their first log.
    pub fn livery(&self, side: Side) -> Option<[u8; 2]> {
        self.log_of(side).added.livery
    }

    /// The player's own.
    pub fn fleet(&self) -> Option<&Fleet> {
        self.state.fleet.as_ref()
    }

    /// All that has been answered.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The move that is waiting for its answer, if there is one.
    pub fn called(&self) -> Option<Move> {
        self.unanswered_call().and_then(|call| self.read_move(call))
    }

    /// How many phrases that side has said, and the last of them.
    pub fn said(&self, side: Side) -> Option<(u32, Phrase)> {
        self.log_of(side).said
    }

    /// The whole game, once it is [`Standing::Verified`].
    pub fn game(&self) -> Option<Game> {
        (self.standing() == Standing::Verified).then(|| self.refereed().ok()).flatten()
    }

    /// Whether the player made the invite.
    pub fn is_host(&self) -> bool {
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

    fn unanswered_call(&self) -> Option<&Vec<u8>> {
        let answered = self.battle.moves().iter().filter(|it| it.side == Side::One).count();
        let call = self.state.ours.calls.get(answered).or(self.state.held_call.as_ref());
        call.filter(|_| self.battle.outcome().is_none())
    }

    fn read_move(&self, call: &[u8]) -> Option<Move> {
        move_bytes::read_move(self.battle.setup().grid(), call)
    }
}

impl State {
    fn new(
        invite: Invite,
        (secret_key, public_key): ([u8; 32], PublicKey),
        [ours, theirs]: [Log; 2],
        now: u32,
        random: Random,
    ) -> Self {
        Self {
            invite,
            round: 0,
            secret_key,
            public_key,
            salt: half(random()),
            fleet: None,
            ours,
            theirs,
            verdict: None,
            is_delivered: false,
            claim: Claim::Unsent,
            moved_at: now,
            is_silent: false,
            held_call: None,
        }
    }
}

impl Player<'_> {
    fn first_log(self, protocol: Protocol) -> Log {
        match protocol {
            Protocol::One => blank_log(self.name, None, None),
            Protocol::Two => blank_log(self.name, Some(self.avatar), Some(self.livery)),
        }
    }
}

fn blank_log(name: &str, avatar: Option<u8>, livery: Option<[u8; 2]>) -> Log {
    let added = Additions { avatar, livery, ..Additions::default() };
    Log { name: name.to_owned(), added, ..Log::default() }
}

fn half(bytes: [u8; 32]) -> [u8; 16] {
    *bytes.first_chunk().expect("it is twice as long")
}
