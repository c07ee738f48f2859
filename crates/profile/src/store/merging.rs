//! How two copies of a player's data become one.

use std::cmp::Reverse;

use battleship_core::{Setup, Side};
use battleship_patrol::Logbook;

use super::profile::Profile;
use crate::{
    formats::stored,
    game::{
        ending_rank::ending_rank,
        memory::Memory,
        session::{Session, SessionKind, Slot},
    },
    progress::{patrols::PatrolSave, player_record::Entry, voyage::MissionSave},
};

/// What a merge did that the player should hear of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Merged {
    pub new_games: usize,
    pub new_puzzles: usize,
    /// On the Voyage.
    pub new_stars: usize,
    /// A patrol or the logbook gained something.
    pub added_to_patrols: bool,
    /// A game in progress here had gone further there.
    pub advanced_a_game: bool,
    /// Each side had a game of its own in progress.
    pub set_a_game_aside: bool,
    pub set_a_position_aside: bool,
    pub kept_a_setting: bool,
}

impl Profile {
    /// Takes in another profile. Both orders keep the same things; where only one of two can be in
    /// use, it is this one's.
    pub fn merge(&mut self, other: Self) -> Merged {
        let mut merged = Merged {
            new_games: self.record.merge(other.record),
            set_a_position_aside: self.solver.merge(other.solver),
            kept_a_setting: self.settings.merge(other.settings),
            ..Merged::default()
        };
        self.dailies.merge(other.dailies);
        self.races.merge(other.races);
        let (puzzles, stars) = (self.puzzles_solved(), self.voyage.stars());
        self.puzzles.merge(other.puzzles);
        self.lighthouses.merge(other.lighthouses);
        self.voyage.merge(other.voyage);
        merged.new_puzzles = self.puzzles_solved().saturating_sub(puzzles);
        merged.new_stars = self.voyage.stars() - stars;
        other.missions.into_iter().for_each(|save| self.merge_mission(save));
        merged.added_to_patrols = self.merge_patrols(&other.logbook, other.patrols);
        self.achievements.merge(other.achievements);
        self.achievements.catch_up(&self.record, &self.dailies);
        other.memories.into_iter().for_each(|(setup, memory)| self.merge_memory(setup, memory));

        let own_games = self.games_in_progress();
        // A try may have been finished on the other device.
        let is_open = |save: &Session| is_under_way(save) && self.record.entry(save.id).is_none();
        for theirs in other.saves {
            match self.saves.iter_mut().find(|ours| is_same_game(ours, &theirs)) {
                Some(ours) if is_another_try(ours, &theirs) => {
                    if is_open(&theirs) && !is_open(ours) {
                        *ours = theirs;
                    }
                }
                Some(ours) if progress(&theirs) > progress(ours) => {
                    merged.advanced_a_game |= is_under_way(ours) && !ours.is_at_same_point(&theirs);
                    *ours = theirs;
                }
                Some(_) => {}
                None => self.saves.push(theirs),
            }
        }
        self.drop_spent_saves();
        merged.set_a_game_aside = self.games_in_progress() > own_games.max(1);
        merged
    }

    fn puzzles_solved(&self) -> usize {
        self.puzzles.solved() + self.lighthouses.days_won().count()
    }

    fn merge_mission(&mut self, theirs: MissionSave) {
        match self.missions.iter_mut().find(|ours| ours.mission() == theirs.mission()) {
            Some(ours) if theirs.replaces(ours) => *ours = theirs,
            Some(_) => {}
            None => self.missions.push(theirs),
        }
    }

    /// Says whether anything was gained. Of two copies of a patrol, the text only breaks a tie.
    fn merge_patrols(&mut self, logbook: &Logbook, theirs: Vec<PatrolSave>) -> bool {
        let before = (self.logbook.clone(), self.patrols.clone());
        self.logbook.merge(logbook);
        self.patrols.extend(theirs);
        self.patrols.sort_by_cached_key(|save| {
            let text = stored::encode(save);
            (save.id, Reverse((save.patrol.progress(), text.len(), text)))
        });
        self.patrols.dedup_by_key(|save| save.id);
        before.0 != self.logbook || before.1 != self.patrols
    }

    fn merge_memory(&mut self, setup: Setup, theirs: Memory) {
        let ours = self.memories.extract_if(.., |(own, _)| *own == setup).last();
        let mut both = [ours.map(|(_, memory)| memory).unwrap_or_default(), theirs];
        both.sort_by_key(|memory| {
            let time = memory.latest.and_then(|id| self.record.entry(id)).map(|entry| entry.time);
            (time, memory.latest, memory.habits.all().len(), stored::encode(memory))
        });
        let [older, newer] = both;
        self.memories.push((setup, newer.after(&older, setup)));
        self.memories.sort_by_key(|&(setup, _)| setup);
    }

    fn games_in_progress(&self) -> usize {
        self.saves.iter().filter(|save| is_game_in_progress(save)).count()
    }

    fn drop_spent_saves(&mut self) {
        let Self { record, dailies, races, saves, .. } = self;
        saves.retain(|save| {
            let was_tried =
                matches!(save.slot(), Slot::Daily(daily) if dailies.attempt(daily).is_some()) || races.run(save.id).is_some();
            save.is_over() || !was_tried && record.entry(save.id).is_none()
        });
        // A result or an untouched fleet stays only while nothing better wants the slot.
        let worth = |save: &Session| {
            (
                is_game_in_progress(save),
                // Its running score reaches the settings only when another game takes the slot.
                save.is_over() && save.is_shared(),
                !save.is_over(),
                record.entry(save.id).map(|entry| entry.time),
                save.id,
            )
        };
        let best = saves.iter().filter(|save| save.slot() == Slot::Current).map(worth).max();
        saves.retain(|save| {
            save.slot() != Slot::Current || is_game_in_progress(save) || Some(worth(save)) == best
        });
    }
}

fn is_game_in_progress(save: &Session) -> bool {
    save.slot() == Slot::Current && is_under_way(save)
}

fn is_under_way(save: &Session) -> bool {
    !save.is_over() && !save.is_untouched()
}

/// A challenge gets a new id in each browser that opens it.
fn is_same_game(one: &Session, other: &Session) -> bool {
    one.slot() == other.slot() && (one.slot() != Slot::Current || one.id == other.id)
}

/// Each try at a duel of the Voyage takes the same slot.
fn is_another_try(one: &Session, other: &Session) -> bool {
    matches!(one.slot(), Slot::Voyage(_)) && one.id != other.id
}

/// Orders two copies of a game by how far they have got. The text only breaks ties.
fn progress(save: &Session) -> impl Ord + use<> {
    let ending =
        Entry::of(save, 0).map(|entry| (entry.is_cleared(), ending_rank(entry.won, entry.shots)));
    let shots = save.battle().map(|battle| battle.moves().len());
    let deployed = Side::BOTH.map(|side| save.fleet(side).is_some());
    let is_answered = matches!(save.kind, SessionKind::Invitation(sent) if sent.answered);
    let has_verdict = matches!(save.kind, SessionKind::Duel { .. })
        || save.finished().is_some() && save.live().is_some();
    let text = stored::encode(save);
    (
        has_verdict,
        ending,
        shots,
        deployed,
        !save.is_untouched(),
        is_answered,
        save.hinted,
        save.is_archived,
        !save.is_unsent,
        text.len(),
        text,
    )
}
