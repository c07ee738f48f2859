//! Grades a shot against what was known before it.

use battleship_core::Announce;

use crate::{Grade, Reason, aim::hard, odds::Odds, position::Position};

/// The share of the best shot's merit that counts as equal to it.
const NEAR_BEST: f32 = 0.9;

/// `square` is `None` for a shot that would be refused, and `best` once the game is won.
pub fn judge(
    position: &Position,
    odds: &Odds,
    best: Option<usize>,
    square: Option<usize>,
) -> (u8, Grade, Reason) {
    let (Some(best), Some(square)) = (best, square) else {
        return (0, Grade::Mistake, Reason::NothingToLearn);
    };
    let merit = |square| match position.chart.mode.announce() {
        Announce::Noses => hard::against_planes(odds, square),
        _ => odds.vital[square],
    };
    let score = (100.0 * merit(square) / (NEAR_BEST * merit(best))).min(100.0) as u8;
    let grade = match score {
        100.. => Grade::Best,
        80.. => Grade::Good,
        50.. => Grade::Inaccuracy,
        _ => Grade::Mistake,
    };
    let reason = if grade == Grade::Best {
        Reason::Sound
    } else if odds.cover[square] == 0.0 {
        Reason::NothingFits
    } else {
        Reason::LessLikely
    };
    (score, grade, reason)
}
