//! What the answers say about each unit taken alone.

use battleship_core::{Announce, Answer, Knowledge, Shot, Spacing};

use crate::{
    geometry::{Geometry, Symmetry},
    place::{Place, PlaceId},
    sounding::Sounding,
    squares::Squares,
};

/// A shot, with its square as a number.
#[derive(Clone, Copy)]
pub struct Fired {
    pub square: usize,
    pub answer: Answer,
}

impl Fired {
    pub fn new(square: usize, answer: Answer) -> Self {
        Self { square, answer }
    }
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
    /// Each use of sonar, with its whole area and a count that takes in the hits there.
    pub heard: Vec<Sounding>,
    /// What is left of those that still have a ship square to find, among the squares in doubt.
    pub soundings: Vec<Sounding>,
    /// The hits, and the squares of `soundings`.
    pub clued: Squares,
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
            heard: Vec::new(),
            soundings: Vec::new(),
            clued: Squares::default(),
            options: options.collect(),
            afloat: (0..geometry.units.len()).collect(),
        };
        // Order matters for the other answers: a ship sinks at the shot that completes it.
        for &shot in shots.iter().filter(|shot| shot.answer.struck()) {
            position.strike(shot);
        }
        Self { shots, clued: position.hits, ..position }
    }

    pub fn empty(geometry: &'a Geometry) -> Self {
        Self::new(geometry, Vec::new())
    }

    pub fn of(geometry: &'a Geometry, knowledge: &Knowledge) -> Self {
        Self::turned(geometry, knowledge, &geometry.symmetries[0])
    }

    /// `turn` leads from the real squares to this position's.
    pub fn turned(geometry: &'a Geometry, knowledge: &Knowledge, turn: &Symmetry) -> Self {
        let setup = knowledge.setup();
        let fired = |shot: &Shot| Fired::new(turn[geometry.index(shot.square)], shot.answer);
        let heard = Sounding::all(geometry, knowledge).into_iter().map(|it| it.turned(turn));
        let shots = knowledge.shots().iter().map(fired);
        let mut position = Self::new(geometry, shots.collect()).with_sonar(heard.collect());
        // Plain water cannot be fired at.
        if setup.spacing() == Spacing::Apart {
            position.unshot = knowledge.unshot().map(|at| turn[geometry.index(at)]).collect();
        }
        position
    }

    /// The position after one more shot.
    pub fn after(&self, square: usize, answer: Answer) -> Self {
        self.after_all([Fired::new(square, answer)])
    }

    pub fn after_misses(&self, squares: &[usize]) -> Self {
        self.after_all(squares.iter().map(|&square| Fired::new(square, Answer::Miss)))
    }

    fn after_all(&self, shots: impl IntoIterator<Item = Fired>) -> Self {
        let shots = self.shots.iter().copied().chain(shots).collect();
        Self::new(self.geometry, shots).with_sonar(self.heard.clone())
    }

    /// A count that the hits have made up is as good as misses. Any other binds the whole fleet,
    /// so here it only rules out the places that would exceed it alone.
    fn with_sonar(mut self, heard: Vec<Sounding>) -> Self {
        if heard.is_empty() {
            return self;
        }
        let is_met = |sounding: &&Sounding| sounding.share_of(self.hits) == sounding.count;
        let open = heard.iter().filter(is_met).fold(self.unshot, |open, it| open - it.squares);
        let left: Option<Vec<_>> = heard.iter().map(|it| it.within(open, self.hits)).collect();
        let (places, empty) = (&self.geometry.places, self.unshot - open);
        let fits = |unit: Squares| {
            let is_within =
                |left: &Vec<Sounding>| left.iter().all(|it| it.share_of(unit) <= it.count);
            !unit.intersects(empty) && left.as_ref().is_some_and(is_within)
        };
        self.options.iter_mut().for_each(|ids| ids.retain(|&id| fits(places[id].squares)));
        self.soundings = left.into_iter().flatten().filter(|it| it.count > 0).collect();
        self.clued = self.soundings.iter().fold(self.hits, |clued, it| clued | it.squares);
        Self { heard, ..self }
    }

    fn strike(&mut self, Fired { square, answer }: Fired) {
        let (geometry, setup) = (self.geometry, self.geometry.setup);
        self.hits.insert(square);
        self.unshot = self.unshot - self.hits;
        let named = answer.class().filter(|_| setup.names_hits());
        let may_be_struck = |unit| named.is_none_or(|class| class == setup.unit(unit).class());
        let mut suspects = self.afloat.iter().copied().filter(|&unit| may_be_struck(unit));
        let only_suspect =
            named.and_then(|_| suspects.next().filter(|_| suspects.next().is_none()));
        let is_sunk = |&unit: &usize| answer == Answer::Sunk(setup.unit(unit).class());
        let sunk = self.afloat.iter().position(is_sunk).map(|nth| self.afloat.remove(nth));
        for (unit, options) in self.options.iter_mut().enumerate() {
            let gives_answer = |place: &Place| match setup.announce() {
                Announce::Noses if place.head == square => answer == Answer::Nose,
                Announce::Sinkings if !place.squares.intersects(self.unshot) => sunk == Some(unit),
                _ => answer.wounded(),
            };
            let (may_cover, must_cover) =
                (may_be_struck(unit), sunk.or(only_suspect) == Some(unit));
            options.retain(|&id| match &geometry.places[id] {
                place if place.squares.contains(square) => may_cover && gives_answer(place),
                place => !must_cover && !place.claim.contains(square),
            });
        }
    }

    /// Whether a fleet, in the setup's order, would have given these answers.
    pub fn admits(&self, fleet: &[PlaceId]) -> bool {
        let Geometry { places, setup, .. } = self.geometry;
        let covered = fleet.iter().fold(Squares::default(), |all, &id| all | places[id].squares);
        let is_option = |(unit, id): (usize, &PlaceId)| {
            let mut namesakes = (0..fleet.len()).filter(|&it| setup.unit(it) == setup.unit(unit));
            namesakes.any(|namesake| self.options[namesake].contains(id))
        };
        (self.hits - covered).is_empty()
            && self.soundings.iter().all(|sounding| sounding.share_of(covered) == sounding.count)
            && fleet.iter().enumerate().all(is_option)
    }

    /// Whether units on these two sets of squares would account for the same hits and counts.
    pub fn explain_alike(&self, one: Squares, other: Squares) -> bool {
        one & self.hits == other & self.hits
            && self.soundings.iter().all(|it| it.share_of(one) == it.share_of(other))
    }

    /// A place's weight in a heatmap of units taken alone: four times more for each of these hits
    /// that it would explain, and for meeting any sounding.
    pub fn heat(&self, id: PlaceId, hits: Squares) -> u64 {
        let squares = self.geometry.places[id].squares;
        let is_sounded = squares.intersects(self.clued - self.hits);
        4_u64.pow((squares & hits).len() as u32 + u32::from(is_sounded))
    }

    /// The units afloat in groups of one shape, smallest first.
    pub fn shapes_afloat(&self) -> impl Iterator<Item = &[usize]> {
        let places = &self.geometry.units;
        self.afloat.chunk_by(|&a, &b| places[a] == places[b]).rev()
    }

    /// Every place open to any of these units of one shape. Named hits can give them different ones.
    pub fn options_of(&self, units: &[usize]) -> Vec<PlaceId> {
        let mut ids = self.options[units[0]].clone();
        if self.geometry.setup.names_hits() {
            ids.extend(units[1..].iter().flat_map(|&unit| &self.options[unit]));
            ids.sort_unstable();
            ids.dedup();
        }
        ids
    }

    /// Whether sinkings account for every clue.
    pub fn is_hunting(&self) -> bool {
        let sunk = (0..self.options.len()).filter(|unit| !self.afloat.contains(unit));
        self.clued.len() == sunk.map(|unit| self.geometry.size(unit)).sum()
    }

    /// The symmetries of the setup that leave every shot and sounding where it is.
    pub fn symmetries(&self) -> impl Iterator<Item = &'a Symmetry> {
        let fixes_shots =
            |turn: &&Symmetry| self.shots.iter().all(|shot| turn[shot.square] == shot.square);
        let fixes_sonar = |turn: &&Symmetry| self.heard.iter().all(|&it| it.turned(turn) == it);
        self.geometry.symmetries.iter().filter(fixes_shots).filter(fixes_sonar)
    }

    /// The unshot square with the highest score; the first, of equals.
    pub fn best_by(&self, mut score: impl FnMut(usize) -> f32) -> Option<usize> {
        let scored = self.unshot.iter().map(|square| (square, score(square)));
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
    }
}
