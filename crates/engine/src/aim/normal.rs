//! Normal: a heatmap of the places left to each unit, taken alone.

use battleship_core::{Announce, Answer, Square};
use rand::RngExt;

use crate::{Random, position::Position};

/// How many times more a place weighs for each hit that it would explain.
const PER_HIT: u64 = 4;

pub fn aim(position: &Position, random: &mut Random) -> Option<Square> {
    let chart = position.chart;
    let noses_only = chart.mode.announce() == Announce::Noses;
    let wounds = position.shots.iter().filter(|(_, answer)| *answer == Answer::Hit);
    let wounds = wounds.map(|&(square, _)| square).collect();
    let mut heat = vec![0; chart.area];
    for &id in position.afloat.iter().flat_map(|&unit| &position.options[unit]) {
        let place = &chart.places[id];
        let weight = PER_HIT.pow((place.squares & wounds).len() as u32);
        if noses_only {
            heat[place.head] += weight;
        } else {
            place.squares.iter().for_each(|square| heat[square] += weight);
        }
    }
    let hottest =
        position.unshot.iter().max_by_key(|&square| (heat[square], random.random::<u32>()));
    hottest.map(|square| chart.square(square))
}
