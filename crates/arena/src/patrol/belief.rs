//! Where the ships seem to be, from nothing but the view.

use battleship_patrol::{Bits, Decoy, HuntView, Reading};

/// A figure for each square, in the order of [`Bits::indices`].
pub type Heat = [f64; 64];

/// A factor for each number of squares that a piece may have in a patch.
type ByOverlap = [f64; 6];

const ROUNDS: usize = 3;
/// Stands for "impossible", so that it can be divided out again.
const TINY: f64 = 1e-6;

/// A ship or a decoy that is still to be found, and the chance of each place where it may lie.
struct Piece {
    ship: Option<usize>,
    places: Vec<(Bits, f64)>,
}

/// Exactly `count` of these squares hold something, or at least one.
struct Fact {
    squares: Bits,
    count: Option<usize>,
}

pub struct Belief {
    pub ship: Heat,
    pub decoy: Heat,
}

impl Belief {
    /// A glance: each ship's places that avoid known water, and much preferring those through a hit.
    pub fn hasty(hunt: &HuntView) -> Self {
        let (open, burning) = (Bits::from(hunt.open), Bits::from(hunt.burning));
        let piece = |size| {
            let runs = (open | burning).runs(size).filter(|run| run.meets(open));
            let weigh = |run: Bits| (run, 30_f64.powi((run & burning).len() as i32));
            Piece::new(Some(0), runs.map(weigh))
        };
        let afloat = hunt.tags.iter().filter(|tag| !tag.is_sunk);
        Self::of(&afloat.map(|tag| piece(tag.unit.size())).collect::<Vec<_>>())
    }

    /// Weighs every clue, habit and decoy together, by belief propagation.
    pub fn careful(hunt: &HuntView) -> Self {
        let (mut pieces, facts) = (pieces(hunt), facts(hunt));
        let mut factors = vec![vec![[1.0; 6]; pieces.len()]; facts.len()];
        for round in 0..ROUNDS {
            for (fact, factors) in facts.iter().zip(&mut factors) {
                fact.weigh(&mut pieces, factors);
            }
            if round == ROUNDS - 2 {
                weigh_neighbours(hunt, &mut pieces);
            }
        }
        Self::of(&pieces)
    }

    fn of(pieces: &[Piece]) -> Self {
        let mut belief = Self { ship: [0.0; 64], decoy: [0.0; 64] };
        for piece in pieces {
            let heat = if piece.ship.is_some() { &mut belief.ship } else { &mut belief.decoy };
            for &(place, chance) in &piece.places {
                place.indices().for_each(|square| heat[square] += chance);
            }
        }
        belief
    }
}

impl Piece {
    fn new(ship: Option<usize>, places: impl Iterator<Item = (Bits, f64)>) -> Self {
        let mut piece = Self { ship, places: places.collect() };
        piece.reweigh(|_| 1.0);
        piece
    }

    fn reweigh(&mut self, factor: impl Fn(Bits) -> f64) {
        self.places.iter_mut().for_each(|(place, chance)| *chance *= factor(*place));
        let scale = 1.0 / self.places.iter().map(|it| it.1).sum::<f64>();
        self.places.iter_mut().for_each(|(_, chance)| *chance *= scale);
    }
}

impl Fact {
    /// Replaces the factors that this fact last gave each piece.
    fn weigh(&self, pieces: &mut [Piece], factors: &mut [ByOverlap]) {
        let overlap = |place: Bits| (place & self.squares).len();
        let spread = |(piece, old): (&Piece, &ByOverlap)| {
            let mut spread = [0.0; 6];
            piece.places.iter().for_each(|&(place, chance)| spread[overlap(place)] += chance);
            spread.iter_mut().zip(old).for_each(|(chance, old)| *chance /= old);
            let total: f64 = spread.iter().sum();
            spread.map(|chance| chance / total)
        };
        let spreads: Vec<_> = pieces.iter().zip(&*factors).map(spread).collect();
        for (nth, (piece, old)) in pieces.iter_mut().zip(factors).enumerate() {
            let others = spreads.iter().enumerate().filter(|it| it.0 != nth).map(|it| it.1);
            let rest = self.chances_of_totals(others);
            let new: ByOverlap = std::array::from_fn(|own| match self.count {
                Some(count) => count.checked_sub(own).map_or(0.0, |wanted| rest[wanted]),
                None if own == 0 => 1.0 - rest[0],
                None => 1.0,
            });
            let most = new.into_iter().fold(f64::MIN_POSITIVE, f64::max);
            let new = new.map(|factor| (factor / most).max(TINY));
            let change: ByOverlap = std::array::from_fn(|own| new[own] / old[own]);
            piece.reweigh(|place| change[overlap(place)]);
            *old = new;
        }
    }

    /// The chance that these pieces have each number of squares here, up to the count.
    fn chances_of_totals<'a>(&self, spreads: impl Iterator<Item = &'a ByOverlap>) -> [f64; 10] {
        let mut totals = [0.0; 10];
        totals[0] = 1.0;
        for spread in spreads {
            for total in (0..=self.count.unwrap_or(0)).rev() {
                totals[total] =
                    (0..=total.min(5)).map(|own| spread[own] * totals[total - own]).sum();
            }
        }
        totals
    }
}

fn pieces(hunt: &HuntView) -> Vec<Piece> {
    let (sea, open) = (&hunt.sea, Bits::from(hunt.open));
    let (room, grid) = (open | hunt.burning.into(), sea.setup().grid());
    let tags = || hunt.tags.iter().enumerate();
    let wrecks: Vec<(usize, Bits)> = tags()
        .filter_map(|(nth, tag)| Some((nth, tag.unit.squares(grid, tag.place?).collect())))
        .collect();
    let doubt = compass_doubt(hunt);
    let weigh = |place: Bits| (place, place.indices().map(|it| doubt[it]).fold(1.0, f64::min));
    let ship = |ship| {
        let fits = |&place: &Bits| {
            room.covers(place)
                && place.meets(open)
                && wrecks.iter().all(|&wreck| sea.agree((ship, place), wreck))
        };
        Piece::new(Some(ship), sea.berths(ship).filter(fits).map(weigh))
    };
    let decoys = Decoy::ALL.iter().map(|&it| sea.count(it)).sum::<usize>() - hunt.decoys.len();
    let decoys = (0..decoys).map(|_| Piece::new(None, open.runs(1).map(weigh)));
    tags().filter(|(_, tag)| !tag.is_sunk).map(|(nth, _)| ship(nth)).chain(decoys).collect()
}

/// A compass points at the nearest ship, so the squares near it in other directions are doubtful.
fn compass_doubt(hunt: &HuntView) -> Heat {
    let mut doubt = [1.0; 64];
    for clue in hunt.clues.iter().filter(|clue| matches!(clue.reading, Reading::Bearing(..))) {
        let mut near = Bits::of(clue.square);
        for factor in [0.4, 0.4, 0.7] {
            near = near.with_sides();
            (near - clue.area.into()).indices().for_each(|square| doubt[square] *= factor);
        }
    }
    doubt
}

fn facts(hunt: &HuntView) -> Vec<Fact> {
    let patches = hunt.clues.iter().flat_map(|clue| &clue.patches);
    let clues =
        patches.map(|it| Fact { squares: it.squares.into(), count: it.count.map(Into::into) });
    let hits = Bits::from(hunt.burning).runs(1).map(|squares| Fact { squares, count: Some(1) });
    hits.chain(clues).collect()
}

/// Doubts each place that clashes, by habit or by overlap, with a likely place of another ship.
fn weigh_neighbours(hunt: &HuntView, pieces: &mut [Piece]) {
    let likely = |piece: &Piece| {
        let places = piece.places.iter().copied().filter(|it| it.1 > 0.15).collect::<Vec<_>>();
        Some((piece.ship?, places))
    };
    let likely: Vec<_> = pieces.iter().filter_map(likely).collect();
    for piece in pieces {
        let Some(ship) = piece.ship else { continue };
        for (other, places) in likely.iter().filter(|it| it.0 != ship && !it.1.is_empty()) {
            piece.reweigh(|own| {
                let clashes =
                    places.iter().filter(|it| !hunt.sea.agree((ship, own), (*other, it.0)));
                (1.0 - clashes.map(|it| it.1).sum::<f64>()).max(TINY)
            });
        }
    }
}
