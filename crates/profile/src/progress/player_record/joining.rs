//! Joining two records. The result is the same whichever comes first, and however often.

use std::{cmp, mem};

use super::{Entry, PlayerRecord, Repeat};
use crate::game::{against::Against, ending_rank::ending_rank};

impl PlayerRecord {
    /// Takes in another record, and says how many games were new.
    pub fn merge(&mut self, other: Self) -> usize {
        let before = self.games_counted();
        other.rows.into_iter().for_each(|row| self.combine(row, cmp::max));
        other.repeats.into_iter().for_each(|repeat| self.note(repeat));
        for mut theirs in other.games {
            let Some(ours) = self.games.iter_mut().find(|ours| ours.id == theirs.id) else {
                self.games.push(theirs);
                continue;
            };
            if rank(&theirs) > rank(ours) {
                mem::swap(ours, &mut theirs);
            }
            if !is_one_entry(ours, &theirs) {
                self.note(Repeat { id: theirs.id, row: theirs.row() });
            }
        }
        self.games.sort_by_key(|entry| (entry.time, entry.id));
        self.rows.sort_by_key(|row| (row.device, row.kind.rules(), row.against));
        self.repeats.sort_by_key(|repeat| (repeat.id, repeat.row.device));
        self.trim();
        self.games_counted().saturating_sub(before) as usize
    }

    fn note(&mut self, new: Repeat) {
        let key = |repeat: &Repeat| (repeat.id, repeat.row.device);
        if !self.repeats.iter().any(|old| key(old) == key(&new)) {
            self.repeats.push(new);
        }
    }
}

/// The better ending first, then the earlier. The rest only breaks ties.
fn rank(entry: &Entry) -> impl Ord + '_ {
    let won = if entry.against == Against::PassAndPlay { entry.is_cleared() } else { entry.won };
    let worth = (entry.is_cleared(), ending_rank(won, entry.shots), !entry.hinted);
    (worth, cmp::Reverse(entry.time), &entry.record, entry.device)
}

/// Whether they are copies of one entry, rather than one game finished twice.
fn is_one_entry(one: &Entry, other: &Entry) -> bool {
    match (one.device, other.device) {
        (Some(one), Some(other)) => one == other,
        _ => one.time == other.time && one.record == other.record,
    }
}
