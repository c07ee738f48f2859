//! What the answers say about each unit taken alone.

use battleship_core::{Announce, Answer, Knowledge, Shot, Spacing};

use crate::{
    geometry::{Geometry, Symmetry},
    place::{Place, PlaceId},
    squares::Squares,
};

/// A shot, with its square as a number.
#[derive(Clone, Copy)]
pub struct Fired {
    pub square: usize,
    pub answer: Answer,
}

#[derive(Clone)]
pub struct Position<'a> {
    pub geometry: &'a Geometry,
    /// Oldest first.
    pub shots: Vec<Fired>,
    /// The squares that may be fired at.
    pub unshot: Squares,
    /// Every square known to be covered, whatever else its answer said.
    pub hits: Squares,
    /// For each unit, the places that agree with every answer.
    pub options: Vec<Vec<PlaceId>>,
    /// The units not announced sunk, largest first. Of those with one name, the first sinks first.
    pub afloat: Vec<usize>,
}

impl<'a> Position<'a> {
    pub fn new(geometry: &'a Geometry, shots: Vec<Fired>) -> Self {
        let misses = shots.iter().filter(|shot| !shot.answer.struck());
        let misses: Squares = misses.map(|shot| shot.square).collect();
        let is_clear = |&id: &PlaceId| !geometry.places[id].squares.intersects(misses);
        let options = geometry.units.iter().map(|ids| ids.clone().filter(is_clear).collect());
        let mut position = Self {
            geometry,
            shots: Vec::new(),
            unshot: geometry.open - misses,
            hits: Squares::default(),
            options: options.collect(),
            afloat: (0..geometry.units.len()).collect(),
        };
        // Order matters for the other answers: a ship sinks at the shot that completes it.
        for &shot in shots.iter().filter(|shot| shot.answer.struck()) {
            position.strike(shot);
        }
        Self { shots, ..position }
    }

    pub fn empty(geometry: &'a Geometry) -> Self {
        Self::new(geometry, Vec::new())
    }

    pub fn of(geometry: &'a Geometry, knowledge: &Knowledge) -> Self {
        let numbered =
            |shot: &Shot| Fired { square: geometry.index(shot.square), answer: shot.answer };
        Self::new(geometry, knowledge.shots().iter().map(numbered).collect())
            .without_water(knowledge, &geometry.symmetries[0])
    }

    /// Takes the plain water out of the squares that may be fired at. `turn` leads from the real
    /// squares to this position's.
    pub fn without_water(mut self, knowledge: &Knowledge, turn: &Symmetry) -> Self {
        if knowledge.setup().spacing() == Spacing::Apart {
            self.unshot = knowledge.unshot().map(|at| turn[self.geometry.index(at)]).collect();
        }
        self
    }

    /// The position after one more shot.
    pub fn after(&self, square: usize, answer: Answer) -> Self {
        Self::new(self.geometry, [&self.shots[..], &[Fired { square, answer }]].concat())
    }

    fn strike(&mut self, Fired { square, answer }: Fired) {
        let (geometry, setup) = (self.geometry, self.geometry.setup);
        self.hits.insert(square);
        self.unshot = self.unshot - self.hits;
        let is_named = |&unit: &usize| answer == Answer::Sunk(setup.unit(unit).class());
        let sunk = self.afloat.iter().position(is_named).map(|nth| self.afloat.remove(nth));
        for (unit, options) in self.options.iter_mut().enumerate() {
            let gives_answer = |place: &Place| match setup.announce() {
                Announce::Noses if place.head == square => answer == Answer::Nose,
                Announce::Sinkings if !place.squares.intersects(self.unshot) => sunk == Some(unit),
                _ => answer == Answer::Hit,
            };
            options.retain(|&id| match &geometry.places[id] {
                place if place.squares.contains(square) => gives_answer(place),
                place => sunk != Some(unit) && !place.claim.contains(square),
            });
        }
    }

    /// Whether a fleet, in the setup's order, would have given these answers.
    pub fn admits(&self, fleet: &[PlaceId]) -> bool {
        let Geometry { places, setup, .. } = self.geometry;
        let uncovered = fleet.iter().fold(self.hits, |hits, &id| hits - places[id].squares);
        let is_option = |(unit, id): (usize, &PlaceId)| {
            let mut namesakes = (0..fleet.len()).filter(|&it| setup.unit(it) == setup.unit(unit));
            namesakes.any(|namesake| self.options[namesake].contains(id))
        };
        uncovered.is_empty() && fleet.iter().enumerate().all(is_option)
    }

    /// Whether sinkings account for every hit.
    pub fn is_hunting(&self) -> bool {
        let sunk = (0..self.options.len()).filter(|unit| !self.afloat.contains(unit));
        self.hits.len() == sunk.map(|unit| self.geometry.size(unit)).sum()
    }

    /// The symmetries of the setup that leave every shot where it is.
    pub fn symmetries(&self) -> impl Iterator<Item = &'a Symmetry> {
        let fixes_shots =
            |turn: &&Symmetry| self.shots.iter().all(|shot| turn[shot.square] == shot.square);
        self.geometry.symmetries.iter().filter(fixes_shots)
    }

    /// The unshot square with the highest score; the first, of equals.
    pub fn best_by(&self, mut score: impl FnMut(usize) -> f32) -> Option<usize> {
        let scored = self.unshot.iter().map(|square| (square, score(square)));
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
    }
}
