//! Which saves have served their purpose. Their results live on in the record, or among the races.

use battleship_live::Match;

use crate::{
    date::Date,
    game::session::{Session, SessionKind, Slot},
    progress::{player_record::PlayerRecord, races::Races},
};

/// Enough to outlast a change of time zone.
const DAYS_A_DAILY_IS_KEPT: i32 = 7;
/// Of finished races, and of finished duels and live games together.
const LATEST_KEPT: usize = 50;

pub fn spent<'a>(
    saves: &'a [Session],
    today: Date,
    record: &PlayerRecord,
    races: &Races,
) -> Vec<&'a Session> {
    let is_old_daily = |save: &&Session| {
        matches!(save.slot(), Slot::Daily(daily) if today.number() - daily.date.number() > DAYS_A_DAILY_IS_KEPT)
            && (save.is_archived || save.is_untouched())
            // The result of a past day's hunt may still be on the screen.
            && record.games().last().is_none_or(|latest| latest.id != save.id)
    };
    let is_closed =
        |save: &&Session| save.slot().is_remote() && !save.is_open() && !save.needs_relays();
    let (run, mut fought): (Vec<_>, Vec<_>) =
        saves.iter().filter(is_closed).partition(|save| matches!(save.kind, SessionKind::Race(_)));
    fought.retain(|save| save.is_archived || !save.is_over());

    // Of two that ended in one second, the later is further down its list.
    let race_end = |save: &Session| (0, races.runs.iter().position(|run| run.id == save.id));
    let duel_end = |save: &Session| {
        let place = record.games().iter().position(|entry| entry.id == save.id);
        let time = place.map(|place| record.games()[place].time);
        (time.or(save.live().map(Match::moved_at)).unwrap_or(0), place)
    };
    let dailies = saves.iter().filter(is_old_daily).collect();
    [dailies, all_but_latest(run, &race_end), all_but_latest(fought, &duel_end)].concat()
}

fn all_but_latest<'a>(
    mut saves: Vec<&'a Session>,
    end: &dyn Fn(&Session) -> (u32, Option<usize>),
) -> Vec<&'a Session> {
    saves.sort_by_cached_key(|save| (end(save), save.id));
    saves.truncate(saves.len().saturating_sub(LATEST_KEPT));
    saves
}

/// Whether the record may have counted the game and since dropped it for its age.
pub fn has_outlived_entry(save: &Session, record: &PlayerRecord) -> bool {
    save.is_archived
        && record.games().len() >= PlayerRecord::GAMES_KEPT
        && record.entry(save.id).is_none()
}
