//! Grades the use of a weapon, and the choice not to use one.

use battleship_core::{Move, Square, Weapon};

use super::{AS_LIKELY, Review, Verdict, parts, score};
use crate::{
    Advice, Judgement, Reason, WeaponOdds,
    prior::Prior,
    squares::Squares,
    weapons::{LookAhead, Strike},
};

/// A weapon does more than a shot and can lose more, so a turn lost with one counts for this much.
const PER_TURN: f32 = 0.5;
/// The loss from a miss that is not counted, which is about a third of a weapon's worth.
const WASTED_MISS: f32 = 0.4;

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
            Some((strike, odds)) => {
                self.score_and_reason(self.loss(strike, odds.finds), odds.finds)
            }
        };
        let judgement = self.judgement(Verdict { score, reason, best: self.best });
        Judgement { weapon: used.map(|(_, odds)| odds), ..judgement }
    }

    /// A plain shot where Admiral would use a weapon also risks a miss that loads nothing.
    pub(super) fn for_keeping(&self, square: Square, verdict: Verdict) -> Verdict {
        if self.weapon.is_none() || verdict.score == 0 {
            return verdict;
        }
        let chance = self.odds.vital[self.oriented.turned(square)];
        let (score, reason) = self.score_and_reason(WASTED_MISS * (1.0 - chance), parts(chance));
        if score < verdict.score { Verdict { score, reason, ..verdict } } else { verdict }
    }

    /// Whether it is sonar whose count was known: all that it has in doubt has been counted before.
    fn is_foregone(&self, strike: &Strike) -> bool {
        let in_doubt = |squares: Squares| -> Squares {
            let chances = &self.odds.vital;
            squares.iter().filter(|&at| 0.0 < chances[at] && chances[at] < 1.0).collect()
        };
        let asked = in_doubt(strike.footprint());
        let mut counted = self.oriented.position.soundings.iter().map(|it| in_doubt(it.squares));
        strike.weapon == Weapon::Sonar && (asked.is_empty() || counted.any(|it| it == asked))
    }

    /// `finds` is the chance that the move found a ship.
    fn score_and_reason(&self, loss: f32, finds: u16) -> (u8, Reason) {
        let is_as_likely = f32::from(finds) >= AS_LIKELY * f32::from(self.best_finds());
        match score(loss) {
            100 => (100, Reason::Sound),
            score => (score, if is_as_likely { Reason::LessTelling } else { Reason::LessLikely }),
        }
    }

    /// The chance that Admiral's move finds a ship.
    fn best_finds(&self) -> u16 {
        match &self.weapon {
            Some((_, odds)) => odds.finds,
            None => self.best.map_or(0, |square| parts(self.odds.vital[square])),
        }
    }

    /// The worth given up against Admiral's weapon, or the chance of a find where it cannot look ahead.
    fn loss(&self, used: &Strike, finds: u16) -> f32 {
        let position = &self.oriented.position;
        let Some(look_ahead) =
            LookAhead::new(position, self.odds, &Prior::uniform(position.geometry))
        else {
            return f32::from(self.best_finds().saturating_sub(finds)) / f32::from(Advice::CERTAIN);
        };
        let strikes = &Strike::all(self.knowledge, |square| self.oriented.turned(square));
        let best =
            self.weapon.as_ref().map(|(strike, _)| strike).or_else(|| look_ahead.best(strikes));
        let better =
            best.filter(|best| !position.symmetries().any(|turn| used.turns_into(best, turn)));
        better.map_or(0.0, |best| PER_TURN * (look_ahead.worth(best) - look_ahead.worth(used)))
    }
}
