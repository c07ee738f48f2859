//! Counts the ways to lay up to three ships on a 10×10 grid without enumerating them.
//!
//! Two straight ships meet, if at all, in one run of squares, and a run has one more square than
//! it has joints between squares. So "shared squares minus shared joints" is 1 for ships that
//! overlap and 0 for ships that do not, and it can be summed over all pairs square by square.
//! Three ships that overlap pairwise also share one run, which is all that inclusion and
//! exclusion needs. Every step is a sum of shifted arrays, which the compiler vectorises.
//!
//! No count here reaches 2²⁴, so `f32` holds each exactly.

use std::array;

pub const WIDTH: usize = 10;
pub const AREA: usize = WIDTH * WIDTH;
/// How far the tail of the longest ship lies from its head.
const REACH: usize = 4 * WIDTH;
/// From one square of a ship to the next, lying across and lying down.
pub const STEPS: [usize; 2] = [1, WIDTH];

/// A number for each place of one ship: across then down, by the square of its head.
pub type ByPlace = [[f32; AREA]; 2];

/// A ship and the weight of each of its places; zero where it cannot lie.
pub struct Ship {
    pub length: usize,
    pub weights: ByPlace,
}

/// How much weight lies on each square, and on the joints to its right and below it.
struct Load {
    squares: [f32; AREA + REACH],
    joints: [[f32; AREA + REACH]; 2],
}

/// Calls a function with a ship's length as a constant, so that its inner loops unroll.
macro_rules! with_length {
    ($length:expr, $function:ident($($argument:expr),*)) => {
        match $length {
            2 => $function::<2>($($argument),*),
            3 => $function::<3>($($argument),*),
            4 => $function::<4>($($argument),*),
            5 => $function::<5>($($argument),*),
            length => unreachable!("no ship is {length} squares long"),
        }
    };
}

impl Load {
    const NONE: Self = Self { squares: [0.0; _], joints: [[0.0; _]; 2] };

    /// Adds the ship's places, each weighing `weight(way, head)`.
    fn add(&mut self, ship: &Ship, weight: impl Fn(usize, usize) -> f32) {
        let mut padded = [[0.0; REACH + AREA]; 2];
        for (way, padded) in padded.iter_mut().enumerate() {
            for head in 0..AREA {
                padded[REACH + head] = weight(way, head);
            }
        }
        with_length!(ship.length, spread(self, &padded));
    }

    /// For each place of the ship, the weight that overlaps it.
    fn overlapping(&self, ship: &Ship) -> ByPlace {
        with_length!(ship.length, gather(self))
    }
}

fn spread<const LENGTH: usize>(load: &mut Load, padded: &[[f32; REACH + AREA]; 2]) {
    for square in 0..AREA {
        let mut on_square = load.squares[square];
        for (way, step) in STEPS.into_iter().enumerate() {
            let behind = |back: usize| padded[way][REACH + square - back * step];
            let on_joint = (1..LENGTH - 1).fold(behind(0), |sum, back| sum + behind(back));
            load.joints[way][square] += on_joint;
            on_square += on_joint + behind(LENGTH - 1);
        }
        load.squares[square] = on_square;
    }
}

fn gather<const LENGTH: usize>(load: &Load) -> ByPlace {
    let mut overlaps = [[0.0; AREA]; 2];
    for head in 0..AREA {
        for (way, step) in STEPS.into_iter().enumerate() {
            let ending = |at: usize| load.squares[at] - load.joints[way][at];
            let tail = load.squares[head + (LENGTH - 1) * step];
            overlaps[way][head] =
                (0..LENGTH - 1).fold(tail, |sum, i| sum + ending(head + i * step));
        }
    }
    overlaps
}

/// Sums in four lanes: floating-point addition is vectorised only in the order it is written.
fn sum(term: impl Fn(usize, usize) -> f32) -> f32 {
    let mut lanes = [0.0; 4];
    for start in (0..AREA).step_by(4) {
        for (lane, sum) in lanes.iter_mut().enumerate() {
            *sum += term(0, start + lane) + term(1, start + lane);
        }
    }
    lanes.iter().sum()
}

impl Ship {
    fn total(&self) -> f32 {
        sum(|way, head| self.weights[way][head])
    }

    fn load(&self) -> Load {
        let mut load = Load::NONE;
        load.add(self, |way, head| self.weights[way][head]);
        load
    }

    /// Multiplies each place's weight by that of the ways to lay the other ships round it.
    fn complete(&mut self, ways: impl Fn(usize, usize) -> f32) {
        for (way, weights) in self.weights.iter_mut().enumerate() {
            for (head, weight) in weights.iter_mut().enumerate() {
                *weight *= ways(way, head);
            }
        }
    }
}

/// Replaces the weight of each place by that of all layouts that use it, and returns the weight
/// of all layouts.
pub fn count(ships: &mut [Ship]) -> f32 {
    match ships {
        [] => return 1.0,
        [_] => {}
        [a, b] => count_two(a, b),
        [a, b, c] => count_three([a, b, c]),
        _ => unreachable!("larger fleets are enumerated down to three ships"),
    }
    ships[0].total()
}

fn count_two(a: &mut Ship, b: &mut Ship) {
    let (total_a, over_b) = (a.total(), a.load().overlapping(b));
    let (total_b, over_a) = (b.total(), b.load().overlapping(a));
    a.complete(|way, head| total_b - over_a[way][head]);
    b.complete(|way, head| total_a - over_b[way][head]);
}

fn count_three(ships: [&mut Ship; 3]) {
    let others = |a: usize| ((a + 1) % 3, (a + 2) % 3);
    let totals: [_; 3] = array::from_fn(|a| ships[a].total());
    let loads: [_; 3] = array::from_fn(|a| ships[a].load());
    // For each place of a ship, the weight of the next ship over it, and of the one after.
    let next: [_; 3] = array::from_fn(|a| loads[others(a).0].overlapping(ships[a]));
    let last: [_; 3] = array::from_fn(|a| loads[others(a).1].overlapping(ships[a]));

    // The pairs of the other two that overlap each other but leave this ship's place clear.
    let clashes: [_; 3] = array::from_fn(|a| {
        let (b, c) = others(a);
        let of_b = |way: usize, head: usize| ships[b].weights[way][head] * next[b][way][head];
        let of_c = |way: usize, head: usize| ships[c].weights[way][head] * last[c][way][head];
        // A pair with both ships over the place is about to be added twice.
        let mut clashing = Load::NONE;
        for at in 0..AREA {
            clashing.squares[at] = -loads[b].squares[at] * loads[c].squares[at];
            for way in 0..2 {
                clashing.joints[way][at] = -loads[b].joints[way][at] * loads[c].joints[way][at];
            }
        }
        clashing.add(ships[b], of_b);
        clashing.add(ships[c], of_c);
        (sum(of_b), clashing.overlapping(ships[a]))
    });

    for (a, ship) in ships.into_iter().enumerate() {
        let ((b, c), (all, over)) = (others(a), &clashes[a]);
        ship.complete(|way, head| {
            let clear = (totals[b] - next[a][way][head]) * (totals[c] - last[a][way][head]);
            clear - (all - over[way][head])
        });
    }
}
