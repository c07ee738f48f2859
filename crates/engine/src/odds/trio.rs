//! Counts the ways to lay up to three ships on a 10×10 grid without enumerating them.
//!
//! Two straight ships meet, if at all, in one run of squares, and a run has one more square than
//! it has joints between squares. So "shared squares minus shared joints" is 1 for ships that
//! overlap and 0 for ships that do not, and it can be summed over all pairs square by square.
//! Three ships that overlap pairwise also share one run, which is all that inclusion and
//! exclusion needs. Every step is a sum of shifted arrays, which the compiler vectorises.
//! In WebAssembly that needs SIMD, which is enabled function by function so that the page is
//! built without it.
//!
//! With weights of one no count reaches 2²⁴, so `f32` holds each exactly.

use battleship_core::Unit;

pub const WIDTH: usize = 10;
pub const AREA: usize = WIDTH * WIDTH;
/// How far the tail of the longest ship lies from its head.
const REACH: usize = 4 * WIDTH;
/// From one square of a ship to the next, lying across and lying down.
pub const STEPS: [usize; 2] = [1, WIDTH];

/// A number for each place of one ship: across then down, by the square of its head.
pub type ByPlace = [[f32; AREA]; 2];
pub const NOWHERE: ByPlace = [[0.0; AREA]; 2];

/// The length of a ship that can be counted.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Two = 2,
    Three = 3,
    Four = 4,
    Five = 5,
}

impl Length {
    pub fn of(unit: Unit) -> Option<Self> {
        let all = [Self::Two, Self::Three, Self::Four, Self::Five];
        all.into_iter().find(|&length| unit.is_straight() && length as usize == unit.size())
    }
}

/// A ship and the weight of each of its places; zero where it cannot lie.
pub struct Ship {
    pub length: Length,
    pub weights: ByPlace,
}

/// Up to three ships and room to work in, kept from one count to the next because copying these
/// arrays takes as long as the arithmetic.
pub struct Trio {
    pub ships: [Ship; 3],
    loads: [Load; 3],
    /// For each place of each ship, the weight of the next ship over it, and of the one after.
    crossed: [[ByPlace; 2]; 3],
    /// For each place of each ship, the weight of the ways to lay the others round it.
    ways: [ByPlace; 3],
    clashing: Load,
}

impl Trio {
    pub const EMPTY: Self = Self {
        ships: [const { Ship { length: Length::Two, weights: NOWHERE } }; 3],
        loads: [Load::NONE; 3],
        crossed: [[NOWHERE; 2]; 3],
        ways: [NOWHERE; 3],
        clashing: Load::NONE,
    };

    /// For the first `count` ships, replaces the weight of each place by that of all layouts that
    /// use it. Returns the weight of all layouts.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn count(&mut self, count: usize) -> f32 {
        if count > 1 {
            for (load, ship) in self.loads.iter_mut().zip(&self.ships).take(count) {
                load.fill(|_| 0.0, |_, _| 0.0);
                load.add(ship.length, |way, head| ship.weights[way][head]);
            }
            if count == 2 {
                self.ways_for_two();
            } else {
                self.ways_for_three();
            }
            for (ship, ways) in self.ships.iter_mut().zip(&self.ways).take(count) {
                update(&mut ship.weights, |weight, way, head| weight * ways[way][head]);
            }
        }
        self.total(0)
    }

    fn total(&self, ship: usize) -> f32 {
        let weights = &self.ships[ship].weights;
        sum(|way, head| weights[way][head])
    }

    fn ways_for_two(&mut self) {
        for (a, b) in [(0, 1), (1, 0)] {
            let total = self.total(b);
            self.loads[b].measure(self.ships[a].length, &mut self.ways[a]);
            update(&mut self.ways[a], |crossed, _, _| total - crossed);
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn ways_for_three(&mut self) {
        const TURNS: [[usize; 3]; 3] = [[0, 1, 2], [1, 2, 0], [2, 0, 1]];
        let totals = [0, 1, 2].map(|ship| self.total(ship));
        let Self { ships, loads, crossed, ways, clashing } = self;
        for [a, b, c] in TURNS {
            loads[b].measure(ships[a].length, &mut crossed[a][0]);
            loads[c].measure(ships[a].length, &mut crossed[a][1]);
        }
        for [a, b, c] in TURNS {
            // The pairs of B and C that overlap each other, by B's place and by C's.
            let by_b =
                |way: usize, head: usize| ships[b].weights[way][head] * crossed[b][0][way][head];
            let by_c =
                |way: usize, head: usize| ships[c].weights[way][head] * crossed[c][1][way][head];
            // Those over a place of A are B's plus C's, less the pairs with both ships over it.
            clashing.fill(
                |at| -loads[b].squares[at] * loads[c].squares[at],
                |way, at| -loads[b].joints[way][at] * loads[c].joints[way][at],
            );
            clashing.add(ships[b].length, by_b);
            clashing.add(ships[c].length, by_c);
            clashing.measure(ships[a].length, &mut ways[a]);

            let (clashes, [over_b, over_c]) = (sum(by_b), &crossed[a]);
            update(&mut ways[a], |clashes_over_a, way, head| {
                let clear_of_a = (totals[b] - over_b[way][head]) * (totals[c] - over_c[way][head]);
                clear_of_a - (clashes - clashes_over_a)
            });
        }
    }
}

/// How much weight lies on each square, and on the joints to its right and below it. The arrays
/// are padded with zeros so that shifted sums need no bounds.
struct Load {
    squares: [f32; AREA + REACH],
    joints: [[f32; AREA + REACH]; 2],
    /// The weights being added, by head.
    heads: [[f32; REACH + AREA]; 2],
}

/// Calls a method with a ship's length as a constant, so that its inner loops unroll.
macro_rules! with_length {
    ($length:expr, $load:ident.$method:ident($($argument:expr),*)) => {
        match $length {
            Length::Two => $load.$method::<2>($($argument),*),
            Length::Three => $load.$method::<3>($($argument),*),
            Length::Four => $load.$method::<4>($($argument),*),
            Length::Five => $load.$method::<5>($($argument),*),
        }
    };
}

impl Load {
    const NONE: Self = Self { squares: [0.0; _], joints: [[0.0; _]; 2], heads: [[0.0; _]; 2] };

    fn fill(&mut self, square: impl Fn(usize) -> f32, joint: impl Fn(usize, usize) -> f32) {
        for at in 0..AREA {
            self.squares[at] = square(at);
            self.joints[0][at] = joint(0, at);
            self.joints[1][at] = joint(1, at);
        }
    }

    /// Adds every place of a ship, each weighing `weight(way, head)`.
    fn add(&mut self, length: Length, weight: impl Fn(usize, usize) -> f32) {
        for head in 0..AREA {
            self.heads[0][REACH + head] = weight(0, head);
            self.heads[1][REACH + head] = weight(1, head);
        }
        self.spread_heads(length);
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn spread_heads(&mut self, length: Length) {
        with_length!(length, self.spread());
    }

    /// Finds the weight that overlaps each place of a ship.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn measure(&self, length: Length, overlaps: &mut ByPlace) {
        with_length!(length, self.gather(overlaps));
    }

    fn spread<const LENGTH: usize>(&mut self) {
        for square in 0..AREA {
            for (way, step) in STEPS.into_iter().enumerate() {
                let behind = |back: usize| self.heads[way][REACH + square - back * step];
                let on_joint = (1..LENGTH - 1).fold(behind(0), |sum, back| sum + behind(back));
                self.squares[square] += on_joint + behind(LENGTH - 1);
                self.joints[way][square] += on_joint;
            }
        }
    }

    fn gather<const LENGTH: usize>(&self, overlaps: &mut ByPlace) {
        update(overlaps, |_, way, head| {
            let along = |nth: usize| head + nth * STEPS[way];
            let ending = |nth| self.squares[along(nth)] - self.joints[way][along(nth)];
            (0..LENGTH - 1).fold(self.squares[along(LENGTH - 1)], |sum, nth| sum + ending(nth))
        });
    }
}

/// Sets each value to `new(old, way, head)`.
fn update([across, down]: &mut ByPlace, new: impl Fn(f32, usize, usize) -> f32) {
    for (head, (across, down)) in across.iter_mut().zip(down).enumerate() {
        (*across, *down) = (new(*across, 0, head), new(*down, 1, head));
    }
}

/// Sums in four lanes: floating-point addition is vectorised only in the order it is written.
fn sum(term: impl Fn(usize, usize) -> f32) -> f32 {
    let mut lanes = [0.0; 4];
    for group in 0..AREA / 4 {
        for (lane, sum) in lanes.iter_mut().enumerate() {
            *sum += term(0, 4 * group + lane) + term(1, 4 * group + lane);
        }
    }
    lanes.iter().sum()
}
