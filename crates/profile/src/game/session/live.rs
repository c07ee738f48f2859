//! A session whose other side is played at another device.

use battleship_core::{BySide, Move, Side};
use battleship_live::{Match, Phrase, Random, Rematch, SignedLog, Standing};

use super::{Progress, Session, SessionKind};

#[derive(Clone, Debug, PartialEq)]
pub struct LiveGame {
    /// All that the two devices have told each other.
    pub game: Match,
    /// The games won before this one.
    pub score: BySide<u32>,
    /// Whether the player has been shown how it ended, which it can do while they are elsewhere.
    pub is_seen: bool,
    /// How many of the friend's phrases the player has been shown.
    pub phrases_read: u32,
}

/// What can happen to a live game besides the player's own moves. Times are in seconds since 1970.
#[derive(Clone, Debug)]
pub enum LiveAction {
    /// A relay has brought the friend's moves and answers, or our own from another copy of the save.
    Receive(Box<SignedLog>, u32),
    /// The save is known to be the latest, so the player's move may be sent. This is the one that
    /// was chosen first for the turn, perhaps in another tab.
    ReleaseMove(Move),
    /// The relays have nothing new.
    NoteQuiet(u32),
    Say(Phrase),
    ReadPhrases,
    SeeEnding,
    PutAway,
    OfferRematch,
    DeclineRematch,
    WithdrawRematch,
}

impl LiveGame {
    pub fn new(game: Match, score: BySide<u32>) -> Self {
        Self { game, score, is_seen: false, phrases_read: 0 }
    }

    /// Says whether anything changed.
    pub(super) fn apply(&mut self, action: LiveAction) -> bool {
        let (before, game) = (self.clone(), &mut self.game);
        match action {
            LiveAction::Receive(log, now) => game.receive(&log, now),
            LiveAction::ReleaseMove(first) => {
                game.replace_held_move(&first);
                game.release_move();
            }
            LiveAction::NoteQuiet(now) => game.note_quiet(now),
            LiveAction::Say(phrase) => _ = game.say(phrase),
            LiveAction::ReadPhrases => {
                self.phrases_read = game.said(Side::Two).map_or(0, |it| it.0);
            }
            LiveAction::SeeEnding => self.is_seen = true,
            LiveAction::PutAway => _ = game.put_away(),
            LiveAction::OfferRematch => _ = game.offer_rematch(),
            LiveAction::DeclineRematch => _ = game.decline_rematch(),
            LiveAction::WithdrawRematch => _ = game.withdraw_rematch(),
        }
        // A foul overturns any ending that the player has seen.
        let is_foul = |live: &Self| matches!(live.game.standing(), Standing::Foul(_));
        self.is_seen &= is_foul(self) == is_foul(&before);
        *self != before
    }

    /// The friend's last phrase, until the player has been shown it.
    pub fn unread_phrase(&self) -> Option<Phrase> {
        let said = self.game.said(Side::Two);
        said.filter(|&(count, _)| count > self.phrases_read).map(|(_, phrase)| phrase)
    }

    /// Whether it has an ending to show or to settle, or an offer to answer.
    pub(super) fn is_open(&self, is_archived: bool) -> bool {
        let has_offer = !matches!(self.game.rematch(), Rematch::NotOffered | Rematch::Agreed);
        let is_called_off = matches!(self.game.standing(), Standing::CalledOff(_));
        !self.is_seen || !(self.game.is_settled() || is_archived || is_called_off) || has_offer
    }
}

impl Session {
    pub fn live(&self) -> Option<&Match> {
        match &self.kind {
            SessionKind::Live(live) => Some(&live.game),
            _ => None,
        }
    }

    /// Once the other fleet has been checked, a live game is an ordinary finished one.
    pub(super) fn follow_match(&mut self) {
        let Some(live) = self.live().filter(|live| live.fleet().is_some()) else { return };
        if self.game().is_none() {
            let playing = |game| Progress::Playing { game: Box::new(game), unhunted: None };
            self.progress = live.game().map_or(Progress::Live, playing);
        }
    }

    /// Whether it has anything to send or to wait for.
    pub fn needs_relays(&self) -> bool {
        self.live().is_some_and(Match::needs_relays)
    }

    /// Who won, once that will not change.
    pub fn settled_winner(&self) -> Option<Side> {
        match self.live().map(|game| (game.standing(), game.is_settled())) {
            Some((Standing::Foul(_), _)) => Some(Side::One),
            Some((Standing::Unchecked, false) | (Standing::SeatTaken, _)) => None,
            _ => Some(self.battle()?.outcome()?.winner),
        }
    }

    pub fn has_agreed_rematch(&self) -> bool {
        self.live().is_some_and(|game| game.rematch() == Rematch::Agreed)
    }

    /// The rematch that both have agreed to, with this game's result in the score.
    pub fn next_round(&self, now: u32, random: Random) -> Option<Self> {
        let series = self.kind.series()?.after(self.settled_winner()?);
        Some(Self::between_devices(LiveGame::new(
            self.live()?.next_round(now, random)?,
            series.score,
        )))
    }
}
