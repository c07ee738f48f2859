//! Grades the use of a weapon, and the choice not to use one.

use battleship_core::{Move, Square, Weapon};

use super::{Review, Verdict, WASTED_TURN, is_clearly_likelier, parts};
use crate::{
    Advice, Judgement, Reason, WeaponOdds,
    prior::Prior,
    squares::Squares,
    weapons::{LookAhead, SURE_SHOT, Strike},
};

/// The turns lost by a miss that loads nothing, because a weapon is ready already.
const WASTED_MISS: f32 = 0.65;
/// The further turns lost by a bomb or a torpedo that passes over a sure hit.
const PASSING_OVER: f32 = 0.4;
/// A lead in mean hits that always shows in tenths.
const MORE_HITS: u16 = Advice::CERTAIN / 10;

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
        let verdict = used.as_ref().map_or(Verdict::refused(self.best), |(strike, odds)| {
            self.weapon_verdict(strike, odds)
        });
        Judgement { weapon: used.map(|(_, odds)| odds), ..self.judgement(verdict) }
    }

    /// A plain shot where Admiral would use a weapon also risks a miss that loads nothing.
    pub(super) fn for_keeping(&self, square: Square, verdict: Verdict) -> Verdict {
        let Some((_, weapon)) = self.weapon.as_ref().filter(|_| verdict.loss.is_finite()) else {
            return verdict;
        };
        let chance = self.odds.vital[self.oriented.turned(square)];
        let (loss, reason) = match verdict.reason {
            Reason::NothingFits | Reason::NothingToLearn => (1.0, verdict.reason),
            _ => (verdict.loss.max(0.0) + WASTED_MISS * (1.0 - chance), Reason::KeptTheLoad),
        };
        match self.sure_share_of_a_win(weapon) {
            turns if turns > loss && weapon.hits >= parts(chance) + MORE_HITS => {
                Verdict { loss: turns, reason: Reason::FewerHits, ..verdict }
            }
            _ => Verdict { loss, reason, ..verdict },
        }
    }

    /// The least chance that the weapon would win at once, where one shot cannot.
    fn sure_share_of_a_win(&self, weapon: &WeaponOdds) -> f32 {
        let left = self.knowledge.setup().vital_squares() - self.knowledge.vital_hits();
        let hits = f32::from(weapon.hits) / f32::from(Advice::CERTAIN);
        if left > 1 { hits - (left - 1) as f32 } else { 0.0 }
    }

    fn weapon_verdict(&self, used: &Strike, odds: &WeaponOdds) -> Verdict {
        if self.weapon.as_ref().is_some_and(|(best, _)| best.action == used.action) {
            return Verdict::sound(self.best);
        }
        let given_up = self.worth_given_up(used, odds.finds).max(0.0);
        let (loss, reason) = if odds.finds == 0 {
            (given_up.max(WASTED_TURN), Reason::NothingFits)
        } else if self.is_foregone(used) {
            (given_up.max(WASTED_TURN), Reason::NothingToLearn)
        } else if self.passes_over_a_sure_hit(used) {
            (given_up + PASSING_OVER, self.shortcoming(odds))
        } else {
            (given_up, self.shortcoming(odds))
        };
        Verdict { loss, reason, best: self.best }
    }

    fn passes_over_a_sure_hit(&self, used: &Strike) -> bool {
        let is_sure = |&square: &usize| self.odds.vital[square] >= SURE_SHOT;
        used.action.takes_turn()
            && self.oriented.position.unshot.iter().any(|square| is_sure(&square))
            && !used.squares.iter().any(is_sure)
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

    /// How it fell short of Admiral's move. Hits are compared with hits, and the chance of a hit
    /// never with that of a count.
    fn shortcoming(&self, used: &WeaponOdds) -> Reason {
        let Some((_, best)) = &self.weapon else { return Reason::SpentTheLoad };
        let is_likelier = is_clearly_likelier(best.finds, used.finds);
        match [best, used].map(|it| it.action.weapon()) {
            [Some(Weapon::Sonar), Some(Weapon::Sonar)] => Reason::LessTelling,
            [Some(Weapon::Sonar), _] => Reason::SonarWasFree,
            [Some(Weapon::Torpedo), Some(Weapon::Torpedo)] if is_likelier => Reason::LessLikely,
            _ if best.hits >= used.hits + MORE_HITS => Reason::FewerHits,
            _ if is_likelier && used.action.takes_turn() => Reason::LessLikely,
            _ => Reason::LessTelling,
        }
    }

    /// The chance that Admiral's move finds a ship.
    fn best_finds(&self) -> u16 {
        match &self.weapon {
            Some((_, odds)) => odds.finds,
            None => self.best.map_or(0, |square| parts(self.odds.vital[square])),
        }
    }

    /// In turns, against the best use of the load. Where it cannot look ahead, the chance of a find.
    fn worth_given_up(&self, used: &Strike, finds: u16) -> f32 {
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
        better.map_or(0.0, |best| look_ahead.fair_worth(best) - look_ahead.fair_worth(used))
    }
}
