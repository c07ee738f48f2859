//! Visits every fleet that fits, one by one.

use super::{
    clues::Clues,
    cover_graph::{CoverGraph, Node, ShipsLeft},
    kind::Kind,
};
use crate::{
    place::{Place, PlaceId},
    position::Position,
    squares::Squares,
};

/// Calls `visit` with each fleet's places, in no particular order. Fleets that differ only by
/// exchanging units of one kind are visited once.
///
/// Returns whether it got through them all before trying `budget` places. The position's cover
/// graph, if it is given and complete, saves trying the ways to cover the hits that lead nowhere.
pub fn list(
    position: &Position,
    graph: Option<&CoverGraph>,
    budget: usize,
    visit: &mut dyn FnMut(&[PlaceId]),
) -> bool {
    let kinds = &Kind::all(position);
    let left = kinds.iter().map(|kind| kind.count).collect();
    let room = kinds.iter().map(|kind| kind.count * kind.size).sum();
    let mut lister = Lister { position, kinds, left, laid: Vec::new(), budget, visit };
    let finished = match graph.filter(|graph| graph.is_complete) {
        Some(graph) => lister.follow(graph, graph.root, graph.whole_fleet(), Squares::default()),
        None => lister.cover(&Clues::of(position), Squares::default(), room),
    };
    finished.is_some()
}

/// Its methods return `None` once the budget is spent.
struct Lister<'a> {
    position: &'a Position<'a>,
    kinds: &'a [Kind],
    /// How many of each kind are still to be laid.
    left: Vec<usize>,
    laid: Vec<PlaceId>,
    budget: usize,
    visit: &'a mut dyn FnMut(&[PlaceId]),
}

impl Lister<'_> {
    /// Decides what lies on the first square of the clues. The units left have `room` squares in all.
    fn cover(&mut self, clues: &Clues, taken: Squares, room: usize) -> Option<()> {
        let position = self.position;
        let Some(square) = clues.squares.first() else { return self.lay_the_rest(taken, 0) };
        if (clues.squares & position.hits).len() > room {
            return Some(());
        }
        for (kind, Kind { size, covering, .. }) in self.kinds.iter().enumerate() {
            if self.left[kind] > 0 {
                for &id in &covering[square] {
                    self.lay(kind, id, taken, |lister, taken| {
                        let next = clues.after_unit(position, position.geometry.places[id].squares);
                        next.map_or(Some(()), |next| lister.cover(&next, taken, room - size))
                    })?;
                }
            }
        }
        clues.after_water(position, square).map_or(Some(()), |next| self.cover(&next, taken, room))
    }

    /// Lays a unit by each step from the node that can lead to a whole fleet.
    fn follow(
        &mut self,
        graph: &CoverGraph,
        node: Node,
        ships_left: ShipsLeft,
        taken: Squares,
    ) -> Option<()> {
        if node == CoverGraph::COVERED {
            return self.lay_the_rest(taken, 0);
        }
        for step in graph.steps(node) {
            let left = graph.take(ships_left, step.kind);
            if let Some(left) = left.filter(|&left| graph.weight(step.next, left) > 0.0) {
                self.lay(step.kind, step.place, taken, |lister, taken| {
                    lister.follow(graph, step.next, left, taken)
                })?;
            }
        }
        Some(())
    }

    /// Lays the next unit in open water, among its options `from` that one on.
    fn lay_the_rest(&mut self, taken: Squares, from: usize) -> Option<()> {
        let Some(kind) = self.left.iter().position(|&left| left > 0) else {
            (self.visit)(&self.laid);
            return Some(());
        };
        for (option, &id) in self.kinds[kind].free.iter().enumerate().skip(from) {
            let next = if self.left[kind] > 1 { option + 1 } else { 0 };
            self.lay(kind, id, taken, |lister, taken| lister.lay_the_rest(taken, next))?;
        }
        Some(())
    }

    fn lay(
        &mut self,
        kind: usize,
        id: PlaceId,
        taken: Squares,
        go_on: impl FnOnce(&mut Self, Squares) -> Option<()>,
    ) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        let Place { squares, claim, .. } = self.position.geometry.places[id];
        if !claim.intersects(taken) {
            self.left[kind] -= 1;
            self.laid.push(id);
            go_on(self, taken | squares)?;
            self.laid.pop();
            self.left[kind] += 1;
        }
        Some(())
    }
}
