use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Document, Version, only_widens};
use crate::{
    game::game_kind::GameKind,
    id::Id,
    progress::{
        achievements::{Achievements, Award, LevelStars, Medal},
        stars::MOST_STARS,
    },
};

/// Version 2 allows the rules of a game record of version 3.
#[derive(Serialize, Deserialize)]
pub struct StoredAchievements {
    pub version: Version,
    stars: Vec<(GameKind, Level, u8)>,
    /// Each with the time and the id of the game that earned it.
    medals: Vec<(String, u32, Id)>,
    games_read: u32,
}

impl Document for Achievements {
    type Shape = StoredAchievements;
    const MIGRATIONS: &[fn(&mut StoredAchievements)] = &[only_widens];

    fn version(shape: &StoredAchievements) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredAchievements {
        StoredAchievements {
            version: Version(1)
                .or_for_new_rules(2, self.stars_won.iter().map(|won| won.kind.setup())),
            stars: self.stars_won.iter().map(|won| (won.kind, won.level, won.stars)).collect(),
            medals: self
                .awards
                .iter()
                .map(|it| (it.medal.id().to_owned(), it.time, it.game))
                .collect(),
            games_read: self.games_read,
        }
    }

    fn from_shape(shape: StoredAchievements) -> Option<Self> {
        let mut achievements = Self { games_read: shape.games_read, ..Self::default() };
        for (kind, level, stars) in shape.stars {
            achievements.add_stars((stars <= MOST_STARS).then_some(LevelStars {
                kind,
                level,
                stars,
            })?);
        }
        for (id, time, game) in shape.medals {
            achievements.award(Award {
                medal: Medal::ALL.into_iter().find(|it| it.id() == id)?,
                time,
                game,
            });
        }
        Some(achievements)
    }
}
