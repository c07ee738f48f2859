//! Why a hint is what it is, in terms that the numbers on the screen bear out.

use std::cmp::Reverse;

use battleship_core::{Answer, Knowledge, Move, Square};
use battleship_engine::Advice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    /// It should make this many hits, in parts of [`Advice::CERTAIN`].
    Bomb(u16),
    Torpedo,
    Sonar,
    /// It lies beside that hit.
    FollowsUp(Square),
    Likeliest,
    /// Another square is likelier, by too little to show in whole percentages.
    NearlyLikeliest,
    /// That square is likelier, and shows it.
    LessLikelyThan(Square),
}

impl Why {
    /// `None` once the game is won.
    pub fn of(knowledge: &Knowledge, advice: &Advice) -> Option<Self> {
        if let Some(weapon) = &advice.weapon {
            return Some(match weapon.action {
                Move::Bomb(_) => Self::Bomb(weapon.hits),
                Move::Torpedo(..) => Self::Torpedo,
                _ => Self::Sonar,
            });
        }
        let (grid, best) = (knowledge.setup().grid(), advice.best?);
        let chance = |square| advice.vital[grid.index(square)];
        let likeliest = grid.squares().min_by_key(|&it| Reverse(chance(it)))?;
        Some(if percent(chance(likeliest)) != percent(chance(best)) {
            Self::LessLikelyThan(likeliest)
        } else if let Some(hit) = open_hit_beside(knowledge, best) {
            Self::FollowsUp(hit)
        } else if chance(likeliest) == chance(best) {
            Self::Likeliest
        } else {
            Self::NearlyLikeliest
        })
    }
}

/// Only what is impossible reads 0%, and only what is certain 100%.
pub fn percent(chance: u16) -> String {
    match chance {
        0 => "0%".to_owned(),
        1..50 => "<1%".to_owned(),
        Advice::CERTAIN.. => "100%".to_owned(),
        _ => format!("{}%", ((chance + 50) / 100).min(99)),
    }
}

/// A hit next to the square that may be on a ship still afloat.
fn open_hit_beside(knowledge: &Knowledge, square: Square) -> Option<Square> {
    let (setup, wrecks) = (knowledge.setup(), knowledge.wrecks());
    let sunk = (0..setup.unit_count()).filter(|&unit| knowledge.is_destroyed(unit));
    let is_wounded = knowledge.vital_hits() > sunk.map(|unit| setup.unit(unit).size()).sum();
    let is_open = |&hit: &Square| {
        knowledge.answer_at(hit).is_some_and(Answer::wounded)
            && !wrecks.iter().any(|&(unit, at)| unit.covers(at, hit))
    };
    setup.grid().neighbours(square).find(is_open).filter(|_| is_wounded && !setup.has_planes())
}
