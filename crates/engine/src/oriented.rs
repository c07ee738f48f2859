//! Turns a position to a standard orientation, so that its mirror images share cached odds and
//! book moves, and get mirror-image shots.

use battleship_core::{Knowledge, Square};
use rand::seq::IndexedRandom;

use crate::{
    geometry::{Geometry, Symmetry},
    position::Position,
    random::Random,
    sounding::Sounding,
};

pub struct Oriented<'a> {
    /// The position as turned.
    pub position: Position<'a>,
    /// Every symmetry that turns the real position into it: several, if it is symmetric.
    turns: Vec<&'a Symmetry>,
}

impl<'a> Oriented<'a> {
    /// Takes the orientation whose squares sort first in the order they were fired at, so that
    /// it stays the same through a game.
    pub fn of(geometry: &'a Geometry, knowledge: &Knowledge) -> Self {
        let mut turns: Vec<_> = geometry.symmetries.iter().collect();
        for shot in knowledge.shots() {
            keep_least(&mut turns, |turn| turn[geometry.index(shot.square)]);
        }
        for sounding in Sounding::all(geometry, knowledge) {
            keep_least(&mut turns, |turn| sounding.turned(turn));
        }
        Self { position: Position::turned(geometry, knowledge, turns[0]), turns }
    }

    /// Chooses among the equivalent orientations, so that openings vary.
    pub fn shuffled(mut self, random: &mut Random) -> Self {
        self.turns = self.turns.choose(random).copied().into_iter().collect();
        self
    }

    /// Where a real square lies in this orientation.
    pub fn turned(&self, square: Square) -> usize {
        self.turns[0][self.position.geometry.index(square)]
    }

    /// The real square that lies there in this orientation.
    pub fn real(&self, square: usize) -> Square {
        let real = self.turns[0].iter().position(|&image| image == square);
        self.position.geometry.square(real.expect("a symmetry reaches every square"))
    }

    /// Puts a value for each square of this orientation into the real order.
    pub fn restore<T: Copy>(&self, values: &[T]) -> impl Iterator<Item = T> {
        self.turns[0].iter().map(|&image| values[image])
    }
}

fn keep_least<T: Ord>(turns: &mut Vec<&Symmetry>, image: impl Fn(&Symmetry) -> T) {
    let least = turns.iter().map(|turn| image(turn)).min();
    turns.retain(|turn| Some(image(turn)) == least);
}
