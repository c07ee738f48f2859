//! Weighs every way to cover the hits and make up the sonar counts, overlooking only that ships
//! may overlap on other squares.
//!
//! The clues are taken from left to right, so few sets of them can be left over at any point,
//! and what follows depends only on that set and on how many ships of each kind remain.

use std::{collections::BTreeMap, ops::Range};

use super::{clues::Clues, kind::Kind};
use crate::{place::PlaceId, position::Position, prior::Prior};

/// Bounds time and memory when the hits are packed or scattered beyond anything seen in play.
const MOST_NODES: usize = 8_000;

/// Some [`Clues`] still to be accounted for.
pub type Node = usize;

/// How many ships of each kind are left, as the digits of one number. A sunk ship needs no digit:
/// it alone can cover the square that sank it, so it is laid exactly once.
pub type ShipsLeft = usize;

/// One ship laid over a node's leftmost clue.
#[derive(Clone, Copy)]
pub struct Step {
    pub kind: usize,
    pub place: PlaceId,
    pub next: Node,
}

pub struct CoverGraph {
    pub root: Node,
    /// Whether it holds every way.
    pub is_complete: bool,
    /// For each kind, the weight of its places over no clue.
    pub open_water: Vec<f32>,
    /// The value of each digit of a [`ShipsLeft`]; last, how many of those there are.
    strides: Vec<ShipsLeft>,
    steps: Vec<Step>,
    steps_from: Vec<Range<usize>>,
    /// For each node and each [`ShipsLeft`], the weight of the ways to finish.
    weights: Vec<f32>,
}

impl CoverGraph {
    /// The node with no clue left.
    pub const COVERED: Node = 0;

    pub fn new(position: &Position, kinds: &[Kind], prior: &Prior) -> Self {
        let mut strides = vec![1];
        for (index, kind) in kinds.iter().enumerate() {
            strides.push(strides[index] * if kind.is_sunk { 1 } else { kind.count + 1 });
        }
        let open_water = |kind: &Kind| kind.free.iter().map(|&id| prior.places[id]).sum();
        let mut graph = Self {
            root: Self::COVERED,
            is_complete: true,
            open_water: kinds.iter().map(open_water).collect(),
            strides,
            steps: Vec::new(),
            steps_from: vec![Range::default()],
            weights: Vec::new(),
        };
        let unordered_ways = |ships_left| {
            let ships = (0..kinds.len())
                .flat_map(|kind| (1..=graph.left(ships_left, kind)).map(move |nth| (kind, nth)));
            ships.map(|(kind, nth)| graph.open_water[kind] / nth as f32).product()
        };
        graph.weights = (0..graph.combinations()).map(unordered_ways).collect();

        let mut builder = Builder { position, kinds, prior, nodes: BTreeMap::new(), graph };
        let root = builder.node(Clues::of(position)).expect("the first node is never one too many");
        Self { root, ..builder.graph }
    }

    fn combinations(&self) -> usize {
        self.strides[self.strides.len() - 1]
    }

    pub fn whole_fleet(&self) -> ShipsLeft {
        self.combinations() - 1
    }

    /// The weight of all fleets, with those whose ships overlap.
    pub fn total(&self) -> f32 {
        self.weight(self.root, self.whole_fleet())
    }

    pub fn left(&self, ships_left: ShipsLeft, kind: usize) -> usize {
        ships_left % self.strides[kind + 1] / self.strides[kind]
    }

    /// The ships left once one of that kind is taken, if there is one.
    pub fn take(&self, ships_left: ShipsLeft, kind: usize) -> Option<ShipsLeft> {
        let one = self.strides[kind] % self.strides[kind + 1];
        (one == 0 || self.left(ships_left, kind) > 0).then(|| ships_left - one)
    }

    pub fn steps(&self, node: Node) -> &[Step] {
        &self.steps[self.steps_from[node].clone()]
    }

    pub fn weight(&self, node: Node, ships_left: ShipsLeft) -> f32 {
        self.weights[node * self.combinations() + ships_left]
    }
}

struct Builder<'a> {
    position: &'a Position<'a>,
    kinds: &'a [Kind],
    prior: &'a Prior,
    nodes: BTreeMap<Clues, Node>,
    graph: CoverGraph,
}

impl Builder<'_> {
    /// `None` if there is no room for another.
    fn node(&mut self, clues: Clues) -> Option<Node> {
        if clues.squares.is_empty() {
            return Some(CoverGraph::COVERED);
        } else if let Some(&node) = self.nodes.get(&clues) {
            return Some(node);
        } else if self.nodes.len() + 1 >= MOST_NODES {
            self.graph.is_complete = false;
            return None;
        }
        let (position, mut steps) = (self.position, Vec::new());
        // Every step lays a ship, so a square left empty hands on to the next.
        let mut rest = Some(clues.clone());
        while let Some(clues) = rest {
            let square = clues.squares.iter().min_by_key(|&square| self.rank(square))?;
            for (kind, Kind { covering, .. }) in self.kinds.iter().enumerate() {
                for &place in &covering[square] {
                    let next = clues.after_unit(position, position.geometry.places[place].squares);
                    let next = next.and_then(|clues| self.node(clues));
                    steps.extend(next.map(|next| Step { kind, place, next }));
                }
            }
            rest = clues.after_water(position, square);
        }
        let node = self.add(&steps);
        self.nodes.insert(clues, node);
        Some(node)
    }

    /// Left to right, but a whole sounding at a time, since those left half done multiply the nodes.
    fn rank(&self, square: usize) -> (usize, Option<usize>) {
        let soundings = &self.position.soundings;
        let sounding = soundings.iter().position(|sounding| sounding.squares.contains(square));
        let anchor = sounding.and_then(|nth| soundings[nth].squares.first()).unwrap_or(square);
        (anchor % self.position.geometry.width, sounding)
    }

    fn add(&mut self, steps: &[Step]) -> Node {
        let graph = &mut self.graph;
        let (node, combinations) = (graph.steps_from.len(), graph.combinations());
        graph.weights.resize((node + 1) * combinations, 0.0);
        let (earlier, weights) = graph.weights.split_at_mut(node * combinations);
        for step in steps {
            let period = graph.strides[step.kind + 1];
            let one = graph.strides[step.kind] % period;
            let after = earlier[step.next * combinations..].chunks(period);
            for (weights, after) in weights.chunks_mut(period).zip(after) {
                for (weight, after) in weights[one..].iter_mut().zip(after) {
                    *weight += self.prior.places[step.place] * after;
                }
            }
        }
        graph.steps_from.push(graph.steps.len()..graph.steps.len() + steps.len());
        graph.steps.extend(steps);
        node
    }
}
