//! Grades the use of a weapon, and the choice not to use one.

use battleship_core::{Move, Square, Weapon};

use super::{AS_LIKELY, Review, Verdict, parts, score};
use crate::{
    Advice, Judgement, Reason, WeaponOdds,
    geometry::Symmetry,
    prior::Prior,
    sounding::Sounding,
    squares::Squares,
    weapons::{LookAhead, Strike},
};

/// A weapon does more than a shot and can lose more, so a turn lost with one counts for this much.
const WEIGHT: f32 = 0.5;

impl Review<'_> {
    /// `None` unless it is a weapon that may be used now.
    pub(super) fn strike(&self, action: Move) -> Option<(Strike, WeaponOdds)> {
        let strike = Strike::of(self.knowledge, action, |square| self.oriented.turned(square))?;
        let finds = parts(self.odds.of_any(&self.oriented.position, &strike.squares));
        let hits = match strike.weapon {
            Weapon::Sonar => 0,
            Weapon::Torpedo => finds,
            _ => strike.squares.iter().map(|&square| parts(self.odds.vital[square])).sum(),
        };
        let odds = WeaponOdds { action: strike.action.clone(), finds, hits };
        Some((strike, odds))
    }

    pub(super) fn judge_weapon(&self, action: &Move) -> Judgement {
        let used = match &self.weapon {
            Some(best) if best.0.action == *action => Some(best.clone()),
            _ => self.strike(action.clone()),
        };
        let (score, reason) = match &used {
            None => (0, Reason::NothingToLearn),
            Some((_, odds)) if odds.finds == 0 => (0, Reason::NothingFits),
            Some((strike, _)) if self.is_foregone(strike) => (0, Reason::NothingToLearn),
            Some((strike, odds)) => self.score_and_reason(Some(strike), odds.finds),
        };
        let judgement = self.judgement(Verdict { score, reason, best: self.best });
        Judgement { weapon: used.map(|(_, odds)| odds), ..judgement }
    }

    /// A plain shot where a weapon was better scores no more than keeping the load does.
    pub(super) fn for_keeping(&self, square: Square, verdict: Verdict) -> Verdict {
        if self.weapon.is_none() || verdict.score == 0 {
            return verdict;
        }
        let finds = parts(self.odds.vital[self.oriented.turned(square)]);
        match self.score_and_reason(None, finds) {
            (score, reason) if score < verdict.score => Verdict { score, reason, ..verdict },
            _ => verdict,
        }
    }

    /// Whether it is sonar whose count was known.
    fn is_foregone(&self, strike: &Strike) -> bool {
        let position = &self.oriented.position;
        let in_doubt = strike
            .squares
            .iter()
            .filter(|&&at| self.odds.vital[at] > 0.0 && self.odds.vital[at] < 1.0);
        let in_doubt: Squares = in_doubt.copied().collect();
        let repeats = |sounding: &Sounding| {
            (sounding.squares - strike.footprint()).is_empty()
                && (in_doubt - sounding.squares).is_empty()
        };
        strike.weapon == Weapon::Sonar
            && (in_doubt.is_empty() || position.soundings.iter().any(repeats))
    }

    /// `used` is `None` for keeping the load, and `finds` is the chance that the move found a ship.
    fn score_and_reason(&self, used: Option<&Strike>, finds: u16) -> (u8, Reason) {
        let best_finds = match &self.weapon {
            Some((_, odds)) => odds.finds,
            None => self.best.map_or(0, |square| parts(self.odds.vital[square])),
        };
        let given_up = f32::from(best_finds.saturating_sub(finds)) / f32::from(Advice::CERTAIN);
        match score(self.turns_lost(used).map_or(given_up, |turns| WEIGHT * turns)) {
            100 => (100, Reason::Sound),
            score if f32::from(finds) >= AS_LIKELY * f32::from(best_finds) => {
                (score, Reason::LessTelling)
            }
            score => (score, Reason::LessLikely),
        }
    }

    /// Against Admiral's choice. `None` where it could not look ahead.
    fn turns_lost(&self, used: Option<&Strike>) -> Option<f32> {
        let (position, best) = (&self.oriented.position, self.weapon.as_ref().map(|it| &it.0));
        let is_image = |(used, best): (&Strike, &Strike)| {
            let (from, to) = (used.footprint(), best.footprint());
            let keeps_start = |turn: &Symmetry| turn[used.squares[0]] == best.squares[0];
            used.weapon == best.weapon
                && position.symmetries().any(|turn| {
                    from.turned(turn) == to && (used.weapon != Weapon::Torpedo || keeps_start(turn))
                })
        };
        if used.zip(best).is_some_and(is_image) {
            return Some(0.0);
        }
        let look_ahead = LookAhead::new(position, self.odds, &Prior::uniform(position.geometry))?;
        let worth =
            |strike: Option<&Strike>| strike.map_or(look_ahead.keeping, |it| look_ahead.worth(it));
        Some(worth(best) - worth(used))
    }
}
