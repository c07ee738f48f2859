//! The ships of which there is no clue: no hit has touched them, and no open count.

use crate::{odds::Odds, position::Position};

pub struct NewShips {
    /// For each square, the chance that one covers it.
    pub cover: Vec<f32>,
    /// The mean number of them.
    pub count: f32,
}

impl NewShips {
    pub fn of(position: &Position, odds: &Odds) -> Self {
        let mut ships = Self { cover: vec![0.0; position.geometry.area], count: 0.0 };
        for (place, &chance) in position.geometry.places.iter().zip(&odds.places) {
            if chance > 0.0 && !place.squares.intersects(position.clued) {
                place.squares.iter().for_each(|square| ships.cover[square] += chance);
                ships.count += chance;
            }
        }
        ships
    }
}
