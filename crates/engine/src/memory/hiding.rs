//! Hides a fleet where a shooter is likely to look late, without being predictable.

use battleship_core::{Announce, Fleet, Square};

use crate::{
    Habits,
    geometry::{Geometry, Symmetry},
    odds::Odds,
    place::{Place, PlaceId},
    prior::Footprint,
    random::{Random, pick, running_total},
};

/// What a game counts for, against the one after it. A player who is caught out soon adapts.
const DECAY: f32 = 0.85;
/// How often each unit is moved, starting from a uniform fleet.
const ROUNDS: usize = 4;
/// The log of how much likelier a place becomes for each standard deviation of lateness, against
/// a stranger.
const BIAS: f32 = 0.8;
/// The most that knowing the player adds to that.
const LEARNED_BIAS: f32 = 12.0;
/// How many games the presumption about strangers is worth.
const PRESUMPTION: f32 = 0.3;
/// A square never fired at counts as reached after this multiple of the game's length.
const NEVER: f32 = 1.2;
/// A shot beside one of this many before it was probably following up a hit. That says little
/// about where the player searches, so it counts as most of the way to never.
const FOLLOW_UP: usize = 3;
const FOLLOW_UP_DELAY: f32 = 0.8;
/// The weight of a game's mirror images: a player who starts in one corner may start in another.
const MIRRORED: f32 = 0.6;

/// `opening` is the odds before the first shot.
pub fn hide(
    geometry: &Geometry,
    opening: &Odds,
    habits: &Habits,
    random: &mut Random,
) -> Vec<PlaceId> {
    let place_weights = place_weights(geometry, opening, habits);
    let mut fleet = geometry.places_of(&Fleet::random_in(geometry.setup, random));
    for unit in (0..ROUNDS).flat_map(|_| (0..geometry.units.len()).rev()) {
        let (ids, old) = (geometry.units[unit].clone(), fleet.remove(unit));
        let taken = Footprint::of(geometry, &fleet).squares;
        let weight = |id: PlaceId| {
            if geometry.places[id].claim.intersects(taken) { 0.0 } else { place_weights[id] }
        };
        let weights: Vec<_> = running_total(ids.clone().map(weight)).collect();
        fleet.insert(unit, pick(&weights, random).map_or(old, |nth| ids.start + nth));
    }
    fleet
}

/// The weight with which to draw each place.
fn place_weights(geometry: &Geometry, opening: &Odds, habits: &Habits) -> Vec<f32> {
    // A stranger is taken to fire at the likeliest squares first.
    let presumed = standardised(geometry, |place| {
        -vitals(geometry, place).map(|at| opening.vital[at]).sum::<f32>()
    });
    let (mut games, mut seen) = (0.0, vec![0.0; geometry.places.len()]);
    for game in habits.recent(geometry.setup) {
        games = DECAY * games + 1.0;
        for (seen, late) in seen.iter_mut().zip(lateness(geometry, &game.shots)) {
            *seen = DECAY * *seen + late;
        }
    }
    let bias = BIAS + LEARNED_BIAS * games / (games + 1.0);
    let blended = presumed
        .iter()
        .zip(seen)
        .map(|(presumed, seen)| (PRESUMPTION * presumed + seen) / (PRESUMPTION + games));
    // The clamp keeps the weights within the range of `f32`.
    blended.map(|late| libm::expf(bias * late.clamp(-4.0, 4.0))).collect()
}

/// How late these shots would have found each place.
fn lateness(geometry: &Geometry, shots: &[Square]) -> Vec<f32> {
    let shots = shots.iter().filter(|&&square| geometry.setup.grid().contains(square));
    let shots: Vec<_> = shots.map(|&square| geometry.index(square)).take(geometry.area).collect();
    let never = NEVER * shots.len() as f32;
    let mut turns = vec![never; geometry.area];
    for (turn, &square) in shots.iter().enumerate() {
        let follows_up = shots[turn.saturating_sub(FOLLOW_UP)..turn]
            .iter()
            .any(|&other| geometry.distance(square, other) == 1);
        let delay = if follows_up { FOLLOW_UP_DELAY } else { 0.0 };
        turns[square] = turn as f32 + delay * (never - turn as f32);
    }
    standardised(geometry, |place| {
        let found = |mirror: &Symmetry| {
            vitals(geometry, place).map(|at| turns[mirror[at]]).fold(never, f32::min)
        };
        let mirrored =
            geometry.symmetries.iter().map(found).sum::<f32>() / geometry.symmetries.len() as f32;
        (1.0 - MIRRORED) * found(&geometry.symmetries[0]) + MIRRORED * mirrored
    })
}

fn vitals(geometry: &Geometry, place: &Place) -> impl Iterator<Item = usize> {
    let is_all_vital = geometry.setup.announce() != Announce::Noses;
    place.squares.iter().filter(move |&square| is_all_vital || square == place.head)
}

/// A measure of each place, in standard deviations from the mean of its unit's places.
fn standardised(geometry: &Geometry, measure: impl Fn(&Place) -> f32) -> Vec<f32> {
    let mut values: Vec<f32> = geometry.places.iter().map(measure).collect();
    for ids in &geometry.units {
        let values = &mut values[ids.clone()];
        let count = values.len() as f32;
        let mean = values.iter().sum::<f32>() / count;
        let variance =
            values.iter().map(|value| (value - mean) * (value - mean)).sum::<f32>() / count;
        let deviation = variance.sqrt().max(1e-3);
        values.iter_mut().for_each(|value| *value = (*value - mean) / deviation);
    }
    values
}
