//! Where the player was. None of it is progress, so none of it is exported.

use crate::{play::aim::Aim, route::Route};

/// More games than anyone has half-aimed at once.
const MOST_AIMS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmarks {
    /// Whatever the player last made a move in.
    pub latest: Option<Route>,
    /// Each under a name for its game and side, the latest first.
    pub(crate) aims: Vec<(String, Aim)>,
}

impl Bookmarks {
    pub fn aim(&self, owner: &str) -> Aim {
        self.aims.iter().find(|(own, _)| own == owner).map(|it| it.1.clone()).unwrap_or_default()
    }

    pub fn keep_aim(&mut self, owner: &str, aim: Aim) {
        self.aims.retain(|(own, _)| own != owner);
        if aim != Aim::default() {
            self.aims.insert(0, (owner.to_owned(), aim));
            self.aims.truncate(MOST_AIMS);
        }
    }
}
