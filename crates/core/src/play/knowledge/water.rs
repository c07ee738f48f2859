//! Marks the squares that are plainly water because ships lie apart.

use std::iter;

use super::Knowledge;
use crate::{Answer, Facing, Shot, Spacing, Square, SquareSet, Unit};

impl Knowledge {
    pub(super) fn mark_water(&mut self, shot: Shot) {
        if self.setup.spacing() != Spacing::Apart || !shot.answer.struck() {
            return;
        }
        // Round a bend, a hit's diagonal may be the same ship, so only a wreck tells anything.
        if self.setup.unit_list.iter().all(Unit::is_straight) {
            self.mark_diagonals_and_ends(shot);
        } else if shot.answer.destroyed() {
            self.water = self.water | self.hits_joined_to(shot.square).with_ring();
        }
    }

    /// Each hit of a straight wreck marks its own diagonals, which leaves only the ring's ends.
    fn mark_diagonals_and_ends(&mut self, Shot { square, answer }: Shot) {
        let grid = self.setup.grid();
        for step @ (right, down) in Facing::ALL.map(Facing::step) {
            let diagonal = grid.offset(square, (right - down, right + down));
            let mut onwards = iter::successors(Some(square), |&at| grid.offset(at, step));
            let end = onwards.find(|&at| !self.is_hit(at));
            for water in [diagonal, end.filter(|_| answer.destroyed())].into_iter().flatten() {
                self.water.insert(water);
            }
        }
    }

    fn hits_joined_to(&self, start: Square) -> SquareSet {
        let (mut joined, mut to_visit) = (SquareSet::EMPTY, vec![start]);
        while let Some(square) = to_visit.pop() {
            joined.insert(square);
            let neighbours = self.setup.grid().neighbours(square);
            to_visit.extend(neighbours.filter(|&it| self.is_hit(it) && !joined.contains(it)));
        }
        joined
    }

    fn is_hit(&self, square: Square) -> bool {
        self.answer_at(square).is_some_and(Answer::struck)
    }
}
