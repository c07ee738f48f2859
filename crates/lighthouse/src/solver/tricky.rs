//! The tricky grade: what every place of a ship or filling of a line agrees on, and hidden totals.

use battleship_core::Square;

use super::{
    census::Census,
    chart::{Kind, Place},
    position::{Finding, Step},
};
use crate::{Axis, Line, Rule, bits::Bits};

/// The most squares that a line may have to spare, for a person to go through its fillings.
const MOST_SLACK: i8 = 2;

impl Census<'_> {
    pub fn tricky_step(&self) -> Option<Step> {
        let (position, chart) = (self.position, self.position.chart);
        let places: Vec<_> = self.kinds_left().flat_map(|kind| self.places(kind)).collect();
        let covered: Bits = places.iter().map(|place| place.squares).collect();
        let hidden = |axis| position.step(Rule::HiddenTotals(axis), self.hidden_totals(axis)?);
        let way = |square| position.step(Rule::EveryWay(square), every_way(square, &places)?);
        let place = |kind: &Kind| {
            position.step(Rule::EveryPlace(kind.unit), self.every_place(kind, &places))
        };
        let no_room = |line: Line| {
            let squares = line.squares() & (position.marks.open - covered);
            position.step(Rule::NoRoom(line), Finding { lit: squares, ..Finding::water(squares) })
        };
        let filling = |&line: &Line| {
            position.step(Rule::EveryFilling(line), self.every_filling(line, &places)?)
        };
        Axis::BOTH
            .into_iter()
            .find_map(hidden)
            .or_else(|| self.unfinished_heads().find_map(way))
            .or_else(|| self.kinds_left().find_map(place))
            .or_else(|| Line::all(chart.puzzle.setup().grid()).find_map(no_room))
            .or_else(|| chart.lines.iter().find_map(filling))
    }

    fn hidden_totals(&self, axis: Axis) -> Option<Finding> {
        let (chart, marks) = (self.position.chart, self.position.marks);
        let (lines, shown) = chart.puzzle.hidden(axis);
        let squares: Bits = lines.into_iter().map(Line::squares).collect();
        let makes_total = |ships: Bits| shown + (ships & squares).len() == chart.fleet_squares;
        if makes_total(marks.ships) {
            Some(Finding::water(squares))
        } else {
            makes_total(marks.unruled()).then(|| Finding::ships(squares))
        }
    }

    /// A square is ship if too few places miss it, and water if too few keep clear of it.
    fn every_place(&self, kind: &Kind, places: &[&Place]) -> Finding {
        let own = || places.iter().filter(|place| place.size == kind.size);
        let wanted = self.wanted(kind);
        let unavoidable = |part: fn(&Place) -> Bits| {
            // Any such square is in the part of one of the first few places.
            let squares: Bits = own().take(wanted).map(|place| part(place)).collect();
            let squares = (squares & self.position.marks.open).iter().map(Bits::of);
            let avoiding = |square: Bits| own().filter(move |place| !part(place).meets(square));
            squares.filter(|&square| avoiding(square).nth(wanted - 1).is_none()).collect()
        };
        Finding {
            ships: unavoidable(|place| place.squares),
            water: unavoidable(|place| place.ring),
            lit: own().map(|place| place.squares).collect(),
            unit: Some(kind.unit),
        }
    }

    fn every_filling(&self, line: Line, places: &[&Place]) -> Option<Finding> {
        let (position, squares) = (self.position, line.squares());
        let slack = position.slack(line);
        if position.needs(line) == 0 || slack > MOST_SLACK {
            return None;
        }
        let crossing: Vec<_> = places.iter().filter(|place| place.squares.meets(squares)).collect();
        let (open, unruled) = (position.marks.open & squares, position.marks.unruled() & squares);
        let case = |water: Bits| {
            let ships = unruled - water;
            let agrees = |place: &&&&Place| !place.squares.meets(water) && !place.ring.meets(ships);
            let covered: Bits = crossing.iter().filter(agrees).map(|place| place.squares).collect();
            let water = water | position.barred_corners(ships);
            ships.is_within(covered | self.found).then_some(Finding {
                ships,
                water,
                lit: open,
                unit: None,
            })
        };
        subsets(open, slack).into_iter().filter_map(case).reduce(Finding::shared)
    }
}

fn every_way(square: Square, places: &[&Place]) -> Option<Finding> {
    let own = Bits::of(square);
    let case =
        |place: &&Place| Finding { ships: place.squares, water: place.ring, lit: own, unit: None };
    places.iter().filter(|place| place.squares.meets(own)).map(case).reduce(Finding::shared)
}

/// Every way to choose that many of the squares.
fn subsets(mut squares: Bits, size: i8) -> Vec<Bits> {
    if size <= 0 {
        return vec![Bits::EMPTY];
    }
    let mut all = Vec::new();
    for first in squares.iter().map(Bits::of) {
        squares = squares - first;
        all.extend(subsets(squares, size - 1).into_iter().map(|rest| rest | first));
    }
    all
}
