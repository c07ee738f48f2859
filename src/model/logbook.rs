//! The player's record: totals for ever, and the latest games in full.

use std::iter;

use battleship_core::{Game, Mode, Side};
use serde::{Deserialize, Serialize};

use super::{
    date::Date,
    document::Document,
    id::Id,
    memory::Memory,
    name::Name,
    review::Finished,
    rival::{Against, Rival},
    session::Session,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook {
    /// Whose totals this browser adds to. Chosen when it files its first game.
    device: Option<Id>,
    /// Only their own device changes them, so of two copies the larger is the later.
    totals: Vec<DeviceTotals>,
    /// Oldest first.
    games: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct DeviceTotals {
    device: Id,
    mode: Mode,
    against: Against,
    totals: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    /// The games in which the whole fleet was destroyed, which are all that shots are counted in.
    pub cleared: u32,
    pub shots: u32,
    pub best: Option<u16>,
}

/// A finished game. The summary is stored beside the record, so that listing needs no replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    /// Seconds since 1970.
    pub time: u32,
    pub mode: Mode,
    pub against: Against,
    pub won: bool,
    /// The player's shots; in Pass & Play, the winner's.
    pub shots: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<[Name; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// The day whose puzzle this was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// The last game that Admiral had learned from, and how many it remembered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    recall: Option<(Id, usize)>,
    record: String,
}

impl Document for Logbook {
    fn is_sound(&self) -> bool {
        self.games.len() <= Self::GAMES_KEPT
    }
}

impl Logbook {
    pub const GAMES_KEPT: usize = 1000;

    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    pub fn entry(&self, id: Id) -> Option<&Entry> {
        self.games.iter().find(|entry| entry.id == id)
    }

    /// Adds a finished game, once however often it is asked to.
    pub fn file(&mut self, session: &Session, time: u32, new_device: Id) {
        let Some((entry, totals)) = Entry::new(session, time) else { return };
        if self.entry(entry.id).is_some() {
            return;
        }
        let device = *self.device.get_or_insert(new_device);
        let row = DeviceTotals { device, mode: entry.mode, against: entry.against, totals };
        self.combine(row, Totals::plus);
        self.games.push(entry);
        self.trim();
    }

    /// Takes in another record, and says how many games were new.
    pub fn merge(&mut self, other: Self) -> usize {
        let games = |logbook: &Self| -> u64 {
            logbook.totals.iter().map(|row| u64::from(row.totals.games)).sum()
        };
        let before = games(self);
        for row in other.totals {
            self.combine(row, |ours, theirs| if theirs.games > ours.games { theirs } else { ours });
        }
        for entry in other.games {
            if self.entry(entry.id).is_none() {
                let later = self.games.partition_point(|ours| ours.time <= entry.time);
                self.games.insert(later, entry);
            }
        }
        self.trim();
        usize::try_from(games(self) - before).unwrap_or(usize::MAX)
    }

    /// Without any game that no longer replays, which would get a whole export refused.
    pub fn without_damage(mut self) -> Self {
        self.games.retain(|entry| entry.finished().is_some());
        self
    }

    /// The sum over every device.
    pub fn totals(&self, mode: Mode, against: Against) -> Totals {
        let rows = self.totals.iter().filter(|row| row.mode == mode && row.against == against);
        rows.fold(Totals::default(), |sum, row| sum.plus(row.totals))
    }

    /// What Admiral remembered in that game, rebuilt by following each game back to the one before.
    pub fn memory_during(&self, entry: &Entry) -> Memory {
        let before = |entry: &Entry| self.entry(entry.recall?.0);
        let count = entry.recall.map_or(0, |(_, count)| count.min(self.games.len()));
        let chain: Vec<_> = iter::successors(before(entry), |it| before(it)).take(count).collect();
        let mut memory = Memory::default();
        for entry in chain.into_iter().rev() {
            if let Some(Finished { game, .. }) = entry.finished() {
                memory.learn(entry.id, &game);
            }
        }
        memory
    }

    fn combine(&mut self, new: DeviceTotals, how: fn(Totals, Totals) -> Totals) {
        let key = |row: &DeviceTotals| (row.device, row.mode, row.against);
        match self.totals.iter_mut().find(|row| key(row) == key(&new)) {
            Some(row) => row.totals = how(row.totals, new.totals),
            None => self.totals.push(new),
        }
    }

    fn trim(&mut self) {
        self.games.drain(..self.games.len().saturating_sub(Self::GAMES_KEPT));
    }
}

impl Totals {
    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            wins: self.wins.saturating_add(other.wins),
            cleared: self.cleared.saturating_add(other.cleared),
            shots: self.shots.saturating_add(other.shots),
            best: self.best.into_iter().chain(other.best).min(),
        }
    }

    /// In tenths of a shot.
    pub fn mean_shots(self) -> Option<u64> {
        let cleared = u64::from(self.cleared);
        (u64::from(self.shots) * 10 + cleared / 2).checked_div(cleared)
    }
}

impl Entry {
    fn new(session: &Session, time: u32) -> Option<(Self, Totals)> {
        let (game, mode, against) = (session.game()?, session.rules.mode, session.rival.against());
        let winner = game.outcome()?.winner;
        let side = if against == Against::Friend { winner } else { Side::One };
        let knowledge = game.hunt(side)?.knowledge();
        let (shots, won) = (knowledge.shots().len() as u16, winner == Side::One);
        let best = knowledge.is_won().then_some(shots);
        let totals = Totals {
            games: 1,
            wins: won.into(),
            cleared: best.is_some().into(),
            shots: best.unwrap_or(0).into(),
            best,
        };
        let (date, recall) = match &session.rival {
            Rival::Daily { date, .. } => (Some(*date), None),
            Rival::Computer { memory: Some(memory), .. } => {
                (None, memory.latest.map(|id| (id, memory.habits.lessons(mode).count())))
            }
            _ => (None, None),
        };
        let names = Some(session.rival.names()).filter(|names| *names != <[Name; 2]>::default());
        let (id, hinted, record) = (session.id, session.hinted, game.to_string());
        let entry =
            Self { id, time, mode, against, won, shots, names, hinted, date, recall, record };
        Some((entry, totals))
    }

    /// Replays the record, unless it is damaged.
    pub fn finished(&self) -> Option<Finished> {
        let game: Game = self.record.parse().ok()?;
        let Self { mode, against, hinted, .. } = *self;
        let finished =
            Finished { game, against, names: self.names.clone().unwrap_or_default(), hinted };
        (finished.game.rules().mode == mode && finished.is_sound()).then_some(finished)
    }
}
