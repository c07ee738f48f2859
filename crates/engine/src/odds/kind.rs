//! Units that no answer has told apart.

use crate::{place::PlaceId, position::Position};

pub struct Kind {
    pub size: usize,
    pub count: usize,
    /// Whether it is one ship that has been announced sunk.
    pub is_sunk: bool,
    /// For each square that is a hit or was sounded, the options over it.
    pub covering: Vec<Vec<PlaceId>>,
    /// The options over a sounded square, but over no hit, in groups that add the same to each count.
    pub sounded: Vec<Vec<PlaceId>>,
    /// The options over neither.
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
            let mut covering = vec![Vec::new(); geometry.area];
            let (mut sounded, mut free) = (Vec::new(), Vec::new());
            for &id in &twins[0] {
                let clued = geometry.places[id].squares & position.clued;
                clued.iter().for_each(|square| covering[square].push(id));
                if clued.is_empty() {
                    free.push(id);
                } else if !clued.intersects(position.hits) {
                    let is_alike = |group: &&mut Vec<PlaceId>| {
                        position.explain_alike(geometry.places[group[0]].squares, clued)
                    };
                    match sounded.iter_mut().find(is_alike) {
                        Some(group) => group.push(id),
                        None => sounded.push(vec![id]),
                    }
                }
            }
            let size = twins[0].first().map_or(0, |&id| geometry.places[id].squares.len());
            Self { size, count: twins.len(), is_sunk, covering, sounded, free }
        });
        kinds.collect()
    }

    /// In how many ways the units of each kind can share out their names. Only the Cruiser and the
    /// Submarine of Classic's fleet make this more than one.
    pub fn namings(position: &Position) -> f64 {
        let (setup, options) = (position.geometry.setup, &position.options);
        let ways = |unit: usize| {
            let twins = (0..=unit).rev().take_while(|&other| options[other] == options[unit]);
            let namesakes = twins.clone().filter(|&other| setup.unit(other) == setup.unit(unit));
            twins.count() as f64 / namesakes.count() as f64
        };
        (0..options.len()).map(ways).product()
    }
}
