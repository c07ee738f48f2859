use crate::{
    game::{against::Against, game_kind::GameKind},
    id::Id,
};

/// What one device has counted of one game against one opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// Unknown only for a repeat of a game that version 1 filed.
    pub device: Option<Id>,
    pub kind: GameKind,
    pub against: Against,
    pub totals: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    /// The games in which the whole fleet was destroyed, which are all that shots are counted in.
    pub cleared: u32,
    pub shots: u32,
    pub best: Option<u16>,
}

impl Totals {
    pub(super) fn plus(self, other: Self) -> Self {
        let best = self.best.into_iter().chain(other.best).min();
        Self { best, ..self.combine(other, u32::saturating_add) }
    }

    /// The best stands, since only the lesser of two endings is ever taken off.
    pub(super) fn minus(self, other: Self) -> Self {
        self.combine(other, u32::saturating_sub)
    }

    /// In tenths of a shot.
    pub fn mean_shots(self) -> Option<u64> {
        let cleared = u64::from(self.cleared);
        (u64::from(self.shots) * 10 + cleared / 2).checked_div(cleared)
    }

    fn combine(self, other: Self, how: fn(u32, u32) -> u32) -> Self {
        Self {
            games: how(self.games, other.games),
            wins: how(self.wins, other.wins),
            cleared: how(self.cleared, other.cleared),
            shots: how(self.shots, other.shots),
            best: self.best,
        }
    }
}
