//! The one true thing most worth saying about a finished game.

use super::{finished::Finished, standings};

/// Striking turns in a row that are worth a mention.
const NOTABLE_RUN: usize = 5;

/// Counts are in vital squares unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Story {
    CameFromBehind(usize),
    LostNothing,
    HitsRunning(usize),
    /// How far the loser was from winning, as the winner hears it.
    TheyWereShort(usize),
    /// The same, as the loser hears it.
    FellShort(usize),
    LetALeadSlip(usize),
    /// How many units were never touched.
    NeverFound(usize),
}

/// As [`Finished::main_side`] would tell it. `None` for a win with nothing to it.
pub fn story(finished: &Finished) -> Option<Story> {
    let (battle, main_side) = (finished.battle(), finished.main_side());
    let (ours, margin) = (battle.knowledge(main_side)?, standings::clear_margin(battle.setup()));
    let is_close = |left: usize| left < margin.min(4);
    if finished.outcome().winner != main_side {
        let (left, lead) =
            (standings::squares_left(ours), standings::greatest_lead(battle, main_side));
        return Some(match finished.untouched_units(!main_side) {
            _ if is_close(left) => Story::FellShort(left),
            _ if lead >= margin && !battle.is_solo() => Story::LetALeadSlip(lead),
            0 => Story::FellShort(left),
            units => Story::NeverFound(units),
        });
    }
    let run = Some(finished.tally(main_side).longest_run()).filter(|&run| run >= NOTABLE_RUN);
    let Some(theirs) = battle.knowledge(!main_side) else {
        return run.map(Story::HitsRunning);
    };
    let (left, deficit) =
        (standings::squares_left(theirs), standings::greatest_lead(battle, !main_side));
    Some(match run {
        _ if is_close(left) => Story::TheyWereShort(left),
        _ if finished.outcome().by_surrender => return None,
        _ if deficit >= margin => Story::CameFromBehind(deficit),
        _ if finished.units_left(main_side) == battle.setup().unit_count() => Story::LostNothing,
        Some(run) => Story::HitsRunning(run),
        None => Story::TheyWereShort(left),
    })
}
