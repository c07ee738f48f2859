//! The races that the player has sent and run. A few bytes each, they outlast the races' saves.

use crate::id::Id;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Races {
    /// In order.
    pub(crate) sent: Vec<Id>,
    /// Oldest first.
    pub(crate) runs: Vec<Run>,
}

/// The player's one try at a friend's race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    /// When it ended, in seconds since 1970.
    pub time: u32,
    pub id: Id,
    /// `None` if they gave up.
    pub turns: Option<u16>,
}

impl Races {
    pub fn has_sent(&self, id: Id) -> bool {
        self.sent.contains(&id)
    }

    pub fn send(&mut self, id: Id) {
        if let Err(place) = self.sent.binary_search(&id) {
            self.sent.insert(place, id);
        }
    }

    pub fn run(&self, id: Id) -> Option<Run> {
        self.runs.iter().copied().find(|run| run.id == id)
    }

    /// The first try at a race stands.
    pub fn add(&mut self, run: Run) {
        if self.run(run.id).is_none() {
            self.runs.insert(self.runs.partition_point(|it| it.time <= run.time), run);
        }
    }

    /// Gives the same in either order.
    pub fn merge(&mut self, other: Self) {
        other.sent.into_iter().for_each(|id| self.send(id));
        let mut runs: Vec<_> = self.runs.drain(..).chain(other.runs).collect();
        runs.sort();
        runs.into_iter().for_each(|run| self.add(run));
    }
}
