//! What earns a star or a medal.

use battleship_core::{Answer, Side};
use battleship_engine::Level;

use super::{Achievements, Award, LevelStars, Medal};
use crate::{
    game::{against::Against, finished::Finished, game_kind::GameKind, standings},
    id::Id,
    progress::{
        daily::{Dailies, Daily},
        player_record::{Entry, PlayerRecord},
        puzzles::Puzzles,
        streak::Streak,
    },
};

const PLAYER: Side = Side::One;
const FULL_WEEK: usize = 7;

/// One for a win, two without hints, and three if it was also a clear one.
pub fn stars_for(finished: &Finished) -> u8 {
    let battle = finished.battle();
    let spare = battle.knowledge(!PLAYER).map_or(0, standings::squares_left);
    match (finished.outcome().winner == PLAYER, finished.hinted) {
        (false, _) => 0,
        (true, true) => 1,
        (true, false) if spare < standings::clear_margin(battle.setup()) => 2,
        (true, false) => 3,
    }
}

impl Achievements {
    /// Reads the games that the record has gained since it was last read.
    pub fn catch_up(&mut self, record: &PlayerRecord, dailies: &Dailies) {
        let (games, counted) = (record.games(), record.games_counted());
        let unread = counted.saturating_sub(self.games_read) as usize;
        // Wins too old to be listed are still in the totals.
        for (kind, level) in record.levels_beaten().filter(|_| unread > games.len()) {
            self.add_stars(LevelStars { kind, level, stars: 1 });
        }
        for entry in &games[games.len().saturating_sub(unread)..] {
            self.read(entry, dailies);
        }
        self.games_read = counted;
    }

    /// Takes what one game earns. Reading it again changes nothing.
    pub fn read(&mut self, entry: &Entry, dailies: &Dailies) {
        let Some(finished) = entry.finished().filter(|_| entry.against != Against::PassAndPlay)
        else {
            return;
        };
        if let (Some(level), stars @ 1..) = (entry.against.level(), stars_for(&finished)) {
            self.add_stars(LevelStars { kind: entry.kind, level, stars });
        }
        // Rules of one's own could be made to hand them out.
        let earns_medals = entry.kind.is_preset() || entry.is_like_a_voyage_duel();
        for medal in Medal::ALL.into_iter().filter(|_| earns_medals) {
            if self.is_due(medal, entry, &finished, dailies) == Some(true) {
                self.award(Award { medal, time: entry.time, game: entry.id });
            }
        }
    }

    /// A week with puzzles in it earns its medal outside any game of the record.
    pub fn read_streak(&mut self, days: usize, time: u32) {
        if days >= FULL_WEEK && !self.has(Medal::FullWeek) {
            self.award(Award { medal: Medal::FullWeek, time, game: Id(0) });
        }
    }

    fn is_due(
        &self,
        medal: Medal,
        entry: &Entry,
        finished: &Finished,
        dailies: &Dailies,
    ) -> Option<bool> {
        let (battle, setup) = (finished.battle(), entry.kind.setup());
        let ours = finished.tally(PLAYER);
        // Their shots, in a battle that the player fought to a win.
        let beaten = || battle.knowledge(!PLAYER).filter(|_| entry.is_cleared());
        let attempt = || dailies.attempt(Daily { date: entry.date?, mode: setup.mode()? });
        Some(match medal {
            Medal::FirstWin => beaten().is_some(),
            Medal::AllRounder => beaten().is_some() && !self.has(medal) && self.games_won() >= 3,
            _ if entry.hinted => false,
            Medal::OpeningHit => ours.opens_with_a_strike(),
            Medal::FiveRunning => ours.longest_run() >= 5,
            Medal::Sharpshooter => entry.is_cleared() && ours.hit_rate()? >= 50,
            Medal::Untouched => {
                beaten().is_some() && finished.units_left(PLAYER) == setup.unit_count()
            }
            Medal::Comeback => {
                beaten().is_some()
                    && standings::greatest_lead(battle, !PLAYER) >= standings::clear_margin(setup)
            }
            Medal::LastSquare => !setup.has_planes() && standings::squares_left(beaten()?) == 1,
            Medal::CleanKill => {
                finished.count_units(!PLAYER, &|_, answers| answers.first() == Some(&Answer::Nose))
                    > 0
            }
            Medal::GiantKiller => beaten().is_some() && entry.against.level()? == Level::Admiral,
            Medal::UnderPar => entry.is_cleared() && entry.shots < attempt()?.par?,
            Medal::FullWeek => {
                Streak::of(dailies, &Puzzles::default()).run_ending(entry.date?) >= FULL_WEEK
            }
        })
    }

    /// In how many different games a star has been won.
    fn games_won(&self) -> usize {
        let is_won = |kind: &GameKind| self.stars_won.iter().any(|won| won.kind == *kind);
        GameKind::presets().filter(is_won).count()
    }
}
