//! What a hint says. A screen lights its clues at the first tap, and puts its reason into a
//! sentence at the second. A ship is named by its position in the setup's units.

use battleship_core::Square;
use serde::{Deserialize, Serialize};

use crate::{Axis, Grade, Line, Mark};

/// Something true that the sheet does not yet say. It settles at least one square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Why it is true.
    pub reason: Reason,
    /// What to look at.
    pub clues: Clues,
    /// The squares that it shows to be ship, row by row.
    pub ships: Vec<Square>,
    /// The squares that it shows to be water, row by row.
    pub water: Vec<Square>,
}

/// The parts of a sheet that a reason rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues {
    /// Lines, with their totals.
    pub lines: Vec<Line>,
    /// Squares, row by row.
    pub squares: Vec<Square>,
    /// The ships of the fleet that have this unit's shape.
    pub unit: Option<usize>,
}

/// Why a [`Hint`] is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The player has marked the square wrongly. Where there are several answers, it is wrong in
    /// all that agree with the marks that are not in doubt.
    WrongMark,
    /// One deduction.
    Rule(Rule),
    /// The opposite leads to a conflict.
    Supposing(Supposition),
    /// No deduction is left, so the square is taken from the answer.
    Revealed,
    /// No deduction is left and there are several answers. The square is taken from one of them.
    Chosen,
}

/// One deduction, and where it is made. The simplest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// The shape of the given here shows where its ship goes on, and where it does not.
    GivenShape(Square),
    /// The line has its total, so the rest of it is water.
    LineFull(Line),
    /// Ships never touch, so the corners of the ship here are water.
    NoTouching(Square),
    /// The line needs every square that is still unknown.
    LineNeedsAll(Line),
    /// The ship here is as long as any that is left, so water surrounds it.
    Whole(Square),
    /// A ship square here would make a ship longer than any that is left.
    TooLong(Square),
    /// No ship left is as short as the one here, and it can grow only one way.
    MustGrow(Square),
    /// The gap here is too small for any ship that is left.
    TooSmall(Square),
    /// The longest ships left, which are like this unit, have only as many places as they need.
    OnlyPlace(usize),
    /// The lines with hidden totals hold what the others leave of the fleet.
    HiddenTotals(Axis),
    /// Every way to finish the ship here agrees.
    EveryWay(Square),
    /// Every way to place the ships that are like this unit agrees.
    EveryPlace(usize),
    /// No ship left can cover these squares of the line without touching another or exceeding a
    /// total.
    NoRoom(Line),
    /// Every way to give the line its total agrees.
    EveryFilling(Line),
}

/// A guess, and how it fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supposition {
    /// The square that is guessed at.
    pub square: Square,
    /// What it is supposed to be, and is not.
    pub mark: Mark,
    /// What would follow, in order. Each has a [`Reason::Rule`], and there may be none.
    pub steps: Vec<Hint>,
    /// What would then be wrong.
    pub conflict: Conflict,
    /// Where that shows.
    pub clues: Clues,
}

/// A way in which marks break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conflict {
    /// The line has more than its total.
    TooMany(Line),
    /// The line cannot reach its total.
    TooFew(Line),
    /// The ship here touches another.
    Touching(Square),
    /// The given here cannot have its shape.
    BrokenGiven(Square),
    /// The ship here is none of those that are left.
    NoSuchShip(Square),
    /// The ships that are like this unit have too few places.
    NoPlace(usize),
}

/// Why there is no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoHint {
    /// The ships are all marked rightly.
    Solved,
    /// The puzzle has no answer.
    NoAnswer,
    /// The puzzle is too open to find an answer in time.
    TooOpen,
}

impl Reason {
    /// The first grade that has this deduction, if it is one.
    pub fn grade(&self) -> Option<Grade> {
        match self {
            Self::Rule(rule) => Some(rule.grade()),
            Self::Supposing(_) => Some(Grade::Hard),
            Self::WrongMark | Self::Revealed | Self::Chosen => None,
        }
    }
}

impl Rule {
    /// The first grade that has it.
    pub const fn grade(self) -> Grade {
        use Rule::*;
        match self {
            GivenShape(_) | LineFull(_) | NoTouching(_) | LineNeedsAll(_) => Grade::Easy,
            Whole(_) | TooLong(_) | MustGrow(_) | TooSmall(_) | OnlyPlace(_) => Grade::Normal,
            HiddenTotals(_) | EveryWay(_) | EveryPlace(_) | NoRoom(_) | EveryFilling(_) => {
                Grade::Tricky
            }
        }
    }
}
