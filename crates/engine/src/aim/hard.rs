//! Hard: the odds of whole fleets, one shot at a time.

use battleship_core::Announce;

use crate::{odds::Odds, position::Position};

/// What the chance of a nose is worth, in bits of information.
const NOSE_BITS: f32 = 1.25;
/// How much likelier a square off the checkerboard must be to be preferred, where no sinking
/// ever says that a hunt has begun again.
const OFF_COLOUR: f32 = 1.3;

/// `colour` is the half of the checkerboard to hunt on.
pub fn aim(position: &Position, odds: &Odds, colour: usize) -> Option<usize> {
    let is_on_colour = |square| position.chart.colour(square) == colour;
    let is_hunting = position.is_hunting();
    position.best_by(|square| match position.chart.mode.announce() {
        Announce::Noses => against_planes(odds, square),
        _ if is_on_colour(square) => odds.vital[square],
        Announce::Sinkings if is_hunting => 0.0,
        Announce::Sinkings => odds.vital[square],
        Announce::Nothing => odds.vital[square] / OFF_COLOUR,
    })
}

pub fn against_planes(odds: &Odds, square: usize) -> f32 {
    odds.information(square) + NOSE_BITS * odds.vital[square]
}
