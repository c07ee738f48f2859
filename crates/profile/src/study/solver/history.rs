//! Undo and Redo for one setup's answers.

use battleship_core::{AnsweredMove, Move, Report};

use super::{Edit, PartialStrike, Worksheet};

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
    /// It comes after every edit, those of `redo` included.
    pub(crate) strike: Option<PartialStrike>,
}

impl History {
    pub fn edit(&mut self, sheet: &mut Worksheet, edit: &Edit) {
        self.catch_up(sheet);
        if let Some(inverse) = self.apply(sheet, edit) {
            self.redo.clear();
            self.strike = None;
            self.undo.push(inverse);
            if self.undo.len() > MOST_EDITS {
                self.undo.remove(0);
            }
        }
    }

    /// Adds the next report of a weapon. The sheet gets the move once that has them all. Aiming
    /// elsewhere starts afresh.
    pub fn add_report(&mut self, sheet: &mut Worksheet, action: Move, report: Report) {
        self.catch_up(sheet);
        let mut given = (self.half_entered(sheet).filter(|it| it.action == action).cloned())
            .unwrap_or(AnsweredMove::new(action, Vec::new()));
        given.reports.push(report);
        let mut knowledge = sheet.knowledge();
        let reach = knowledge.footprint(&given.action).map_or(0, |squares| squares.len());
        if knowledge.record_move(&given.action, &given.reports).is_ok() {
            self.edit(sheet, &Edit::Insert(usize::MAX, given));
        } else if given.action.takes_turn() && given.reports.len() < reach {
            self.redo.clear();
            self.strike = Some(PartialStrike::new(given));
        }
    }

    /// The weapon that has some of its reports, and lacks others.
    pub fn half_entered(&self, sheet: &Worksheet) -> Option<&AnsweredMove> {
        let given = &self.strike.as_ref()?.given;
        (self.leads_to(sheet) && !given.reports.is_empty()).then_some(given)
    }

    /// Where it knows of no earlier edit, it takes back the last answer.
    pub fn undo(&mut self, sheet: &mut Worksheet) {
        self.catch_up(sheet);
        if self.strike.as_mut().is_some_and(PartialStrike::undo) {
            return;
        }
        let edit =
            self.undo.pop().or_else(|| Some(Edit::Remove(self.answers.len().checked_sub(1)?)));
        let inverse = edit.and_then(|edit| self.apply(sheet, &edit));
        self.redo.extend(inverse);
    }

    pub fn redo(&mut self, sheet: &mut Worksheet) {
        self.catch_up(sheet);
        if let Some(edit) = self.redo.pop() {
            let inverse = self.apply(sheet, &edit);
            self.undo.extend(inverse);
        } else if let Some(strike) = &mut self.strike {
            strike.redo();
        }
    }

    pub fn can_undo(&self, sheet: &Worksheet) -> bool {
        !sheet.knowledge().reports().is_empty() || self.leads_to(sheet) && !self.undo.is_empty()
    }

    pub fn can_redo(&self, sheet: &Worksheet) -> bool {
        self.leads_to(sheet)
            && (!self.redo.is_empty() || self.strike.as_ref().is_some_and(PartialStrike::can_redo))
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
