//! Visits every fleet that fits, one by one.

use crate::{chart::PlaceId, position::Position, squares::Squares};

/// Calls `visit` with each fleet's places, in no particular order. Fleets that differ only by
/// exchanging units of one shape are visited once.
///
/// Returns whether it got through them all before trying `budget` places.
pub fn list(position: &Position, budget: usize, mut visit: impl FnMut(&[PlaceId])) -> bool {
    let mut kinds: Vec<Kind> = Vec::new();
    for (unit, options) in position.options.iter().enumerate() {
        match kinds.last_mut() {
            Some(kind) if position.options[unit - 1] == *options => kind.left += 1,
            _ => kinds.push(Kind::new(position, unit)),
        }
    }
    let mut lister = Lister { position, kinds, laid: Vec::new(), budget, visit: &mut visit };
    let room = (0..position.options.len()).map(|unit| position.chart.size(unit)).sum();
    lister.cover(Squares::default(), room).is_some()
}

/// Interchangeable units.
struct Kind {
    size: usize,
    left: usize,
    /// The options over each hit.
    covering: Vec<Vec<PlaceId>>,
    /// The options over no hit.
    free: Vec<PlaceId>,
}

impl Kind {
    fn new(position: &Position, unit: usize) -> Self {
        let chart = position.chart;
        let (mut covering, mut free) = (vec![Vec::new(); chart.area], Vec::new());
        for &id in &position.options[unit] {
            let hits = chart.places[id].squares & position.hits;
            hits.iter().for_each(|hit| covering[hit].push(id));
            if hits.is_empty() {
                free.push(id);
            }
        }
        Self { size: chart.size(unit), left: 1, covering, free }
    }
}

/// Its methods return `None` once the budget is spent.
struct Lister<'a> {
    position: &'a Position,
    kinds: Vec<Kind>,
    laid: Vec<PlaceId>,
    budget: usize,
    visit: &'a mut dyn FnMut(&[PlaceId]),
}

impl Lister<'_> {
    /// Lays a unit over the first uncovered hit. The units left have `room` squares in all.
    fn cover(&mut self, taken: Squares, room: usize) -> Option<()> {
        let uncovered = self.position.hits - taken;
        let Some(hit) = uncovered.first() else { return self.scatter(taken, 0) };
        if uncovered.len() > room {
            return Some(());
        }
        for kind in 0..self.kinds.len() {
            if self.kinds[kind].left > 0 {
                for option in 0..self.kinds[kind].covering[hit].len() {
                    let (id, size) =
                        (self.kinds[kind].covering[hit][option], self.kinds[kind].size);
                    self.lay(kind, id, taken, |lister, taken| lister.cover(taken, room - size))?;
                }
            }
        }
        Some(())
    }

    /// Lays the next unit in open water, among its options `from` that one on.
    fn scatter(&mut self, taken: Squares, from: usize) -> Option<()> {
        let Some(kind) = self.kinds.iter().position(|kind| kind.left > 0) else {
            (self.visit)(&self.laid);
            return Some(());
        };
        for option in from..self.kinds[kind].free.len() {
            let next = if self.kinds[kind].left > 1 { option + 1 } else { 0 };
            let id = self.kinds[kind].free[option];
            self.lay(kind, id, taken, |lister, taken| lister.scatter(taken, next))?;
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
        let squares = self.position.chart.places[id].squares;
        if !squares.intersects(taken) {
            self.kinds[kind].left -= 1;
            self.laid.push(id);
            go_on(self, taken | squares)?;
            self.laid.pop();
            self.kinds[kind].left += 1;
        }
        Some(())
    }
}
