//! The player's record: totals for ever, and the latest games in full.

mod entry;
mod joining;
mod totals;

use std::iter;

use battleship_engine::Level;

pub use entry::{Entry, Recall};
pub use totals::{Row, Totals};

use crate::{
    game::{against::Against, game_kind::GameKind, memory::Memory},
    id::Id,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerRecord {
    /// Whose totals this browser adds to. Chosen when it adds its first game.
    pub(crate) device: Option<Id>,
    /// Only their own device changes them, so of two copies the larger is the later.
    pub(crate) rows: Vec<Row>,
    /// What the rows hold twice.
    pub(crate) repeats: Vec<Repeat>,
    /// Oldest first.
    pub(crate) games: Vec<Entry>,
}

/// A game that was finished on two devices. The lesser ending is taken off the totals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Repeat {
    pub id: Id,
    /// What that ending added.
    pub row: Row,
}

impl PlayerRecord {
    pub const GAMES_KEPT: usize = 1000;

    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    pub fn entry(&self, id: Id) -> Option<&Entry> {
        self.games.iter().find(|entry| entry.id == id)
    }

    /// Adds a game, once however often it is asked to.
    pub fn add(&mut self, entry: Entry, new_device: Id) {
        if self.entry(entry.id).is_none() {
            let entry = Entry { device: Some(*self.device.get_or_insert(new_device)), ..entry };
            self.combine(entry.row(), Totals::plus);
            self.games.push(entry);
            self.trim();
        } else if entry.against == Against::Live {
            self.amend_unchecked(entry);
        }
    }

    /// A fleet that is revealed late gives its game a record to review, or shows a foul.
    fn amend_unchecked(&mut self, late: Entry) {
        let is_its = |old: &&mut Entry| old.id == late.id && old.is_unchecked();
        let Some(old) = self.games.iter_mut().find(is_its) else { return };
        old.record = late.record;
        if late.won && !old.won {
            let repeat = Repeat { id: old.id, row: old.row() };
            (old.won, old.by_surrender) = (true, late.by_surrender);
            let row = old.row();
            self.repeats.push(repeat);
            self.combine(row, Totals::plus);
        }
    }

    /// Without any game that no longer replays, which would get a whole export refused.
    pub fn without_damage(mut self) -> Self {
        self.games.retain(|entry| !entry.is_damaged());
        self
    }

    /// The sum over every device.
    pub fn totals(&self, kind: GameKind, against: Against) -> Totals {
        self.sum(&|row| row.kind == kind && row.against == against)
    }

    /// Every game that there has been, whether or not it is still listed.
    pub fn games_counted(&self) -> u32 {
        self.sum(&|_| true).games
    }

    /// Every game that has been counted, some of them more than once.
    pub fn kinds(&self) -> impl Iterator<Item = GameKind> {
        self.rows.iter().map(|row| row.kind)
    }

    pub fn levels_beaten(&self) -> impl Iterator<Item = (GameKind, Level)> {
        let won = self.rows.iter().filter(|row| row.totals.wins > 0);
        won.filter_map(|row| Some((row.kind, row.against.level()?)))
    }

    /// The fewest shots in which the player destroyed a fleet, in any game but this one.
    pub fn best_besides(&self, entry: &Entry) -> Option<u16> {
        let counts = |kind, against| kind == entry.kind && against != Against::PassAndPlay;
        let ever = self.sum(&|row| counts(row.kind, row.against)).best;
        let others = self.games.iter().filter(|it| it.id != entry.id && it.is_cleared());
        let listed = others.filter(|it| counts(it.kind, it.against)).map(|it| it.shots);
        listed.chain(ever.filter(|&best| !entry.is_cleared() || best < entry.shots)).min()
    }

    /// What Admiral remembered in that game, rebuilt by following each game back to the one before.
    pub fn memory_during(&self, entry: &Entry) -> Memory {
        let before = |entry: &Entry| self.entry(entry.recall?.latest);
        let count = entry.recall.map_or(0, |recall| recall.games.min(self.games.len()));
        let chain: Vec<_> = iter::successors(before(entry), |it| before(it)).take(count).collect();
        let mut memory = Memory::default();
        for entry in chain.into_iter().rev() {
            if let Some(finished) = entry.finished() {
                memory.learn(entry.id, &finished);
            }
        }
        memory
    }

    /// The device that must have counted the game, if only one has counted any like it.
    pub(crate) fn only_device_for(&self, entry: &Entry) -> Option<Id> {
        let mut rows =
            self.rows.iter().filter(|row| row.kind == entry.kind && row.against == entry.against);
        rows.next().filter(|_| rows.next().is_none())?.device
    }

    fn sum(&self, is_wanted: &dyn Fn(&Row) -> bool) -> Totals {
        let counted = self.rows.iter().filter(|row| is_wanted(row));
        let counted = counted.fold(Totals::default(), |sum, row| sum.plus(row.totals));
        let twice = self.repeats.iter().map(|repeat| &repeat.row).filter(|row| is_wanted(row));
        twice.fold(counted, |sum, row| sum.minus(row.totals))
    }

    fn combine(&mut self, new: Row, how: fn(Totals, Totals) -> Totals) {
        let key = |row: &Row| (row.device, row.kind, row.against);
        match self.rows.iter_mut().find(|row| key(row) == key(&new)) {
            Some(row) => row.totals = how(row.totals, new.totals),
            None => self.rows.push(new),
        }
    }

    fn trim(&mut self) {
        self.games.drain(..self.games.len().saturating_sub(Self::GAMES_KEPT));
    }
}
