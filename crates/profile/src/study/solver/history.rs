//! Undo and Redo for one setup's answers.

use battleship_core::AnsweredMove;

use super::{Edit, Worksheet};

/// Several times the squares of the largest grid.
const MOST_EDITS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The answers as the last edit left them. An import or an older build may have changed them
    /// since, and then the edits no longer apply.
    pub(crate) answers: Vec<AnsweredMove>,
    /// In both, the next to apply is the last.
    pub(crate) undo: Vec<Edit>,
    pub(crate) redo: Vec<Edit>,
}

impl History {
    pub fn edit(&mut self, sheet: &mut Worksheet, edit: &Edit) {
        self.catch_up(sheet);
        if let Some(inverse) = self.apply(sheet, edit) {
            self.redo.clear();
            self.undo.push(inverse);
            if self.undo.len() > MOST_EDITS {
                self.undo.remove(0);
            }
        }
    }

    /// Where it knows of no earlier edit, it takes back the last answer.
    pub fn undo(&mut self, sheet: &mut Worksheet) {
        self.catch_up(sheet);
        let edit =
            self.undo.pop().or_else(|| Some(Edit::Remove(self.answers.len().checked_sub(1)?)));
        let inverse = edit.and_then(|edit| self.apply(sheet, &edit));
        self.redo.extend(inverse);
    }

    pub fn redo(&mut self, sheet: &mut Worksheet) {
        self.catch_up(sheet);
        let inverse = self.redo.pop().and_then(|edit| self.apply(sheet, &edit));
        self.undo.extend(inverse);
    }

    pub fn can_undo(&self, sheet: &Worksheet) -> bool {
        !sheet.knowledge().reports().is_empty() || self.leads_to(sheet) && !self.undo.is_empty()
    }

    pub fn can_redo(&self, sheet: &Worksheet) -> bool {
        self.leads_to(sheet) && !self.redo.is_empty()
    }

    fn leads_to(&self, sheet: &Worksheet) -> bool {
        self.answers == sheet.knowledge().moves()
    }

    fn catch_up(&mut self, sheet: &Worksheet) {
        if !self.leads_to(sheet) {
            *self = Self { answers: sheet.knowledge().moves(), ..Self::default() };
        }
    }

    fn apply(&mut self, sheet: &mut Worksheet, edit: &Edit) -> Option<Edit> {
        let inverse = sheet.apply(edit)?;
        self.answers = sheet.knowledge().moves();
        Some(inverse)
    }
}
