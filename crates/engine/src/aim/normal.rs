//! Normal: a heatmap of the places left to each unit, taken alone.

use battleship_core::{Announce, Square};
use rand::RngExt;

use crate::{position::Position, random::Random};

pub fn aim(position: &Position, called: &[Square], random: &mut Random) -> Option<Square> {
    let geometry = position.geometry;
    let noses_only = geometry.setup.announce() == Announce::Noses;
    let wounds = position.shots.iter().filter(|shot| shot.answer.wounded());
    let wounds = wounds.map(|shot| shot.square).collect();
    let mut heat = vec![0; geometry.area];
    for &id in position.afloat.iter().flat_map(|&unit| &position.options[unit]) {
        let place = &geometry.places[id];
        let weight = position.heat(id, wounds);
        if noses_only {
            heat[place.head] += weight;
        } else {
            place.squares.iter().for_each(|square| heat[square] += weight);
        }
    }
    let open = position.unshot - called.iter().map(|&square| geometry.index(square)).collect();
    let hottest = open.iter().max_by_key(|&square| (heat[square], random.random::<u32>()));
    hottest.map(|square| geometry.square(square))
}
