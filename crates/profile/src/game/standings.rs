//! How a battle stands and how it has gone, from the answers alone.

use battleship_core::{Announce, Battle, Knowledge, Report, Setup, Shot, Side};

/// Where no sinking is announced, this many squares count as a last ship.
const LAST_SQUARES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Glad,
    Hurt,
    Beaten,
}

/// The vital squares that the shooter has yet to hit.
pub fn squares_left(knowledge: &Knowledge) -> usize {
    knowledge.setup().vital_squares() - knowledge.vital_hits()
}

/// The units whose end the shooter has not been told of.
pub fn units_left(knowledge: &Knowledge) -> usize {
    (0..knowledge.setup().unit_count()).filter(|&unit| !knowledge.is_destroyed(unit)).count()
}

/// Whether the fleet under fire is down to its last unit.
pub fn is_on_last(knowledge: &Knowledge) -> bool {
    let left = match knowledge.setup().announce() {
        Announce::Nothing => squares_left(knowledge).div_ceil(LAST_SQUARES),
        Announce::Sinkings | Announce::Noses => units_left(knowledge),
    };
    left == 1 && knowledge.vital_hits() > 0
}

/// A lead, in vital squares, that is more than a close game: over a quarter of the fleet.
pub fn clear_margin(setup: Setup) -> usize {
    (setup.vital_squares() / 4 + 1).max(2).min(setup.vital_squares())
}

/// The shots that struck anything.
pub fn hits(knowledge: &Knowledge) -> usize {
    knowledge.shots().iter().filter(|shot| shot.answer.struck()).count()
}

/// The most vital hits by which the side was ever ahead.
pub fn greatest_lead(battle: &Battle, side: Side) -> usize {
    let vital = battle.shots().into_iter().filter(|(_, shot)| battle.setup().is_vital(shot.answer));
    let leads = vital.scan(0, |lead, (shooter, _)| {
        *lead += if shooter == side { 1 } else { -1 };
        Some(*lead)
    });
    leads.fold(0, isize::max).unsigned_abs()
}

/// The squares that a move struck.
pub fn shots_in(reports: &[Report]) -> Vec<Shot> {
    reports.iter().filter_map(|report| report.shot()).collect()
}

/// How the side takes the latest exchange, or the end.
pub fn mood(battle: &Battle, side: Side) -> Mood {
    if let Some(outcome) = battle.outcome() {
        return if outcome.winner == side { Mood::Glad } else { Mood::Beaten };
    }
    let mut exchange = battle.strikes().rev().take(2);
    match exchange.find(|played| played.shots().any(|shot| shot.answer.struck())) {
        Some(played) if played.side == side => Mood::Glad,
        Some(_) => Mood::Hurt,
        None => Mood::Calm,
    }
}
