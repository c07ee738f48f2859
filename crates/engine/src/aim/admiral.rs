//! Admiral's aim.

use battleship_core::Announce;

use super::hard;
use crate::{odds::Odds, position::Position};

pub fn aim(position: &Position, odds: &Odds) -> Option<usize> {
    position.best_by(|square| match position.chart.mode.announce() {
        Announce::Noses => hard::against_planes(odds, square),
        _ => odds.vital[square],
    })
}
