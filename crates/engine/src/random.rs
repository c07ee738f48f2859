//! The generator, and weighted draws.
//!
//! `rand`'s `WeightedIndex` allocates for each set of weights, and sampling has new ones at every
//! step.

use rand::RngExt;

/// Named outright, because `rand`'s default generators differ between platforms and releases.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The running total of some weights.
pub fn running_total(weights: impl Iterator<Item = f32>) -> impl Iterator<Item = f32> {
    weights.scan(0.0, |total, weight| {
        *total += weight;
        Some(*total)
    })
}

/// Chooses an index by its share of a running total, unless the total is nothing.
pub fn pick(running: &[f32], random: &mut Random) -> Option<usize> {
    let point = random.random::<f32>() * running.last()?;
    Some(running.partition_point(|&total| total <= point)).filter(|&index| index < running.len())
}
