//! Weighs every way to cover the hits, overlooking only that ships may overlap on unshot squares.
//!
//! Hits are covered from left to right, so few sets of hits can be left uncovered at any point,
//! and what follows depends only on that set and on how many ships of each kind remain.

use std::{collections::BTreeMap, ops::Range};

use super::kind::Kind;
use crate::{place::PlaceId, position::Position, prior::Prior, squares::Squares};

/// Bounds time and memory when the hits are packed or scattered beyond anything seen in play.
const MOST_NODES: usize = 8_000;

/// A set of hits still to be covered.
pub type Node = usize;

/// How many ships of each kind are left, as the digits of one number. A sunk ship needs no digit:
/// it alone can cover the square that sank it, so it is laid exactly once.
pub type Stock = usize;

/// One ship laid over a node's leftmost hit.
#[derive(Clone, Copy)]
pub struct Step {
    pub kind: usize,
    pub place: PlaceId,
    pub next: Node,
}

pub struct Lattice {
    pub root: Node,
    /// Whether it holds every way.
    pub is_complete: bool,
    /// For each kind, the weight of its places over no hit.
    pub open_water: Vec<f32>,
    /// The value of each digit of a stock; last, the number of stocks.
    strides: Vec<Stock>,
    steps: Vec<Step>,
    steps_from: Vec<Range<usize>>,
    /// For each node and stock, the weight of the ways to finish.
    weights: Vec<f32>,
}

impl Lattice {
    /// The node with no hit left.
    pub const COVERED: Node = 0;

    pub fn new(position: &Position, kinds: &[Kind], prior: &Prior) -> Self {
        let mut strides = vec![1];
        for (index, kind) in kinds.iter().enumerate() {
            strides.push(strides[index] * if kind.is_sunk { 1 } else { kind.count + 1 });
        }
        let open_water = |kind: &Kind| kind.free.iter().map(|&id| prior.places[id]).sum();
        let mut lattice = Self {
            root: Self::COVERED,
            is_complete: true,
            open_water: kinds.iter().map(open_water).collect(),
            strides,
            steps: Vec::new(),
            steps_from: vec![Range::default()],
            weights: Vec::new(),
        };
        let unordered_ways = |stock| {
            let ships = (0..kinds.len())
                .flat_map(|kind| (1..=lattice.left(stock, kind)).map(move |nth| (kind, nth)));
            ships.map(|(kind, nth)| lattice.open_water[kind] / nth as f32).product()
        };
        lattice.weights = (0..lattice.stocks()).map(unordered_ways).collect();

        let nodes = BTreeMap::from([(Squares::default(), Self::COVERED)]);
        let mut builder = Builder { position, kinds, prior, nodes, lattice };
        let root = builder.node(position.hits).expect("the first node is never one too many");
        Self { root, ..builder.lattice }
    }

    fn stocks(&self) -> usize {
        self.strides[self.strides.len() - 1]
    }

    pub fn whole_fleet(&self) -> Stock {
        self.stocks() - 1
    }

    /// The weight of all fleets, with those whose ships overlap.
    pub fn total(&self) -> f32 {
        self.weight(self.root, self.whole_fleet())
    }

    pub fn left(&self, stock: Stock, kind: usize) -> usize {
        stock % self.strides[kind + 1] / self.strides[kind]
    }

    /// The stock with one ship of that kind fewer, if it has one.
    pub fn take(&self, stock: Stock, kind: usize) -> Option<Stock> {
        let one = self.strides[kind] % self.strides[kind + 1];
        (one == 0 || self.left(stock, kind) > 0).then(|| stock - one)
    }

    pub fn steps(&self, node: Node) -> &[Step] {
        &self.steps[self.steps_from[node].clone()]
    }

    pub fn weight(&self, node: Node, stock: Stock) -> f32 {
        self.weights[node * self.stocks() + stock]
    }
}

struct Builder<'a> {
    position: &'a Position<'a>,
    kinds: &'a [Kind],
    prior: &'a Prior,
    nodes: BTreeMap<Squares, Node>,
    lattice: Lattice,
}

impl Builder<'_> {
    /// `None` if there is no room for another.
    fn node(&mut self, uncovered: Squares) -> Option<Node> {
        if let Some(&node) = self.nodes.get(&uncovered) {
            return Some(node);
        }
        if self.nodes.len() >= MOST_NODES {
            self.lattice.is_complete = false;
            return None;
        }
        let geometry = self.position.geometry;
        let hit = uncovered.iter().min_by_key(|hit| hit % geometry.width)?;
        let covered = self.position.hits - uncovered;
        let mut steps = Vec::new();
        for (kind, Kind { covering, .. }) in self.kinds.iter().enumerate() {
            for &place in &covering[hit] {
                let squares = geometry.places[place].squares;
                if !squares.intersects(covered)
                    && let Some(next) = self.node(uncovered - squares)
                {
                    steps.push(Step { kind, place, next });
                }
            }
        }
        let node = self.add(&steps);
        self.nodes.insert(uncovered, node);
        Some(node)
    }

    fn add(&mut self, steps: &[Step]) -> Node {
        let lattice = &mut self.lattice;
        let (node, stocks) = (lattice.steps_from.len(), lattice.stocks());
        lattice.weights.resize((node + 1) * stocks, 0.0);
        let (earlier, weights) = lattice.weights.split_at_mut(node * stocks);
        for step in steps {
            let period = lattice.strides[step.kind + 1];
            let one = lattice.strides[step.kind] % period;
            let after = earlier[step.next * stocks..].chunks(period);
            for (weights, after) in weights.chunks_mut(period).zip(after) {
                for (weight, after) in weights[one..].iter_mut().zip(after) {
                    *weight += self.prior.places[step.place] * after;
                }
            }
        }
        lattice.steps_from.push(lattice.steps.len()..lattice.steps.len() + steps.len());
        lattice.steps.extend(steps);
        node
    }
}
