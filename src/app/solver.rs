//! The solver's answers, and the edits that led to them.

use battleship_core::Setup;
use battleship_profile::{
    store::Key,
    study::solver::{History, Worksheet},
};

use super::App;

impl App {
    pub fn worksheet(&self) -> Worksheet {
        self.watch(Key::Solver)
    }

    pub fn worksheet_history(&self, setup: Setup) -> History {
        self.watch(Key::Edits(setup))
    }

    pub fn switch_worksheet(&self, setup: Setup) {
        self.store.update(Key::Solver, |sheet: &mut Worksheet| sheet.setup = setup);
    }

    pub fn edit_worksheet(&self, edit: &dyn Fn(&mut History, &mut Worksheet)) {
        self.store.update(Key::Solver, |sheet: &mut Worksheet| {
            self.store.update(Key::Edits(sheet.setup), |history| edit(history, sheet));
        });
    }
}
