//! A finished try, laid out for goals and advice to read.

use battleship_core::{
    AnsweredMove, Knowledge, Move, Report, Setup, Shot, Square, SquareSet, Unit,
};

pub struct Log {
    pub setup: Setup,
    /// The player's own moves.
    pub entries: Vec<Entry>,
    pub shells_left: usize,
    pub hinted: bool,
    /// The vital squares that the host has hit in a duel.
    pub damage: usize,
}

/// A move, with what was known when it was chosen.
pub struct Entry {
    pub before: Knowledge,
    pub action: Move,
    pub shots: Vec<Shot>,
    /// What it counted, if it was sonar.
    pub count: Option<usize>,
}

impl Log {
    /// Leaves out the first `given` moves.
    pub fn of(knowledge: &Knowledge, given: usize) -> Self {
        let entry = |(nth, AnsweredMove { action, reports })| Entry {
            before: knowledge.after_moves(nth),
            action,
            shots: reports.iter().filter_map(|report| report.shot()).collect(),
            count: match reports[..] {
                [Report::Sonar { count, .. }] => Some(count.into()),
                _ => None,
            },
        };
        let entries = knowledge.moves().into_iter().enumerate().skip(given).map(entry).collect();
        Self { setup: knowledge.setup(), entries, shells_left: 0, hinted: false, damage: 0 }
    }

    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        self.entries.iter().flat_map(|entry| entry.shots.iter().copied())
    }
}

impl Entry {
    pub fn hits(&self) -> usize {
        self.shots.iter().filter(|shot| shot.answer.struck()).count()
    }

    /// Where it fell, if it was a plain shot.
    pub fn plain_shot(&self) -> Option<Square> {
        self.shots.first().filter(|_| self.action.weapon().is_none()).map(|shot| shot.square)
    }

    /// Where it fell, if it was a plain shot that missed.
    pub fn plain_miss(&self) -> Option<Square> {
        self.plain_shot().filter(|_| self.hits() == 0)
    }

    /// The units that were still to be destroyed.
    pub fn afloat(&self) -> impl Iterator<Item = Unit> {
        let units = self.before.setup().units().into_iter().enumerate();
        units.filter(|&(nth, _)| !self.before.is_destroyed(nth)).map(|(_, unit)| unit)
    }

    /// The squares of each place that one of those units could have had, weighing it alone.
    pub fn places(&self) -> Vec<SquareSet> {
        let known = &self.before;
        let (setup, grid) = (known.setup(), known.setup().grid());
        let spent = known.soundings().into_iter().filter(|sounding| sounding.unfound == 0);
        let quiet: SquareSet = spent.flat_map(|sounding| grid.block(sounding.centre)).collect();
        let may_hold = |square| match known.answer_at(square) {
            Some(answer) => answer.wounded(),
            None => !known.is_water(square) && !quiet.contains(square),
        };
        let mut places = Vec::new();
        for unit in self.afloat() {
            let fitting = setup.placements(unit).into_iter();
            let fitting = fitting.filter(|&at| unit.squares(grid, at).all(may_hold));
            places.extend(fitting.map(|at| unit.squares(grid, at).collect::<SquareSet>()));
        }
        places
    }

    /// Whether every hit on a ship was accounted for by a sinking.
    pub fn is_search(&self) -> bool {
        let afloat: usize = self.afloat().map(Unit::size).sum();
        self.before.vital_hits() + afloat == self.before.setup().vital_squares()
    }
}
