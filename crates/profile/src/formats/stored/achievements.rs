use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    game::game_kind::GameKind,
    id::Id,
    progress::{
        achievements::{Achievements, Award, LevelStars, Medal},
        stars::MOST_STARS,
    },
};

#[derive(Serialize, Deserialize)]
pub struct StoredAchievements {
    version: Version,
    stars: Vec<(GameKind, Level, u8)>,
    /// Each with the time and the id of the game that earned it.
    medals: Vec<(String, u32, Id)>,
    games_read: u32,
}

impl Document for Achievements {
    type Shape = StoredAchievements;
    const VERSION: Version = Version(3);

    fn version(shape: &StoredAchievements) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredAchievements {
        StoredAchievements {
            version: Self::VERSION,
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
        // Before version 3, no medal counted a weapon's turn or the Voyage, so the record is read again.
        let games_read = if shape.version < Version(3) { 0 } else { shape.games_read };
        let mut achievements = Self { games_read, ..Self::default() };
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
