//! A puzzle as it would stand on paper, and what follows from it.

use battleship_core::{Grid, Hunt, Square, SquareSet, Unit};

use super::Deduction;

/// A set of squares, a byte to a row. No Lighthouse is larger than 8×8.
type Bits = u64;

/// A line's squares, and how many of them are ship.
type Tally = (Bits, u32);

const FIRST_ROW: Bits = 0xff;
const FIRST_COLUMN: Bits = 0x0101_0101_0101_0101;

pub struct Paper {
    grid: Grid,
    ships: Bits,
    /// The squares not yet known to be ship or water.
    open: Bits,
    lines: Vec<Tally>,
    /// Each kind of ship, largest first.
    kinds: Vec<Ships>,
}

/// Ships that are alike, and the places still open to them.
struct Ships {
    count: usize,
    places: Vec<Bits>,
}

impl Paper {
    pub fn new(hunt: &Hunt, water: SquareSet) -> Self {
        let (knowledge, fleet) = (hunt.knowledge(), bits(hunt.fleet().squares()));
        let (setup, grid) = (knowledge.setup(), knowledge.setup().grid());
        let hits = knowledge.shots().iter().filter(|shot| shot.answer.struck());
        let rows = (0..grid.height()).map(|nth| FIRST_ROW << (8 * nth));
        let columns = (0..grid.width()).map(|nth| FIRST_COLUMN << nth);
        let ships = |alike: &[Unit]| {
            let (unit, count) = (alike[0], alike.len());
            let places = setup.placements(unit).into_iter().map(|at| bits(unit.squares(grid, at)));
            Ships { count, places: places.collect() }
        };
        let mut paper = Self {
            grid,
            ships: bits(hits.map(|shot| shot.square)),
            open: bits(knowledge.unshot().filter(|&square| !water.contains(square))),
            lines: rows.chain(columns).map(|all| (all, (all & fleet).count_ones())).collect(),
            kinds: setup.units().chunk_by(Unit::eq).map(ships).collect(),
        };
        paper.rule_out_places();
        paper
    }

    pub fn is_solved(&self) -> bool {
        self.open == 0
    }

    pub fn mark(&mut self, deduction: &Deduction) {
        let settled = bits(deduction.squares.iter().copied());
        self.open &= !settled;
        if deduction.is_ship {
            self.ships |= settled;
        }
        self.rule_out_places();
    }

    /// The easiest thing to see that settles an open square.
    pub fn deduce(&self) -> Option<Deduction> {
        self.line_needs_all().or_else(|| self.line_full()).or_else(|| {
            let left = self.ships_left();
            self.continues(&left).or_else(|| self.only_place(&left)).or_else(|| self.no_room(&left))
        })
    }

    fn line_needs_all(&self) -> Option<Deduction> {
        let mut tight = self.lines_holding_total(self.ships | self.open);
        tight.find_map(|all| self.settle(all, true, false))
    }

    fn line_full(&self) -> Option<Deduction> {
        let mut full = self.lines_holding_total(self.ships);
        full.find_map(|all| self.settle(all, false, false))
    }

    fn continues(&self, left: &[Ships]) -> Option<Deduction> {
        self.squares(self.ships).find_map(|hit| {
            let places = left.iter().flat_map(|ships| &ships.places).copied();
            let shared = places.filter(|place| place & bit(hit) != 0).reduce(|a, b| a & b)?;
            self.settle(shared, true, true)
        })
    }

    fn only_place(&self, left: &[Ships]) -> Option<Deduction> {
        left.iter().find_map(|Ships { count, places }| {
            let is_needed = |&square: &Square| {
                places.iter().filter(|&place| place & bit(square) == 0).count() < *count
            };
            let needed = bits(self.squares(self.open).filter(is_needed));
            self.settle(needed, true, true)
        })
    }

    fn no_room(&self, left: &[Ships]) -> Option<Deduction> {
        let covered = left.iter().flat_map(|ships| &ships.places).fold(0, |all, it| all | it);
        self.lines.iter().find_map(|(all, _)| self.settle(all & !covered, false, true))
    }

    /// The ships not yet found whole and ringed by water.
    fn ships_left(&self) -> Vec<Ships> {
        let is_found = |&place: &Bits| place & !self.ships == 0 && ring(place) & self.open == 0;
        let left = self.kinds.iter().filter_map(|Ships { count, places }| {
            let (found, places): (Vec<_>, _) = places.iter().copied().partition(is_found);
            (*count > found.len()).then(|| Ships { count: count - found.len(), places })
        });
        left.collect()
    }

    fn rule_out_places(&mut self) {
        let (ships, open, lines) = (self.ships, self.open, &self.lines);
        let is_possible = |&place: &Bits| {
            let within = |&(all, total): &Tally| ((ships | place) & all).count_ones() <= total;
            place & !(ships | open) == 0 && ring(place) & ships == 0 && lines.iter().all(within)
        };
        self.kinds.iter_mut().for_each(|kind| kind.places.retain(is_possible));
    }

    /// The lines that have exactly their total among these squares.
    fn lines_holding_total(&self, squares: Bits) -> impl Iterator<Item = Bits> {
        let exact = move |&&(all, total): &&Tally| (squares & all).count_ones() == total;
        self.lines.iter().filter(exact).map(|&(all, _)| all)
    }

    /// `None` if none of the squares is open.
    fn settle(&self, squares: Bits, is_ship: bool, is_insight: bool) -> Option<Deduction> {
        let news = squares & self.open;
        (news != 0).then(|| Deduction {
            squares: self.squares(news).collect(),
            is_ship,
            is_insight,
        })
    }

    fn squares(&self, set: Bits) -> impl Iterator<Item = Square> {
        self.grid.squares().filter(move |&square| set & bit(square) != 0)
    }
}

fn bit(square: Square) -> Bits {
    1 << (8 * square.row() + square.column())
}

fn bits(squares: impl Iterator<Item = Square>) -> Bits {
    squares.fold(0, |all, square| all | bit(square))
}

/// The squares that touch these, even at a corner.
fn ring(place: Bits) -> Bits {
    let wide = place | (place << 1 & !FIRST_COLUMN) | (place & !FIRST_COLUMN) >> 1;
    (wide | wide << 8 | wide >> 8) & !place
}
