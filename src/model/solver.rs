use battleship_core::{Knowledge, Mode, Setup, Shot};

/// The answers entered in the solver. Each setup keeps its own, so that switching loses none.
#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub setup: Setup,
    /// The first of a setup is the one shown. Any other came in an import, and waits behind it.
    pub(super) positions: Vec<Knowledge>,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { setup: Mode::Classic.setup(), positions: Vec::new() }
    }
}

impl Worksheet {
    pub fn knowledge(&self) -> Knowledge {
        self.shown()
            .map_or_else(|| Knowledge::blank(self.setup), |index| self.positions[index].clone())
    }

    /// Adds an answer, or corrects the one that its square already has.
    pub fn enter(&mut self, shot: Shot) {
        self.edit(|shots| match shots.iter_mut().find(|old| old.square == shot.square) {
            Some(old) => *old = shot,
            None => shots.push(shot),
        });
    }

    pub fn remove_last(&mut self) {
        self.edit(|shots| _ = shots.pop());
    }

    pub fn clear(&mut self) {
        if let Some(index) = self.shown() {
            self.positions.remove(index);
        }
    }

    /// Takes in another sheet, and says whether any of its positions has to wait behind one here.
    pub fn merge(&mut self, other: Self) -> bool {
        self.positions.retain(|ours| !ours.shots().is_empty());
        if self.positions.is_empty() {
            self.setup = other.setup;
        }
        let continues = |later: &Knowledge, earlier: &Knowledge| {
            later.setup() == earlier.setup() && later.shots().starts_with(earlier.shots())
        };
        let mut waits = false;
        for theirs in other.positions.into_iter().filter(|theirs| !theirs.shots().is_empty()) {
            if self.positions.iter().any(|ours| continues(ours, &theirs)) {
                continue;
            }
            self.positions.retain(|ours| !continues(&theirs, ours));
            waits |= self.positions.iter().any(|ours| ours.setup() == theirs.setup());
            self.positions.push(theirs);
        }
        waits
    }

    fn shown(&self) -> Option<usize> {
        self.positions.iter().position(|position| position.setup() == self.setup)
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<Shot>)) {
        let mut shots = self.knowledge().shots().to_vec();
        change(&mut shots);
        match (Knowledge::with_shots(self.setup, &shots), self.shown()) {
            (Ok(edited), Some(index)) => self.positions[index] = edited,
            (Ok(edited), None) => self.positions.push(edited),
            (Err(_), _) => {}
        }
    }
}
