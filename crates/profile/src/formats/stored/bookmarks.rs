use battleship_core::{Square, Weapon};
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{input::pencil::Tool, play::aim::Aim, progress::bookmarks::Bookmarks, route::Route};

#[derive(Serialize, Deserialize)]
pub struct StoredBookmarks {
    version: Version,
    latest: Option<String>,
    aims: Vec<StoredAim>,
}

#[derive(Serialize, Deserialize)]
struct StoredAim {
    owner: String,
    squares: Vec<Square>,
    weapon: Option<String>,
    tapped: Option<Square>,
    action: Option<String>,
    pencil: Option<usize>,
}

impl Document for Bookmarks {
    type Shape = StoredBookmarks;

    const VERSION: Version = Version(1);

    fn version(shape: &StoredBookmarks) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredBookmarks {
        let store = |(owner, aim): &(String, Aim)| StoredAim {
            owner: owner.clone(),
            squares: aim.squares.clone(),
            weapon: aim.weapon.map(|weapon| weapon.id().to_owned()),
            tapped: aim.weapon_use.as_ref().map(|(square, _)| *square),
            action: aim.weapon_use.as_ref().map(|(_, action)| action.to_string()),
            pencil: aim.pencil.map(|tool| tool as usize),
        };
        let latest = self.latest.as_ref().map(Route::to_string);
        StoredBookmarks {
            version: Self::VERSION,
            latest,
            aims: self.aims.iter().map(store).collect(),
        }
    }

    fn from_shape(shape: StoredBookmarks) -> Option<Self> {
        let read = |stored: StoredAim| {
            let aim = Aim {
                squares: stored.squares,
                weapon: Weapon::ALL
                    .into_iter()
                    .find(|it| stored.weapon.as_deref() == Some(it.id())),
                weapon_use: stored.tapped.zip(stored.action.and_then(|it| it.parse().ok())),
                pencil: stored.pencil.and_then(|nth| Tool::ALL.get(nth).copied()),
            };
            (stored.owner, aim)
        };
        let latest = shape.latest.as_deref().map(Route::parse);
        Some(Self { latest, aims: shape.aims.into_iter().map(read).collect() })
    }
}
