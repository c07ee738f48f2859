//! The normal grade: which ships are left, and where the longest can fit.

use battleship_core::Square;

use super::{
    census::Census,
    position::{Finding, Step},
};
use crate::{Rule, bits::Bits};

impl Census<'_> {
    pub fn normal_step(&self) -> Option<Step> {
        let marks = self.position.marks;
        let beside_ships = marks.ships.sides() & marks.open;
        let may_have_gaps = if self.left[1] == 0 { marks.open } else { Bits::EMPTY };
        self.unfinished_heads()
            .map(Rule::Whole)
            .chain(beside_ships.iter().map(Rule::TooLong))
            .chain(self.unfinished_heads().map(Rule::MustGrow))
            .chain(may_have_gaps.runs().filter_map(Bits::first).map(Rule::TooSmall))
            .chain(self.longest().map(|kind| Rule::OnlyPlace(kind.unit)))
            .find_map(|rule| self.try_normal(rule))
    }

    /// The step that the rule makes, if it is a normal one and makes any.
    pub fn try_normal(&self, rule: Rule) -> Option<Step> {
        let finding = match rule {
            Rule::Whole(square) => self.whole(square),
            Rule::TooLong(square) => self.too_long(square),
            Rule::MustGrow(square) => self.must_grow(square),
            Rule::TooSmall(square) => self.too_small(square),
            Rule::OnlyPlace(unit) => self.only_place(unit),
            _ => None,
        };
        self.position.step(rule, finding?)
    }

    fn whole(&self, square: Square) -> Option<Finding> {
        let (run, longest) = (self.unfinished_at(square)?, self.longest()?);
        let finding = Finding { lit: run, unit: Some(longest.unit), ..Finding::water(run.ring()) };
        (run.len() == longest.size).then_some(finding)
    }

    fn too_long(&self, square: Square) -> Option<Finding> {
        let (own, longest) = (Bits::of(square), self.longest()?);
        let joined = self.position.run_at(own);
        let finding = Finding { lit: joined, unit: Some(longest.unit), ..Finding::water(own) };
        (joined.len() > longest.size).then_some(finding)
    }

    fn must_grow(&self, square: Square) -> Option<Finding> {
        let run = self.unfinished_at(square)?;
        let exits = run.sides() & self.position.marks.open;
        let finding = Finding { lit: run, ..Finding::ships(exits) };
        (self.left[run.len()] == 0 && exits.len() == 1).then_some(finding)
    }

    fn too_small(&self, square: Square) -> Option<Finding> {
        let shortest = self.kinds_left().next_back()?;
        let gap = self.position.marks.unruled().run_from(Bits::of(square));
        let finding = Finding { lit: gap, unit: Some(shortest.unit), ..Finding::water(gap) };
        (gap.len() < shortest.size).then_some(finding)
    }

    fn only_place(&self, unit: usize) -> Option<Finding> {
        let kind = self.longest().filter(|kind| kind.unit == unit)?;
        let has_spare = self.places(kind).nth(self.wanted(kind)).is_some();
        (!has_spare).then(|| {
            let ships = self.places(kind).map(|place| place.squares).collect();
            let water = self.places(kind).map(|place| place.ring).collect::<Bits>() - ships;
            Finding { ships, water, lit: ships, unit: Some(unit) }
        })
    }
}
