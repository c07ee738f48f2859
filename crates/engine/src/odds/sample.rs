//! Whole fleets drawn from those that fit, for questions about several squares at once.

use battleship_core::Weapon;

use super::{cover_graph::CoverGraph, kind::Kind, population};
use crate::{position::Position, prior::Prior};

/// How many fleets are drawn.
const FLEETS: usize = 1024;

/// A set of the fleets of one batch, so that one operation asks about 64 of them.
type Fleets = u64;

pub struct Sample {
    /// For each batch and each square, the fleets that cover it.
    batches: Vec<Vec<Fleets>>,
}

impl Sample {
    /// `None` if the sea is too crowded to draw from.
    pub fn draw(position: &Position, prior: &Prior) -> Option<Self> {
        let kinds = &Kind::all(position);
        let graph = &CoverGraph::new(position, kinds, prior);
        let fleets = population::draw(position, kinds, graph, prior, FLEETS)?;
        let batches = fleets.chunks_exact(Fleets::BITS as usize).map(|batch| {
            let mut over = vec![0; position.geometry.area];
            for (nth, &fleet) in batch.iter().enumerate() {
                (fleet & position.unshot).iter().for_each(|square| over[square] |= 1 << nth);
            }
            over
        });
        Some(Self { batches: batches.collect() })
    }

    /// The chance of each outcome of using a weapon on these squares. A bomb has one for each set
    /// of hits, and sonar one for each count. A torpedo has one for each square that could stop
    /// it, in order, and then one for none.
    pub fn outcomes(&self, weapon: Weapon, squares: &[usize]) -> Vec<f32> {
        let (mut chances, mut parts) = (Vec::new(), Vec::new());
        let each = 1.0 / (self.batches.len() as f32 * Fleets::BITS as f32);
        for over in &self.batches {
            parts.clear();
            parts.push(Fleets::MAX);
            squares.iter().for_each(|&square| split(weapon, &mut parts, over[square]));
            chances.resize(parts.len(), 0.0);
            for (chance, part) in chances.iter_mut().zip(&parts) {
                *chance += each * part.count_ones() as f32;
            }
        }
        chances
    }
}

/// Divides the fleets of each outcome by one more square, which the fleets `over` cover.
fn split(weapon: Weapon, parts: &mut Vec<Fleets>, over: Fleets) {
    let last = parts.len() - 1;
    match weapon {
        Weapon::Torpedo => {
            parts.push(parts[last] & !over);
            parts[last] &= over;
        }
        Weapon::Sonar => {
            parts.push(0);
            for count in (0..=last).rev() {
                parts[count + 1] |= parts[count] & over;
                parts[count] &= !over;
            }
        }
        _ => {
            for hits in 0..=last {
                parts.push(parts[hits] & over);
                parts[hits] &= !over;
            }
        }
    }
}
