//! Running scores between two people.

use battleship_core::{BySide, Side};

use crate::name::Name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    /// The games won before this one.
    pub score: BySide<u32>,
    pub first: Side,
}

/// The series of Pass & Play that have made way for other games, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptSeries(pub(crate) Vec<(BySide<Name>, Series)>);

impl Default for Series {
    fn default() -> Self {
        Self { score: BySide::default(), first: Side::One }
    }
}

impl Series {
    /// The series as the next game finds it. The first shot alternates.
    pub fn after(mut self, winner: Side) -> Self {
        self.score[winner] = self.score[winner].saturating_add(1);
        Self { first: !self.first, ..self }
    }

    pub fn games(self) -> u32 {
        self.score[Side::One].saturating_add(self.score[Side::Two])
    }

    /// The series of the players `between`, as those `names` see it, if they are the same two.
    pub fn as_seen_by(self, between: &BySide<Name>, names: &BySide<Name>) -> Option<Self> {
        let swapped = Self { score: BySide::from_fn(|side| self.score[!side]), first: !self.first };
        let is_swapped = Side::BOTH.into_iter().all(|side| between[side] == names[!side]);
        (between == names).then_some(self).or(is_swapped.then_some(swapped))
    }
}

impl KeptSeries {
    const MOST: usize = 20;

    pub fn between(&self, names: &BySide<Name>) -> Option<Series> {
        self.0.iter().find_map(|(between, series)| series.as_seen_by(between, names))
    }

    pub fn keep(&mut self, names: BySide<Name>, series: Series) {
        self.0.retain(|(between, old)| old.as_seen_by(between, &names).is_none());
        if series.games() > 0 {
            self.0.insert(0, (names, series));
            self.0.truncate(Self::MOST);
        }
    }

    /// Of two series between the same players, the longer is kept.
    pub fn merge(&mut self, other: Self) {
        for (names, theirs) in other.0.into_iter().rev() {
            if self.between(&names).is_none_or(|ours| ours.games() < theirs.games()) {
                self.keep(names, theirs);
            }
        }
    }
}
