use battleship_core::{Fleet, Placement, Setup, Spacing, Square, Unit};
use serde::{Deserialize, Serialize};

use crate::{Axis, Given, Line, Mark, PuzzleError, bits::Bits, line::ByLine, marks::Marks};

/// A sea and its fleet, how many ship squares each line holds, and what some squares are.
///
/// Its parts agree with each other, but only [`verdict`](crate::verdict) says whether it has an
/// answer. It is stored as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle {
    setup: Setup,
    /// The squares of the grid that are not islands.
    sea: Bits,
    totals: ByLine<Option<u8>>,
    /// Row by row.
    givens: Vec<(Square, Given)>,
}

impl Puzzle {
    /// Validates totals from the top and from the left, where `None` is hidden, and givens.
    pub fn new(
        setup: Setup,
        rows: &[Option<u8>],
        columns: &[Option<u8>],
        givens: &[(Square, Given)],
    ) -> Result<Self, PuzzleError> {
        if setup.spacing() != Spacing::Apart {
            return Err(PuzzleError::ShipsMayTouch);
        }
        let sea = setup.grid().squares().filter(|&square| setup.is_open(square)).collect();
        let mut puzzle = Self { setup, sea, totals: [None; _], givens: Vec::new() };
        puzzle.set_totals(Axis::Rows, rows)?;
        puzzle.set_totals(Axis::Columns, columns)?;
        for &(square, given) in givens {
            puzzle.check_given(square, given)?;
            puzzle.set_given(square, Some(given));
        }
        Ok(puzzle)
    }

    /// The puzzle with all of this fleet's totals, and these givens, which must be true of it.
    /// It may have other answers too.
    pub fn of_fleet(fleet: &Fleet, givens: &[(Square, Given)]) -> Result<Self, PuzzleError> {
        let (setup, ships) = (fleet.setup(), fleet.squares().collect::<Bits>());
        let total = |line: Line| Some((ships & line.squares()).len() as u8);
        let [rows, columns]: [Vec<_>; 2] =
            Axis::BOTH.map(|axis| axis.lines(setup.grid()).map(total).collect());
        let puzzle = Self::new(setup, &rows, &columns, givens)?;
        match givens.iter().find(|&&(square, given)| !given.holds(ships, square)) {
            Some(&(square, _)) => Err(PuzzleError::GivenUntrue(square)),
            None => Ok(puzzle),
        }
    }

    /// The grid, its islands and the fleet.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// How many ship squares the line holds, unless that is hidden.
    pub fn total(&self, line: Line) -> Option<u8> {
        if line.squares().is_empty() { None } else { self.totals[line.index()] }
    }

    /// The givens, row by row.
    pub fn givens(&self) -> &[(Square, Given)] {
        &self.givens
    }

    /// What is given at that square.
    pub fn given(&self, square: Square) -> Option<Given> {
        self.givens.iter().find(|&&(at, _)| at == square).map(|&(_, given)| given)
    }

    /// Whether any ship of the fleet is bent.
    pub fn has_bent_ships(&self) -> bool {
        !self.setup.units().into_iter().all(Unit::is_straight)
    }

    /// The same puzzle with that line's total hidden.
    #[must_use]
    pub fn hiding(mut self, line: Line) -> Self {
        if self.total(line).is_some() {
            self.totals[line.index()] = None;
        }
        self
    }

    pub(crate) fn set_given(&mut self, square: Square, given: Option<Given>) {
        self.givens.retain(|&(at, _)| at != square);
        if let Some(given) = given {
            self.givens
                .insert(self.givens.partition_point(|&(at, _)| at < square), (square, given));
        }
    }

    /// How many squares the fleet covers.
    pub(crate) fn fleet_squares(&self) -> usize {
        self.setup.vital_squares()
    }

    /// The marks that a player starts with.
    pub(crate) fn start(&self) -> Marks {
        let blank = Marks { ships: Bits::EMPTY, open: self.sea };
        self.givens.iter().fold(blank, |marks, &(square, given)| {
            marks.with(
                Bits::of(square),
                if given == Given::Water { Mark::Water } else { Mark::Ship },
            )
        })
    }

    /// The lines of the axis whose totals are hidden, and the sum of the totals that are shown.
    pub(crate) fn hidden(&self, axis: Axis) -> (Vec<Line>, usize) {
        let lines = axis.lines(self.setup.grid());
        let sum = lines.clone().filter_map(|line| self.total(line)).map(usize::from).sum();
        (lines.filter(|&line| self.total(line).is_none()).collect(), sum)
    }

    /// The fleet that covers just these squares, if they are an answer.
    pub(crate) fn answer(&self, ships: Bits) -> Option<Fleet> {
        let is_met = |line: Line| {
            self.total(line).is_none_or(|total| (ships & line.squares()).len() == total.into())
        };
        let keeps_to_clues = ships.len() == self.fleet_squares()
            && Line::all(self.setup.grid()).all(is_met)
            && self.givens.iter().all(|&(square, given)| given.holds(ships, square));
        let places = keeps_to_clues.then(|| self.identify(ships.runs()))?;
        Fleet::placed(self.setup, &places.into_iter().collect::<Option<Vec<_>>>()?).ok()
    }

    /// For each unit, its place if one of these runs of ship squares has its shape. No run serves
    /// for two units.
    pub(crate) fn identify(&self, runs: impl Iterator<Item = Bits>) -> Vec<Option<Placement>> {
        let mut runs: Vec<_> = runs.collect();
        let take = |unit: Unit| {
            let mut fitting = runs.iter().enumerate();
            let (nth, at) = fitting.find_map(|(nth, &run)| Some((nth, self.lay(unit, run)?)))?;
            runs.remove(nth);
            Some(at)
        };
        self.setup.units().into_iter().map(take).collect()
    }

    /// The place where the unit covers just these squares.
    fn lay(&self, unit: Unit, run: Bits) -> Option<Placement> {
        let grid = self.setup.grid();
        let facings = |head| unit.facings().iter().map(move |&facing| Placement::new(head, facing));
        let covers = |&at: &Placement| unit.squares(grid, at).collect::<Bits>() == run;
        (run.len() == unit.size()).then(|| run.iter().flat_map(facings).find(covers))?
    }

    fn set_totals(&mut self, axis: Axis, totals: &[Option<u8>]) -> Result<(), PuzzleError> {
        let lines = axis.lines(self.setup.grid());
        if lines.len() != totals.len() {
            return Err(PuzzleError::TotalCount { axis, lines: lines.len(), totals: totals.len() });
        }
        let (mut sum, mut hidden_room) = (0, 0);
        for (line, &total) in lines.zip(totals) {
            let room = (self.sea & line.squares()).len();
            match total {
                Some(total) if usize::from(total) > room => {
                    return Err(PuzzleError::TotalTooLarge { line, total, room });
                }
                Some(total) => sum += usize::from(total),
                None => hidden_room += room,
            }
            self.totals[line.index()] = total;
        }
        let fleet = self.fleet_squares();
        let agrees = (sum..=sum + hidden_room).contains(&fleet);
        agrees.then_some(()).ok_or(PuzzleError::TotalsDisagree { axis, sum, fleet })
    }

    fn check_given(&self, square: Square, given: Given) -> Result<(), PuzzleError> {
        if !self.setup.grid().contains(square) {
            Err(PuzzleError::GivenOffGrid(square.to_string()))
        } else if self.setup.is_island(square) {
            Err(PuzzleError::GivenOnIsland(square))
        } else if self.given(square).is_some_and(|earlier| earlier != given) {
            Err(PuzzleError::GivenTwice(square))
        } else {
            Ok(())
        }
    }
}
