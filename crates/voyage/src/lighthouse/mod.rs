//! Battleship solitaire: its totals, its hints, and how hard a puzzle is.
//!
//! The same deductions give the hints and decide which puzzles are dealt, so changing them or their
//! order changes what a seed gives.

mod sheet;

use battleship_core::{Class, Fleet, Hunt, Knowledge, Move, Square, SquareSet};

use sheet::Sheet;

/// How many ship squares each line holds, hit or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    /// From the top.
    pub rows: Vec<u8>,
    /// From the left.
    pub columns: Vec<u8>,
}

/// A row or a column, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Line {
    Row(u8),
    Column(u8),
}

/// Something that follows from what is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The squares that it settles, row by row.
    pub squares: Vec<Square>,
    /// Whether they are ship rather than water.
    pub is_ship: bool,
    /// Why.
    pub reason: Reason,
}

/// Why a [`Deduction`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The line has its total already, so the rest of it is water.
    LineFull(Line),
    /// The line needs every square that is still open.
    LineNeedsAll(Line),
    /// However the ship that was hit here lies, it covers these.
    Continues(Square),
    /// Wherever the ships of this name lie, one covers these.
    OnlyPlace(Class),
    /// No ship left can cover these without touching another or exceeding a total.
    NoRoom,
}

impl Totals {
    /// The line that shows the square to be water by having all its hits, if one does.
    pub(crate) fn rule_out(&self, known: &Knowledge, square: Square) -> Option<Deduction> {
        let is_full = |totals: &[u8], along: fn(Square) -> u8| {
            let hits = known.shots().iter().filter(|shot| shot.answer.struck());
            let count = hits.filter(|hit| along(hit.square) == along(square)).count();
            count == usize::from(totals[usize::from(along(square))])
        };
        let row = is_full(&self.rows, Square::row).then_some(Line::Row(square.row()));
        let column =
            is_full(&self.columns, Square::column).then_some(Line::Column(square.column()));
        Some(Deduction {
            squares: vec![square],
            is_ship: false,
            reason: Reason::LineFull(row.or(column)?),
        })
    }

    pub(crate) fn of(fleet: &Fleet) -> Self {
        let grid = fleet.setup().grid();
        let (mut rows, mut columns) = (vec![0; grid.height().into()], vec![0; grid.width().into()]);
        for square in fleet.squares() {
            rows[usize::from(square.row())] += 1;
            columns[usize::from(square.column())] += 1;
        }
        Self { rows, columns }
    }
}

impl Line {
    /// `row` or `column`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
        }
    }
}

/// What hints have told so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub water: SquareSet,
    pub latest: Option<Deduction>,
}

impl Hints {
    pub fn next(&self, knowledge: &Knowledge, totals: &Totals) -> Option<Deduction> {
        Sheet::new(knowledge, self.water, totals).deduce()
    }

    /// Moves on to a new hint, and tells whether it did. One that names ship squares stays until
    /// they have been fired at.
    pub fn advance(&mut self, knowledge: &Knowledge, totals: &Totals) -> bool {
        if self.latest.as_ref().is_some_and(|latest| latest.is_ship) {
            return false;
        }
        self.latest = self.next(knowledge, totals);
        if let Some(Deduction { squares, is_ship: false, .. }) = &self.latest {
            squares.iter().for_each(|&square| self.water.insert(square));
        }
        self.latest.is_some()
    }

    /// After a shot, keeps only the ship squares still to be fired at.
    pub fn strike_off(&mut self, knowledge: &Knowledge) {
        if let Some(latest) = &mut self.latest {
            latest.squares.retain(|&square| knowledge.answer_at(square).is_none());
        }
        self.latest.take_if(|latest| !latest.is_ship || latest.squares.is_empty());
    }
}

/// How many of the hints that solve the puzzle take more than counting one line. `None` unless the
/// deductions prove that it has just one answer.
pub fn insights_needed(start: &Hunt) -> Option<usize> {
    let totals = Totals::of(start.fleet());
    // On paper first: in play, a sinking could tell two answers apart.
    let mut paper = Sheet::new(start.knowledge(), SquareSet::default(), &totals);
    while !paper.is_solved() {
        paper.mark(&paper.deduce()?);
    }
    let (mut hunt, mut hints, mut insights) = (start.clone(), Hints::default(), 0);
    while !hunt.knowledge().is_won() {
        hints.advance(hunt.knowledge(), &totals);
        let Deduction { squares, is_ship, reason } = hints.latest.take()?;
        insights += usize::from(!matches!(reason, Reason::LineFull(_) | Reason::LineNeedsAll(_)));
        for square in squares.into_iter().filter(|_| is_ship) {
            hunt.play(&Move::shot(square)).ok()?;
        }
    }
    Some(insights)
}
