//! Plans the whole search for the ships of one shape: the order in which to fire until every place
//! left to them has been touched.
//!
//! The likeliest square is often a poor shot, because it leaves scraps that each cost a shot of
//! their own later. Playing the search out to its end shows that cost.

use battleship_core::{Setup, Unit};

use crate::{geometry::Geometry, odds::Odds, position::Position};

/// Chances are whole numbers of this many parts, so that taking them away leaves no residue.
const CERTAIN: f32 = (1 << 17) as f32;
/// How much a pattern favours a square that is off it, and one that is on it.
const OFF: i32 = 16;
const ON: i32 = 29;
/// How many patterns each first shot is tried with.
const PATTERNS_KEPT: usize = 3;

/// How much each square is favoured. A plan fires wherever chance times favour is greatest.
type Pattern = Vec<i32>;

/// A place that covers no clue.
struct Untouched {
    chance: i32,
    squares: [u8; *Setup::LENGTHS.end() as usize],
}

pub struct SearchPlan {
    size: usize,
    ships: usize,
    places: Vec<Untouched>,
    /// For each square, the places over it, and the sum of their chances.
    over: Vec<Vec<usize>>,
    heat: Vec<i32>,
    /// Those that gave the shortest searches.
    patterns: Vec<Pattern>,
}

impl SearchPlan {
    /// One for each of the three smallest shapes afloat, smallest first. Nothing can be planned in
    /// the search for a ship of one square.
    pub fn smallest(position: &Position, odds: &Odds) -> impl Iterator<Item = Self> {
        let shapes = position.shapes_afloat().filter(|units| position.geometry.size(units[0]) > 1);
        shapes.take(3).map(|units| Self::new(position, odds, units))
    }

    /// Plans for the given units, which are all of one shape.
    fn new(position: &Position, odds: &Odds, units: &[usize]) -> Self {
        let geometry = position.geometry;
        let mut plan = Self {
            size: geometry.size(units[0]),
            ships: units.len(),
            places: Vec::new(),
            over: vec![Vec::new(); geometry.area],
            heat: vec![0; geometry.area],
            patterns: Vec::new(),
        };
        // Rounding can take weighted odds past one, which must not overflow a score.
        let parts = CERTAIN / odds.cover.iter().copied().fold(1.0, f32::max);
        for id in position.options_of(units) {
            let (squares, chance) = (geometry.places[id].squares, (odds.places[id] * parts) as i32);
            if chance > 0 && !squares.intersects(position.clued) {
                let mut place = Untouched { chance, squares: [0; _] };
                for (slot, square) in place.squares.iter_mut().zip(squares.iter()) {
                    *slot = square as u8;
                    plan.over[square].push(plan.places.len());
                    plan.heat[square] += chance;
                }
                plan.places.push(place);
            }
        }
        plan.patterns = plan.best_patterns(geometry, geometry.setup.unit(units[0]));
        plan
    }

    /// The misses to expect before all these ships have been hit, if this square comes first.
    pub fn misses_from(&self, square: usize) -> f32 {
        self.fewest_misses(&[], Some(square))
    }

    /// The same if these squares are searched beforehand, at no cost.
    pub fn misses_after(&self, searched: &[usize]) -> f32 {
        self.fewest_misses(searched, None)
    }

    fn fewest_misses(&self, searched: &[usize], first: Option<usize>) -> f32 {
        let misses = self.patterns.iter().map(|pattern| self.play(searched, first, pattern));
        misses.fold(f32::MAX, f32::min)
    }

    fn best_patterns(&self, geometry: &Geometry, ship: Unit) -> Vec<Pattern> {
        let mut tried: Vec<_> =
            patterns(geometry, ship).map(|it| (self.play(&[], None, &it), it)).collect();
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        tried.into_iter().take(PATTERNS_KEPT).map(|(_, pattern)| pattern).collect()
    }

    /// Fires until no place is left, adding up the chance that each shot leaves a ship unfound.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn play(&self, searched: &[usize], mut first: Option<usize>, pattern: &[i32]) -> f32 {
        // With the square in the low byte of its score, choosing a shot is one vectorised maximum.
        let scores = self.heat.iter().zip(pattern).zip(0..);
        let mut scores: Vec<i32> =
            scores.map(|((heat, favour), at)| (heat * favour) << 8 | at).collect();
        let mut chances: Vec<i32> = self.places.iter().map(|place| place.chance).collect();
        let mut unfound: i32 = chances.iter().sum();
        for &square in searched {
            unfound -= self.search(square, pattern, &mut chances, &mut scores);
        }
        let mut misses = 0.0;
        while unfound > 0 {
            let square = first
                .take()
                .unwrap_or_else(|| usize::from(scores.iter().copied().fold(0, i32::max) as u8));
            unfound -= self.search(square, pattern, &mut chances, &mut scores);
            let found = 1.0 - unfound as f32 / (CERTAIN * self.ships as f32);
            misses += 1.0 - (0..self.ships).map(|_| found).product::<f32>();
        }
        misses
    }

    /// Takes away the places over a square, and returns the chance that they had.
    #[inline]
    fn search(
        &self,
        square: usize,
        pattern: &[i32],
        chances: &mut [i32],
        scores: &mut [i32],
    ) -> i32 {
        let mut found = 0;
        for &place in &self.over[square] {
            let chance = std::mem::take(&mut chances[place]);
            found += chance;
            for &own in &self.places[place].squares[..self.size] {
                scores[usize::from(own)] -= (chance * pattern[usize::from(own)]) << 8;
            }
        }
        found
    }
}

/// No pattern at all, and every set of diagonals that the ship cannot lie between.
fn patterns(geometry: &Geometry, ship: Unit) -> impl Iterator<Item = Pattern> {
    // Only a straight ship is sure to cross diagonals that are its own size apart. Any other is
    // sure only of a checkerboard.
    let size = if ship.is_straight() { ship.size() } else { 2 };
    let diagonals = move |slope: usize, phase: usize| {
        let is_on =
            |at: usize| (at / geometry.width + slope * (at % geometry.width)) % size == phase;
        (0..geometry.area).map(|square| if is_on(square) { ON } else { OFF }).collect()
    };
    let slopes = (1..size).filter(move |&slope| slope == 1 || slope == size - 1);
    let striped = slopes.flat_map(move |slope| (0..size).map(move |phase| diagonals(slope, phase)));
    [vec![OFF; geometry.area]].into_iter().chain(striped)
}
