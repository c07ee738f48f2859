//! Units that no answer has told apart.

use crate::{place::PlaceId, position::Position};

pub struct Kind {
    pub size: usize,
    pub count: usize,
    /// Whether it is one ship that has been announced sunk.
    pub is_sunk: bool,
    /// For each square that is a hit, the options over it.
    pub covering: Vec<Vec<PlaceId>>,
    /// The options over no hit.
    pub free: Vec<PlaceId>,
}

impl Kind {
    /// Largest first.
    pub fn all(position: &Position) -> Vec<Self> {
        let geometry = position.geometry;
        let twins = position.options.chunk_by(|a, b| a == b);
        let mut unit = 0;
        let kinds = twins.map(|twins| {
            let is_sunk = !position.afloat.contains(&unit);
            unit += twins.len();
            let (mut covering, mut free) = (vec![Vec::new(); geometry.area], Vec::new());
            for &id in &twins[0] {
                let hits = geometry.places[id].squares & position.hits;
                hits.iter().for_each(|hit| covering[hit].push(id));
                if hits.is_empty() {
                    free.push(id);
                }
            }
            let size = twins[0].first().map_or(0, |&id| geometry.places[id].squares.len());
            Self { size, count: twins.len(), is_sunk, covering, free }
        });
        kinds.collect()
    }
}
