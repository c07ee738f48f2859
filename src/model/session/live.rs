//! A session whose other seat is another device.

use battleship_core::Side;
use battleship_live::{Match, Random, Standing};

use super::{Progress, Session};
use crate::model::{occasion::Occasion, seat::Seat};

impl Session {
    pub fn live(&self) -> Option<&Match> {
        match &self.seats[Side::Two] {
            Seat::Remote(game) => Some(game),
            _ => None,
        }
    }

    pub(super) fn live_mut(&mut self) -> Option<&mut Match> {
        match &mut self.seats[Side::Two] {
            Seat::Remote(game) => Some(game),
            _ => None,
        }
    }

    /// Once the other fleet has been checked, the game is an ordinary finished one.
    pub fn change_live<T>(&mut self, change: impl FnOnce(&mut Match) -> T) -> Option<T> {
        let news = |game: &Match| {
            (matches!(game.standing(), Standing::Foul(_)), game.is_offered_rematch())
        };
        let (before, result) = (news(self.live()?), change(self.live_mut()?));
        let after = news(self.live()?);
        if let Occasion::Live { is_seen, .. } = &mut self.occasion
            && after != before
        {
            *is_seen = after == (false, false);
        }
        match (self.live()?.game(), self.live()?.fleet()) {
            (Some(game), _) => {
                self.progress = Progress::Playing { game: Box::new(game), unhunted: None };
            }
            (None, Some(_)) => self.progress = Progress::Blind,
            (None, None) => {}
        }
        Some(result)
    }

    /// A result that went into the record unchecked is waited on no longer.
    pub fn needs_relays(&self) -> bool {
        self.live().is_some_and(|game| {
            game.needs_relays() && !(self.filed && game.standing() == Standing::Unchecked)
        })
    }

    /// Who won, once that will not change: the other fleet has been checked, or a day has passed
    /// without it.
    pub fn settled_winner(&self) -> Option<Side> {
        match self.live().map(|game| (game.standing(), game.is_silent())) {
            Some((Standing::Foul(_), _)) => Some(Side::One),
            Some((Standing::Unchecked, false) | (Standing::SeatTaken, _)) => None,
            _ => Some(self.battle()?.outcome()?.winner),
        }
    }

    /// Asks the friend for another game, and gives it, with this one's result in the score.
    pub fn live_rematch(&mut self, now: u32, random: Random) -> Option<Self> {
        let score = self.occasion.score_after(self.finished()?.outcome().winner)?;
        let next = self.change_live(|game| game.rematch(now, random))?;
        Some(Self::between_devices(next, score, false))
    }
}
