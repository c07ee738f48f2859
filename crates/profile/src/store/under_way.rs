//! What the player is in the middle of, whatever its mode.

use battleship_voyage::Mission;

use super::{Key, Store};
use crate::{
    formats::stored,
    game::session::{Session, Slot, shown::Overview},
    play::aim::Aim,
    progress::{
        bookmarks::Bookmarks,
        lighthouses::WhichLighthouse,
        patrols::PatrolStanding,
        puzzles::{Puzzles, Which},
    },
    route::{PatrolPage, Route},
};

/// Something to continue, or whose result has yet to be seen.
#[derive(Clone, Debug, PartialEq)]
pub enum UnderWay {
    Game(Box<Overview>),
    Mission(Mission),
    Patrol(PatrolStanding),
    Puzzle(Which),
    Lighthouse(WhichLighthouse),
}

impl UnderWay {
    pub fn route(&self) -> Route {
        match self {
            Self::Game(game) => Route::to(game.slot),
            Self::Mission(mission) => Route::Mission(*mission),
            Self::Patrol(patrol) => Route::Patrol(PatrolPage::Sailing(patrol.id)),
            Self::Puzzle(which) => Route::to_puzzle(*which),
            Self::Lighthouse(which) => Route::Lighthouse(which.clone()),
        }
    }
}

impl Store {
    /// All that the player plays alone or at this device, with the latest first.
    pub fn under_way(&self) -> Vec<UnderWay> {
        let is_local = |save: &Session| !save.slot().is_remote();
        let games = self.saves().into_iter().filter(|(key, save)| {
            matches!(key, Key::Save(_)) && is_local(save) && !matches!(save.slot(), Slot::Voyage(_))
        });
        let games = games.filter(|(_, save)| save.is_open() || save.unseen_result().is_some());
        let mut all: Vec<_> =
            games.map(|(_, save)| UnderWay::Game(Box::new(save.overview()))).collect();
        let missions = self.voyage().unseen_win.into_iter().chain(self.missions_under_way());
        all.extend(missions.map(UnderWay::Mission));
        all.extend(self.patrols_under_way().into_iter().map(UnderWay::Patrol));
        all.extend(self.load_or_default::<Puzzles>(Key::Puzzles).under_way().map(UnderWay::Puzzle));
        all.extend(self.lighthouses().under_way().map(UnderWay::Lighthouse));
        let latest = self.bookmarks().latest;
        if let Some(nth) = all.iter().position(|it| Some(it.route()) == latest) {
            all[..=nth].rotate_right(1);
        }
        all
    }

    /// Those with a try that has begun, and has not been counted.
    pub fn missions_under_way(&self) -> Vec<Mission> {
        let is_under_way = |&mission: &Mission| match self.session(Slot::Voyage(mission)) {
            Some(duel) => {
                !duel.is_untouched() && (duel.is_open() || duel.unseen_result().is_some())
            }
            None => (self.shared.read(&Key::Mission(mission).to_string()))
                .is_some_and(|text| stored::is_try_under_way(&text)),
        };
        Mission::all().filter(is_under_way).collect()
    }

    pub fn aim(&self, owner: &str) -> Aim {
        self.bookmarks().aim(owner)
    }

    pub fn keep_aim(&self, owner: &str, aim: Aim) {
        if self.aim(owner) != aim {
            self.update(Key::Bookmarks, |it: &mut Bookmarks| it.keep_aim(owner, aim));
        }
    }

    pub(super) fn note_latest(&self, route: Route) {
        if self.bookmarks().latest.as_ref() != Some(&route) {
            self.update(Key::Bookmarks, |it: &mut Bookmarks| it.latest = Some(route));
        }
    }

    fn bookmarks(&self) -> Bookmarks {
        self.load_or_default(Key::Bookmarks)
    }
}
