//! Hard: the odds of whole fleets, one shot at a time.

use battleship_core::Announce;

use super::planes;
use crate::{odds::Odds, position::Position};

/// What a square off the checkerboard is worth, where no sinking ever says that a hunt has begun
/// again.
const OFF_COLOUR: f32 = 0.75;

/// `colour` is the half of the checkerboard to hunt on.
pub fn aim(position: &Position, odds: &Odds, colour: usize) -> Option<usize> {
    let geometry = position.geometry;
    let off_colour = match geometry.setup.announce() {
        // A ship of one square can lie on either colour, so those are left until last.
        _ if position.afloat.iter().all(|&unit| geometry.size(unit) == 1) => 1.0,
        Announce::Sinkings if position.is_hunting() => 0.0,
        Announce::Nothing => OFF_COLOUR,
        Announce::Sinkings | Announce::Noses => return greedy(position, odds),
    };
    let worth = |square| if geometry.colour(square) == colour { 1.0 } else { off_colour };
    position.best_by(|square| odds.vital[square] * worth(square))
}

/// The likeliest square; against planes, the one that best tells the noses apart.
pub fn greedy(position: &Position, odds: &Odds) -> Option<usize> {
    match position.geometry.setup.announce() {
        Announce::Noses => position.best_by(|square| planes::merit(odds, square)),
        Announce::Sinkings | Announce::Nothing => position.best_by(|square| odds.vital[square]),
    }
}
