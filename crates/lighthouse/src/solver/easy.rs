//! The easy grade: totals, the shapes of givens, and that ships never touch.

use super::{
    chart::Way,
    position::{Finding, Position, Step},
};
use crate::{Conflict, Rule, bits::Bits};

impl Position<'_> {
    pub fn easy_step(&self) -> Option<Step> {
        let (lines, shaped) = (&self.chart.lines, &self.chart.shaped);
        let mut givens = shaped.iter().map(|&(square, _)| Rule::GivenShape(square));
        let mut full = lines.iter().filter(|&&line| self.needs(line) == 0 && self.slack(line) > 0);
        let mut tight = lines.iter().filter(|&&line| self.needs(line) > 0 && self.slack(line) == 0);
        givens
            .find_map(|rule| self.try_easy(rule))
            .or_else(|| full.find_map(|&line| self.try_easy(Rule::LineFull(line))))
            .or_else(|| {
                let unmarked = self.barred_corners(self.marks.ships) & self.marks.open;
                let near = unmarked.corners() & self.marks.ships;
                near.iter().find_map(|square| self.try_easy(Rule::NoTouching(square)))
            })
            .or_else(|| tight.find_map(|&line| self.try_easy(Rule::LineNeedsAll(line))))
    }

    /// The step that the rule makes, if it is an easy one and makes any.
    pub fn try_easy(&self, rule: Rule) -> Option<Step> {
        let finding = match rule {
            Rule::GivenShape(square) => {
                let (_, ways) = self.chart.shaped.iter().find(|&&(at, _)| at == square)?;
                let lit = Bits::of(square);
                let cases = ways.iter().filter(|way| self.may_go(way));
                let cases =
                    cases.map(|&Way { ships, water }| Finding { ships, water, lit, unit: None });
                cases.reduce(Finding::shared)?
            }
            Rule::LineFull(line) if self.needs(line) == 0 => Finding::water(line.squares()),
            Rule::LineNeedsAll(line) if self.slack(line) == 0 => Finding::ships(line.squares()),
            Rule::NoTouching(square) if self.marks.ships.contains(square) => {
                let run = self.run_at(Bits::of(square));
                Finding { lit: run, ..Finding::water(self.barred_corners(run)) }
            }
            _ => return None,
        };
        self.step(rule, finding)
    }

    /// The conflicts that need no thought of which ships are left.
    pub fn check_lines_and_shapes(&self) -> Result<(), Conflict> {
        for &line in &self.chart.lines {
            if self.needs(line) < 0 {
                return Err(Conflict::TooMany(line));
            } else if self.slack(line) < 0 {
                return Err(Conflict::TooFew(line));
            }
        }
        if let Some(square) = (self.barred_corners(self.marks.ships) & self.marks.ships).first() {
            return Err(Conflict::Touching(square));
        }
        let mut shaped = self.chart.shaped.iter();
        let broken = shaped.find(|(_, ways)| !ways.iter().any(|way| self.may_go(way)));
        broken.map_or(Ok(()), |&(square, _)| Err(Conflict::BrokenGiven(square)))
    }

    fn may_go(&self, way: &Way) -> bool {
        way.ships.is_within(self.marks.unruled()) && !way.water.meets(self.marks.ships)
    }
}
