use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::model::{
    game_kind::GameKind,
    honours::{Award, Honours, MOST_STARS, Medal, Rung},
    id::Id,
};

#[derive(Serialize, Deserialize)]
pub struct StoredHonours {
    version: Version,
    stars: Vec<(GameKind, Level, u8)>,
    /// Each with the time and the id of the game that earned it.
    medals: Vec<(String, u32, Id)>,
    games_read: u32,
}

impl Document for Honours {
    type Shape = StoredHonours;

    fn version(shape: &StoredHonours) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredHonours {
        StoredHonours {
            version: Version(1),
            stars: self.rungs.iter().map(|rung| (rung.kind, rung.level, rung.stars)).collect(),
            medals: self
                .awards
                .iter()
                .map(|it| (it.medal.id().to_owned(), it.time, it.game))
                .collect(),
            games_read: self.games_read,
        }
    }

    fn from_shape(shape: StoredHonours) -> Option<Self> {
        let mut honours = Self { games_read: shape.games_read, ..Self::default() };
        for (kind, level, stars) in shape.stars {
            honours.climb((stars <= MOST_STARS).then_some(Rung { kind, level, stars })?);
        }
        for (id, time, game) in shape.medals {
            honours.award(Award {
                medal: Medal::ALL.into_iter().find(|it| it.id() == id)?,
                time,
                game,
            });
        }
        Some(honours)
    }
}
