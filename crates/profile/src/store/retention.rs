//! Which saves have served their purpose. Their games live on in the record.

use crate::{
    date::Date,
    game::session::{Session, Slot},
    progress::player_record::PlayerRecord,
};

/// Enough to outlast a change of time zone.
const DAYS_A_DAILY_IS_KEPT: i32 = 7;
/// Live games count as duels here. A link to one that has been dropped starts it afresh.
const FINISHED_DUELS_KEPT: usize = 50;
/// A duel among this many latest games is kept in any case.
const RECENT_GAMES: usize = 50;

pub fn spent(saves: &[Session], today: Date, record: &PlayerRecord) -> Vec<Slot> {
    let is_old_daily = |save: &&Session| {
        matches!(save.slot(), Slot::Daily(daily) if today.number() - daily.date.number() > DAYS_A_DAILY_IS_KEPT)
            && (save.is_archived || save.is_untouched())
            // The result of a past day's hunt may still be on the screen.
            && record.games().last().is_none_or(|latest| latest.id != save.id)
    };
    let is_recent = |id| record.games().iter().rev().take(RECENT_GAMES).any(|entry| entry.id == id);
    let is_old_duel = |save: &&Session| {
        save.slot().is_remote()
            && !save.is_open()
            && !save.needs_relays()
            && (save.is_archived || !save.is_over() || save.info().ghost.is_some())
            && !is_recent(save.id)
    };
    let duels = saves.iter().filter(is_old_duel).skip(FINISHED_DUELS_KEPT);
    saves.iter().filter(is_old_daily).chain(duels).map(Session::slot).collect()
}

/// Whether the record may have counted the game and since dropped it for its age.
pub fn has_outlived_entry(save: &Session, record: &PlayerRecord) -> bool {
    save.is_archived
        && record.games().len() >= PlayerRecord::GAMES_KEPT
        && record.entry(save.id).is_none()
}
