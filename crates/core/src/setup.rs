use std::ops::RangeInclusive;

use thiserror::Error;

use crate::{
    Answer, Class, Grid, Placement, SquareSet, Unit,
    lineup::{LONGEST, Lineup},
    packing::Packing,
};

/// What a shooter is told beyond hit or miss, which also decides what must be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Announce {
    /// The shot that completes a ship names it. Every square is vital.
    Sinkings,
    /// A shot at a unit's head destroys it and says so. Only heads are vital.
    Noses,
    /// Nothing more. Every square is vital.
    Nothing,
}

/// How near each other units may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spacing {
    /// Side by side, if they like.
    MayTouch,
    /// With no contact, even at a corner.
    Apart,
}

/// Why some rules make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The text is neither a preset's id nor the written form.
    #[error("rules are a name such as `classic`, or a grid and ships such as `7x7:4,3,2:apart`")]
    Unreadable,
    /// A side of the grid is outside [`Setup::SIDES`].
    #[error("each side of the grid must be 5 to 12 squares")]
    GridSize,
    /// The number of ships is outside [`Setup::SHIPS`].
    #[error("a fleet must have 1 to 12 ships")]
    ShipCount,
    /// A ship's length is outside [`Setup::LENGTHS`].
    #[error("a ship must be 1 to 5 squares long")]
    ShipLength,
    /// No way of laying the ships keeps to the rules.
    #[error("the fleet does not fit on the grid")]
    DoesNotFit,
    /// [`Announce::Noses`] was asked of ships.
    #[error("ships have no noses")]
    ShipsWithNoses,
    /// The size of a volley would tell of the sinkings that silence hides.
    #[error("a salvo cannot be silent")]
    SilentSalvo,
    /// Both firing again and salvo were asked for.
    #[error("choose one of `again` and `salvo`")]
    TwoTurnRules,
    /// Planes or 1986 were asked to change in some other way than firing again.
    #[error("planes and 1986 take only `again`")]
    OnlyAgain,
}

/// A grid, a fleet that fits on it, its spacing, and what is announced: all of the rules but how
/// turns are taken.
///
/// ```
/// use battleship_core::{Announce, Setup, SetupError, Spacing};
///
/// let setup = Setup::ships(7, 7, &[2, 3, 4], Spacing::Apart, Announce::Sinkings)?;
/// assert_eq!(setup.to_string(), "7x7:4,3,2:apart");
/// assert_eq!("5x5:5,5,5,1:apart".parse::<Setup>(), Err(SetupError::DoesNotFit));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    pub(crate) lineup: Lineup,
    grid: Grid,
    spacing: Spacing,
    announce: Announce,
}

impl Setup {
    /// The widths and heights that [`Setup::ships`] takes.
    pub const SIDES: RangeInclusive<u8> = 5..=12;
    /// The numbers of ships that it takes.
    pub const SHIPS: RangeInclusive<usize> = 1..=12;
    /// The lengths of ship that it takes.
    pub const LENGTHS: RangeInclusive<u8> = 1..=LONGEST as u8;

    /// A game of ships with these lengths, in any order.
    pub fn ships(
        width: u8,
        height: u8,
        lengths: &[u8],
        spacing: Spacing,
        announce: Announce,
    ) -> Result<Self, SetupError> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(SetupError::GridSize);
        } else if !Self::SHIPS.contains(&lengths.len()) {
            return Err(SetupError::ShipCount);
        } else if !lengths.iter().all(|length| Self::LENGTHS.contains(length)) {
            return Err(SetupError::ShipLength);
        } else if announce == Announce::Noses {
            return Err(SetupError::ShipsWithNoses);
        }
        let setup =
            Self::trusted(Grid::new(width, height), Lineup::of_ships(lengths), spacing, announce);
        setup.packing().search().map(|_| setup).ok_or(SetupError::DoesNotFit)
    }

    /// For the tables of modes and presets, which the tests validate.
    pub(crate) const fn trusted(
        grid: Grid,
        lineup: Lineup,
        spacing: Spacing,
        announce: Announce,
    ) -> Self {
        Self { lineup, grid, spacing, announce }
    }

    /// The board.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The fleet, largest first. Elsewhere a unit is known by its position here.
    pub fn units(self) -> Vec<Unit> {
        self.lineup.iter().collect()
    }

    /// The unit at that position in [`Setup::units`].
    ///
    /// # Panics
    ///
    /// If the fleet has no such position.
    pub fn unit(self, index: usize) -> Unit {
        self.lineup.get(index).expect("the fleet has that unit")
    }

    /// How many units the fleet has.
    pub fn unit_count(self) -> usize {
        self.lineup.iter().count()
    }

    /// How near each other units may lie.
    pub const fn spacing(self) -> Spacing {
        self.spacing
    }

    /// What a shooter is told.
    pub const fn announce(self) -> Announce {
        self.announce
    }

    /// Whether its units are planes rather than ships.
    pub const fn has_planes(self) -> bool {
        matches!(self.lineup.named(), [first, ..] if matches!(first.class(), Class::Plane))
    }

    /// How many vital squares must be hit to win.
    pub fn vital_squares(self) -> usize {
        match self.announce {
            Announce::Noses => self.unit_count(),
            Announce::Sinkings | Announce::Nothing => self.lineup.iter().map(Unit::size).sum(),
        }
    }

    /// Whether a shot with this answer brings the win nearer.
    pub fn is_vital(self, answer: Answer) -> bool {
        if self.announce == Announce::Noses { answer == Answer::Nose } else { answer.struck() }
    }

    /// Every answer that can be given, once each.
    pub fn answers(self) -> impl Iterator<Item = Answer> {
        let mut answers = vec![Answer::Miss, Answer::Hit];
        answers.extend(self.lineup.iter().filter_map(|unit| self.last_answer(unit)));
        answers.dedup();
        answers.into_iter()
    }

    /// The answer that announces the end of a unit, if any does.
    pub(crate) fn last_answer(self, unit: Unit) -> Option<Answer> {
        match self.announce {
            Announce::Sinkings => Some(Answer::Sunk(unit.class())),
            Announce::Noses => Some(Answer::Nose),
            Announce::Nothing => None,
        }
    }

    /// The squares that a unit lying there denies to the others.
    pub(crate) fn claim(self, unit: Unit, at: Placement) -> SquareSet {
        let squares: SquareSet = unit.squares(self.grid, at).collect();
        if self.spacing == Spacing::Apart { squares.with_ring() } else { squares }
    }

    /// The problem of fitting its ships on its grid.
    pub(crate) fn packing(self) -> Packing {
        let margin = (self.spacing == Spacing::Apart).into();
        Packing::new(self.grid, margin, self.lineup.iter().map(Unit::size))
    }
}
