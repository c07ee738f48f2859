use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    date::Date,
    progress::{
        lighthouses::{Ladder, LighthouseSave, Lighthouses, SolvedDay, WhichLighthouse},
        stars::MOST_STARS,
    },
};

#[derive(Serialize, Deserialize)]
pub struct StoredLighthouses {
    version: Version,
    moves: u32,
    level: u32,
    best: u32,
    /// Each day that was solved, its stars, and whether it was begun late.
    days: Vec<(Date, u8, bool)>,
    sheets: Vec<StoredSheet>,
}

#[derive(Serialize, Deserialize)]
struct StoredSheet {
    /// What follows `#/lighthouse/` in its address.
    of: String,
    round: u32,
    work: String,
    stars: u8,
    late: bool,
}

impl Document for Lighthouses {
    type Shape = StoredLighthouses;
    const VERSION: Version = Version(1);

    fn version(shape: &StoredLighthouses) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredLighthouses {
        let Ladder { moves, level, best } = self.ladder;
        let days = self.days.iter().map(|day| (day.date, day.stars, day.is_late)).collect();
        let sheet = |(which, save): &(WhichLighthouse, LighthouseSave)| {
            let LighthouseSave { round, work, stars, is_late: late } = save.clone();
            StoredSheet { of: which.to_string(), round, work, stars, late }
        };
        let sheets = self.saves.iter().map(sheet).collect();
        StoredLighthouses { version: Self::VERSION, moves, level, best, days, sheets }
    }

    fn from_shape(shape: StoredLighthouses) -> Option<Self> {
        let StoredLighthouses { moves, level, best, days, sheets, .. } = shape;
        let ladder = (1..=best).contains(&level).then_some(Ladder { moves, level, best })?;
        let mut all = Self { ladder, ..Self::default() };
        for (date, stars, is_late) in days {
            let is_sound = (1..=MOST_STARS).contains(&stars);
            all.add_day(is_sound.then_some(SolvedDay { date, stars, is_late })?);
        }
        for StoredSheet { of, round, work, stars, late: is_late } in sheets {
            let which = WhichLighthouse::parse(&of.split('/').collect::<Vec<_>>())?;
            let save = LighthouseSave { round, work, stars, is_late };
            all.set(which, (stars <= MOST_STARS).then_some(save)?);
        }
        Some(all)
    }
}
