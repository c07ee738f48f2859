//! A player's private notes on the enemy board.

use std::cmp::Reverse;

use battleship_core::{Answer, Class, Knowledge, Placement, Setup, Square, Unit};

use super::handling;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pencil {
    pub suspected: Vec<Square>,
    pub ruled_out: Vec<Square>,
    /// The last is the selected one.
    pub trials: Vec<Trial>,
}

/// A unit laid on the board to see whether it fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// Its position in the fleet. Planes are alike, so each is the first.
    pub unit: usize,
    pub at: Placement,
}

/// What there is to sketch with.
#[derive(Clone)]
pub struct Kit {
    pub setup: Setup,
    /// One for each trial that may lie on the board at once.
    pub units: Vec<usize>,
    /// Known wrecks, which no trial may cross.
    pub wrecks: Vec<(Unit, Placement)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Suspect,
    RuleOut,
    /// The next tap lays a trial.
    NewTrial,
    /// A tap selects a trial, or moves the selected one.
    MoveTrial,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Suspect, Self::RuleOut, Self::NewTrial, Self::MoveTrial];
}

impl Kit {
    /// In a battle, only planes are worth the trouble.
    pub fn for_battle(setup: Setup) -> Self {
        let planes = if setup.has_planes() { setup.unit_count() } else { 0 };
        Self { setup, units: vec![0; planes], wrecks: Vec::new() }
    }
}

impl Pencil {
    /// Without whatever is not in the kit, or does not lie on the board.
    pub fn within(mut self, kit: &Kit) -> Self {
        let (setup, grid) = (kit.setup, kit.setup.grid());
        self.trials
            .retain(|it| kit.units.contains(&it.unit) && setup.unit(it.unit).fits(grid, it.at));
        for marks in [&mut self.suspected, &mut self.ruled_out] {
            marks.retain(|&square| grid.contains(square));
        }
        self
    }

    pub fn tap(&mut self, kit: &Kit, tool: Tool, square: Square) {
        let setup = kit.setup;
        match tool {
            Tool::Suspect => toggle(&mut self.suspected, &mut self.ruled_out, square),
            Tool::RuleOut => toggle(&mut self.ruled_out, &mut self.suspected, square),
            Tool::NewTrial => self.lay(kit, square),
            Tool::MoveTrial => match self.trial_at(setup, square) {
                Some(other) if other + 1 != self.trials.len() => {
                    let trial = self.trials.remove(other);
                    self.trials.push(trial);
                }
                _ => match self.trials.last_mut() {
                    Some(Trial { unit, at }) => {
                        *at = handling::put(setup.unit(*unit), setup.grid(), square, at.facing);
                    }
                    None => self.lay(kit, square),
                },
            },
        }
    }

    /// Turns the selected trial about that head, to the way that best fits the answers.
    pub fn face_best(&mut self, kit: &Kit, knowledge: &Knowledge, head: Square) {
        let Some(last) = self.trials.len().checked_sub(1) else { return };
        let (laid, grid) = (self.trials[last], kit.setup.grid());
        let unit = kit.setup.unit(laid.unit);
        let ways = unit.facings().iter().map(|&facing| Placement { head, facing });
        let best = ways.filter(|&at| unit.fits(grid, at)).min_by_key(|&at| {
            self.trials[last].at = at;
            let answered = unit.squares(grid, at).filter_map(|it| knowledge.answer_at(it));
            (self.clashes(last, kit, knowledge).len(), Reverse(answered.count()))
        });
        self.trials[last].at = best.unwrap_or(laid.at);
    }

    pub fn turn(&mut self, setup: Setup) {
        if let Some(Trial { unit, at }) = self.trials.last_mut() {
            *at = handling::turn(setup.unit(*unit), setup.grid(), *at);
        }
    }

    pub fn drag(&mut self, setup: Setup, from: Square, to: Square) {
        if let Some(index) = self.trial_at(setup, from) {
            let Trial { unit, at } = self.trials.remove(index);
            let at = handling::drag(setup.unit(unit), setup.grid(), at, from, to);
            self.trials.push(Trial { unit, at });
        }
    }

    /// Rubs out the selected trial, or every mark of the tool's kind.
    pub fn erase(&mut self, tool: Tool) {
        match tool {
            Tool::Suspect => self.suspected.clear(),
            Tool::RuleOut => self.ruled_out.clear(),
            Tool::NewTrial | Tool::MoveTrial => _ = self.trials.pop(),
        }
    }

    /// The squares where that trial contradicts an answer, or crosses a wreck or another trial.
    pub fn clashes(&self, index: usize, kit: &Kit, knowledge: &Knowledge) -> Vec<Square> {
        let (setup, at) = (kit.setup, self.trials[index].at);
        let unit = setup.unit(self.trials[index].unit);
        let contradicts = |square| {
            let is_nose = unit.class() == Class::Plane && square == at.head;
            knowledge.answer_at(square).is_some_and(|answer| match answer {
                Answer::Miss => true,
                Answer::Hit | Answer::NamedHit(_) => is_nose,
                Answer::Nose => !is_nose,
                Answer::Sunk(class) => class != unit.class(),
            })
        };
        let crosses = |square| {
            let mut trials = self.trials.iter().enumerate();
            trials.any(|(other, trial)| other != index && trial.covers(setup, square))
                || kit.wrecks.iter().any(|&(wreck, at)| wreck.covers(at, square))
        };
        unit.squares(setup.grid(), at).filter(|&it| contradicts(it) || crosses(it)).collect()
    }

    /// Lays a unit that is not on the board yet. With none left, the oldest is taken up.
    fn lay(&mut self, kit: &Kit, head: Square) {
        if !self.trials.is_empty() && self.trials.len() >= kit.units.len() {
            self.trials.remove(0);
        }
        let is_new = |&&unit: &&usize| self.trials.iter().all(|trial| trial.unit != unit);
        if let Some(&unit) = kit.units.iter().find(is_new).or(kit.units.first()) {
            let shape = kit.setup.unit(unit);
            let at = handling::put(shape, kit.setup.grid(), head, shape.facings()[0]);
            self.trials.push(Trial { unit, at });
        }
    }

    fn trial_at(&self, setup: Setup, square: Square) -> Option<usize> {
        self.trials.iter().rposition(|trial| trial.covers(setup, square))
    }
}

impl Trial {
    fn covers(self, setup: Setup, square: Square) -> bool {
        setup.unit(self.unit).covers(self.at, square)
    }
}

fn toggle(marks: &mut Vec<Square>, opposite: &mut Vec<Square>, square: Square) {
    opposite.retain(|&other| other != square);
    match marks.iter().position(|&other| other == square) {
        Some(index) => drop(marks.remove(index)),
        None => marks.push(square),
    }
}
