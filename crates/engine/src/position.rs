//! What the answers say about each unit taken alone.

use battleship_core::{Announce, Answer, Knowledge};

use crate::{
    chart::{Chart, Place, PlaceId, Symmetry},
    squares::Squares,
};

#[derive(Clone)]
pub struct Position {
    pub chart: &'static Chart,
    /// Oldest first.
    pub shots: Vec<(usize, Answer)>,
    pub unshot: Squares,
    /// Every square known to be covered, whatever else its answer said.
    pub hits: Squares,
    /// For each unit, the places that agree with every answer.
    pub options: Vec<Vec<PlaceId>>,
    /// The units not announced sunk, largest first.
    pub afloat: Vec<usize>,
}

impl Position {
    pub fn new(chart: &'static Chart, shots: Vec<(usize, Answer)>) -> Self {
        let misses = shots.iter().filter(|(_, answer)| !answer.struck());
        let misses: Squares = misses.map(|&(square, _)| square).collect();
        let is_clear = |&id: &PlaceId| !chart.places[id].squares.intersects(misses);
        let mut position = Self {
            chart,
            shots: Vec::new(),
            unshot: (0..chart.area).collect::<Squares>() - misses,
            hits: Squares::default(),
            options: chart.units.iter().map(|ids| ids.clone().filter(is_clear).collect()).collect(),
            afloat: (0..chart.units.len()).collect(),
        };
        // Order matters for the other answers: a ship sinks at the shot that completes it.
        for &(square, answer) in shots.iter().filter(|(_, answer)| answer.struck()) {
            position.strike(square, answer);
        }
        Self { shots, ..position }
    }

    pub fn empty(chart: &'static Chart) -> Self {
        Self::new(chart, Vec::new())
    }

    pub fn of(knowledge: &Knowledge) -> Self {
        let chart = Chart::of(knowledge.mode());
        let shots = knowledge.shots().iter().map(|shot| (chart.index(shot.square), shot.answer));
        Self::new(chart, shots.collect())
    }

    fn strike(&mut self, square: usize, answer: Answer) {
        let chart = self.chart;
        self.hits.insert(square);
        self.unshot = self.unshot - self.hits;
        for (unit, options) in self.options.iter_mut().enumerate() {
            let sinking = Answer::Sunk(chart.mode.units()[unit].class());
            let answer_of = |place: &Place| match chart.mode.announce() {
                Announce::Noses if place.head == square => Answer::Nose,
                Announce::Sinkings if !place.squares.intersects(self.unshot) => sinking,
                _ => Answer::Hit,
            };
            options.retain(|&id| match &chart.places[id] {
                place if place.squares.contains(square) => answer_of(place) == answer,
                _ => answer != sinking,
            });
            if answer == sinking {
                self.afloat.retain(|&other| other != unit);
            }
        }
    }

    /// Whether a fleet, in the mode's order, would have given these answers.
    pub fn admits(&self, fleet: &[PlaceId]) -> bool {
        let uncovered =
            fleet.iter().fold(self.hits, |hits, &id| hits - self.chart.places[id].squares);
        uncovered.is_empty() && fleet.iter().zip(&self.options).all(|(id, ids)| ids.contains(id))
    }

    /// Whether sinkings account for every hit.
    pub fn is_hunting(&self) -> bool {
        let sunk = (0..self.options.len()).filter(|unit| !self.afloat.contains(unit));
        self.hits.len() == sunk.map(|unit| self.chart.size(unit)).sum()
    }

    /// The symmetries of the grid that leave every shot where it is.
    pub fn symmetries(&self) -> impl Iterator<Item = &'static Symmetry> {
        let fixes_shots = |turn: &&Symmetry| self.shots.iter().all(|&(at, _)| turn[at] == at);
        self.chart.symmetries.iter().filter(fixes_shots)
    }

    /// The unshot square with the highest score; the first, of equals.
    pub fn best_by(&self, mut score: impl FnMut(usize) -> f32) -> Option<usize> {
        let scored = self.unshot.iter().map(|square| (square, score(square)));
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
    }
}
