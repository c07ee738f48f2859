//! Patrols as they are kept, and what Home may know of them without Patrol's code.

use battleship_patrol::{Action, Boat, Challenge, Logbook, Patrol, Rank};

use crate::{date::Date, id::Id, input::pencil::Pencil};

/// One try at a patrol. Each has a place of its own, so that none is ever lost to another.
#[derive(Clone, Debug, PartialEq)]
pub struct PatrolSave {
    pub id: Id,
    pub patrol: Patrol,
    /// The day whose counted try it is.
    pub day: Option<Date>,
    /// The result to beat, from a link.
    pub rival: Option<Challenge>,
    /// The notes on the hunt that is shown.
    pub pencil: Pencil,
}

#[derive(Clone, Debug)]
pub enum PatrolAction {
    Act(Action),
    Sketch(Pencil),
}

/// A patrol that is under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PatrolStanding {
    pub id: Id,
    /// Counted from one.
    pub hunt: usize,
    pub day: Option<Date>,
}

/// The logbook in brief.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PatrolSummary {
    /// The most hunts won on one patrol, once any has ended.
    pub most_hunts: Option<usize>,
    /// The days whose patrol was sailed to its end, with at least one hunt won.
    pub days: Vec<Date>,
}

impl PatrolSave {
    /// Says whether the action was in order.
    pub fn apply(&mut self, action: PatrolAction) -> bool {
        match action {
            PatrolAction::Sketch(pencil) => self.pencil = pencil,
            PatrolAction::Act(action) if self.patrol.apply(&action).is_err() => return false,
            PatrolAction::Act(Action::Play(_)) => {}
            PatrolAction::Act(_) => self.pencil = Pencil::default(),
        }
        true
    }

    pub fn is_over(&self) -> bool {
        self.patrol.tally().is_some()
    }

    pub fn is_untouched(&self) -> bool {
        self.patrol.view().hunt == 1 && self.patrol.moves().next().is_none()
    }

    /// Its result, for a friend to beat.
    pub fn challenge(&self) -> Option<Challenge> {
        Some(Challenge { orders: self.patrol.orders(), tally: self.patrol.tally()? })
    }

    /// Doing so twice is harmless.
    pub fn enter_in(&self, logbook: &mut Logbook) {
        logbook.record(&self.patrol);
        if let Some(day) = self.day {
            logbook.record_day(day.number(), &self.patrol);
        }
    }

    /// What the next patrol is sailed in: the same boat unless it was lent, and after a win the
    /// hardest rank that is open.
    pub fn next_command(&self, logbook: &Logbook) -> (Boat, Rank) {
        let orders = self.patrol.orders();
        let boat = if logbook.has_earned(orders.boat) { orders.boat } else { Boat::FIRST };
        let is_won = self.patrol.tally().is_some_and(|tally| tally.is_won());
        let open = logbook.open_rank(boat);
        (boat, if is_won { open } else { open.min(orders.rank) })
    }
}

impl PatrolSummary {
    pub fn of(logbook: &Logbook) -> Self {
        let bests = Boat::all().filter_map(|boat| logbook.best(boat));
        let counts = |&day: &i32| logbook.day(day).is_some_and(|it| it.tally.hunts_won() > 0);
        Self {
            most_hunts: bests.map(|best| best.tally.hunts_won()).max(),
            days: logbook.days().filter(counts).filter_map(Date::numbered).collect(),
        }
    }
}
