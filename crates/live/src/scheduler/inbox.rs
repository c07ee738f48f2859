//! The latest logs that the relays have brought for one game.

use std::rc::Rc;

use crate::{PublicKey, SignedLog};

/// Two players need two. Anyone with the invite can add more.
const MOST_LOGS: usize = 8;

#[derive(Default)]
pub struct Inbox {
    entries: Vec<Entry>,
}

struct Entry {
    signed: Rc<SignedLog>,
    /// Whether it has yet to be compared with the game.
    is_unread: bool,
}

impl Inbox {
    /// Keeps it in place of its author's earlier logs. When full, strangers' logs go first.
    pub fn add(&mut self, signed: &Rc<SignedLog>, is_player: impl Fn(PublicKey) -> bool) {
        if let Some(entry) = self.entries.iter_mut().find(|it| covers(&it.signed, signed)) {
            entry.is_unread = true;
            return;
        }
        self.entries.retain(|entry| !covers(signed, &entry.signed));
        if self.entries.len() == MOST_LOGS {
            let stranger = self.entries.iter().rposition(|entry| !is_player(entry.signed.author));
            self.entries.remove(stranger.unwrap_or(0));
        }
        self.entries.push(Entry { signed: Rc::clone(signed), is_unread: true });
    }

    pub fn logs(&self) -> impl Iterator<Item = &SignedLog> {
        self.entries.iter().map(|entry| &*entry.signed)
    }

    pub fn has_unread(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_unread)
    }

    pub fn mark_all_unread(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.is_unread = true);
    }

    /// Gives the unread logs, but for those that must wait, and marks them as read.
    pub fn read(&mut self, must_wait: impl Fn(&SignedLog) -> bool) -> Vec<Rc<SignedLog>> {
        let ready = self.entries.iter_mut().filter(|it| it.is_unread && !must_wait(&it.signed));
        ready
            .map(|entry| {
                entry.is_unread = false;
                Rc::clone(&entry.signed)
            })
            .collect()
    }
}

fn covers(one: &SignedLog, other: &SignedLog) -> bool {
    one.author == other.author
        && match (&one.log, &other.log) {
            (Some(one), Some(other)) => one.contains(other),
            (one, other) => one.is_none() && other.is_none(),
        }
}
