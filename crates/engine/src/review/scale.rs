//! From what a move lost to its score and its grade.

use battleship_core::Setup;

use crate::Grade;

const GOOD: u8 = 70;
const INACCURACY: u8 = 35;

/// Losses with their scores, best first. A loss between two of them scores in proportion.
const FOR_SHOTS: &[(f32, u8)] = &[(0.05, 100), (0.55, 0)];
/// In turns. A weapon can lose several, and a bad use must still score more than a worse one.
const FOR_ARMED_GAMES: &[(f32, u8)] = &[(0.1, 100), (0.35, GOOD), (0.7, INACCURACY), (2.5, 0)];

pub fn score(setup: Setup, loss: f32) -> u8 {
    let points = if setup.is_armed() { FOR_ARMED_GAMES } else { FOR_SHOTS };
    let between = points.array_windows().find(|[_, (most, _)]| loss < *most);
    between.map_or(0, |&[(least, high), (most, low)]| {
        let share = ((most - loss) / (most - least)).min(1.0);
        low + (share * f32::from(high - low)).round() as u8
    })
}

pub fn grade(score: u8) -> Grade {
    match score {
        100.. => Grade::Best,
        GOOD.. => Grade::Good,
        INACCURACY.. => Grade::Inaccuracy,
        _ => Grade::Mistake,
    }
}
