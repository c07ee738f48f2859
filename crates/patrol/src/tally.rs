use crate::{HUNTS, with_ids};

with_ids! {
    /// How a hunt went, for the nine symbols that are shared.
    Mark {
        /// It ended the patrol.
        Lost = "lost",
        /// It cost four shells or more.
        Costly = "costly",
        /// It cost one to three shells.
        Steady = "steady",
        /// It cost nothing, or left more shells than it found.
        Gained = "gained",
    }
}

impl Mark {
    pub(crate) fn of_win(shells_before: u8, shells_after: u8) -> Self {
        match shells_before.saturating_sub(shells_after) {
            0 => Self::Gained,
            1..=3 => Self::Steady,
            _ => Self::Costly,
        }
    }

    /// One letter for each mark.
    pub(crate) fn write(marks: &[Self]) -> String {
        marks.iter().map(|mark| &mark.id()[..1]).collect()
    }

    pub(crate) fn read(letters: &str) -> Option<Vec<Self>> {
        let mark = |letter| Self::ALL.iter().copied().find(|mark| mark.id().starts_with(letter));
        letters.chars().map(mark).collect()
    }
}

/// The result of a patrol. The greater has won more hunts, or else has more shells left.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    hunts_won: usize,
    shells: u8,
    marks: Vec<Mark>,
}

impl Tally {
    /// `None` unless the marks are those of a patrol that has ended.
    pub(crate) fn new(marks: Vec<Mark>, shells: u8) -> Option<Self> {
        let hunts_won = marks.iter().take_while(|&&mark| mark != Mark::Lost).count();
        let has_ended = marks.len() == HUNTS.min(hunts_won + 1) && hunts_won <= HUNTS;
        has_ended.then_some(Self { hunts_won, shells, marks })
    }

    /// Whether all nine hunts were won.
    pub fn is_won(&self) -> bool {
        self.hunts_won == HUNTS
    }

    /// How many hunts were won.
    pub fn hunts_won(&self) -> usize {
        self.hunts_won
    }

    /// The shells that were left.
    pub fn shells(&self) -> u8 {
        self.shells
    }

    /// A mark for each hunt that was begun.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether it is better by hunts or by shells. A tie is not.
    pub fn beats(&self, other: &Self) -> bool {
        (self.hunts_won, self.shells) > (other.hunts_won, other.shells)
    }
}
