//! Look-ahead against planes: list every fleet that fits, and play each leading shot out over
//! all of them.
//!
//! Every game takes one shot for each nose, so only the other shots, the wasted ones, are counted.

use std::{iter, sync::LazyLock};

use crate::{
    odds::{self, Odds},
    position::Position,
};

/// What the chance of a nose is worth, in bits of information.
const NOSE_BITS: f32 = 1.25;
/// Up to this many fleets, a move is searched two levels deep. The book covers the rest.
pub const FEW_FLEETS: usize = 120;
/// The games that a search one level deep may play out.
const PLAYOUTS: usize = 50_000;

/// How good a shot looks without looking ahead, in bits.
pub fn merit(odds: &Odds, square: usize) -> f32 {
    let (cover, nose) = (odds.cover[square], odds.vital[square]);
    NOSE_BITS * nose - x_log_x(1.0 - cover) - x_log_x(cover - nose) - x_log_x(nose)
}

fn x_log_x(x: f32) -> f32 {
    if x > 0.0 { x * libm::log2f(x) } else { 0.0 }
}

/// Whether a grid is small enough for the search, which keeps a fleet in two words of bits.
pub fn can_search(position: &Position) -> bool {
    position.geometry.area <= 8 * Tally::BYTES
}

/// The best shot that can be found in the time of one move.
pub fn aim(position: &Position) -> Option<usize> {
    let fleets = &mut Planes::all(position);
    match fleets.len() {
        0 => None,
        1..=FEW_FLEETS => search(position, fleets, &[8, 8]),
        count => search(position, fleets, &[(PLAYOUTS / count).clamp(1, 16)]),
    }
}

/// Plays out the `widths[0]` shots of most merit. The moves of those games are chosen in the same
/// way with the remaining widths, and by merit alone when none remain.
pub fn search(position: &Position, fleets: &mut [Planes], widths: &[usize]) -> Option<usize> {
    let sure_noses = fleets.iter().fold(position.unshot.narrow(), |all, fleet| all & fleet.noses);
    let mirrors: Vec<_> = position.symmetries().collect();
    let distinct = position.unshot.iter().filter(|&at| mirrors.iter().all(|turn| turn[at] >= at));
    let distinct = distinct.fold(0, |set, square| set | 1 << square);
    members(sure_noses).next().or_else(|| choose(fleets, distinct, widths))
}

/// A fleet that fits the answers so far.
#[derive(Clone, Copy, Default)]
pub struct Planes {
    squares: u128,
    noses: u128,
}

impl Planes {
    pub fn all(position: &Position) -> Vec<Self> {
        let mut fleets = Vec::new();
        odds::list(position, None, usize::MAX, &mut |fleet| {
            let planes = fleet.iter().map(|&id| &position.geometry.places[id]);
            fleets.push(planes.fold(Self::default(), |fleet, plane| Self {
                squares: fleet.squares | plane.squares.narrow(),
                noses: fleet.noses | 1 << plane.head,
            }));
        });
        fleets
    }
}

/// `None` once every nose is known.
fn choose(fleets: &mut [Planes], allowed: u128, widths: &[usize]) -> Option<usize> {
    let tally = Tally::new(fleets)?;
    let shots = members(tally.telling & allowed).map(|square| (tally.cost(square), square));
    match widths {
        [width, deeper @ ..] if *width > 1 && fleets.len() > 3 => {
            let mut shots: Vec<_> = shots.collect();
            shots.sort_by(|a, b| a.0.total_cmp(&b.0));
            let leading = shots.into_iter().take(fleets.len().min(*width));
            leading
                .map(|(_, square)| square)
                .min_by_key(|&square| wasted_shots(fleets, square, deeper))
        }
        _ => shots.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square),
    }
}

/// The shots wasted over all the fleets by firing at `square` and then playing on.
fn wasted_shots(fleets: &mut [Planes], square: usize, widths: &[usize]) -> usize {
    let play_on = |fleets: &mut [Planes]| match fleets {
        [] | [_] => 0,
        [one, other] => usize::from(one.noses != other.noses),
        _ => choose(fleets, u128::MAX, widths).map_or(0, |next| wasted_shots(fleets, next, widths)),
    };
    let shot = 1 << square;
    let (struck, missed) = partition(fleets, |fleet| fleet.squares & shot != 0);
    let (downed, wounded) = partition(struck, |fleet| fleet.noses & shot != 0);
    missed.len() + wounded.len() + play_on(missed) + play_on(wounded) + play_on(downed)
}

fn partition<T>(items: &mut [T], goes_first: impl Fn(&T) -> bool) -> (&mut [T], &mut [T]) {
    let mut split = 0;
    for index in 0..items.len() {
        // Swapping regardless avoids a branch that cannot be predicted.
        let first = goes_first(&items[index]);
        items.swap(index, split);
        split += usize::from(first);
    }
    items.split_at_mut(split)
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(square)
    })
}

/// How many of some fleets cover each square, and how many have a nose there.
struct Tally {
    fleets: usize,
    /// The squares whose answer is not the same for all.
    telling: u128,
    cover: [u32; 8 * Self::BYTES],
    noses: [u32; 8 * Self::BYTES],
}

impl Tally {
    /// Enough for a bit for each of 100 squares.
    const BYTES: usize = 13;

    /// Each bit of a byte in a byte of its own, so that one addition counts eight squares.
    const SPREAD: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte >> 1] << 8 | byte as u64 & 1;
            byte += 1;
        }
        table
    };

    /// `None` if they all have the same noses.
    fn new(fleets: &[Planes]) -> Option<Self> {
        let first = fleets.first()?;
        let (squares_vary, noses_vary) = fleets.iter().fold((0, 0), |(squares, noses), fleet| {
            (squares | fleet.squares ^ first.squares, noses | fleet.noses ^ first.noses)
        });
        if noses_vary == 0 {
            return None;
        }
        let (mut cover, mut noses) = ([0; _], [0; _]);
        for batch in fleets.chunks(u8::MAX.into()) {
            let mut counts = [0; Self::BYTES];
            for fleet in batch {
                for (count, byte) in counts.iter_mut().zip(fleet.squares.to_le_bytes()) {
                    *count += Self::SPREAD[usize::from(byte)];
                }
                members(fleet.noses & noses_vary).for_each(|nose| noses[nose] += 1);
            }
            for (cover, &count) in cover.iter_mut().zip(counts.map(u64::to_le_bytes).as_flattened())
            {
                *cover += u32::from(count);
            }
        }
        Some(Self { fleets: fleets.len(), telling: squares_vary | noses_vary, cover, noses })
    }

    /// Orders squares as [`merit`] does, but best lowest, from whole numbers.
    fn cost(&self, square: usize) -> f32 {
        static SMALL: LazyLock<[f32; 1024]> =
            LazyLock::new(|| std::array::from_fn(|n| x_log_x(n as f32)));
        let small = &*SMALL;
        let bits = |n: usize| small.get(n).copied().unwrap_or_else(|| x_log_x(n as f32));
        let (cover, noses) = (self.cover[square] as usize, self.noses[square] as usize);
        bits(self.fleets - cover) + bits(cover - noses) + bits(noses) - NOSE_BITS * noses as f32
    }
}
