//! Patrols: setting sail, every move, and what they write in the logbook.

use battleship_patrol::{Boat, Challenge, Logbook, Orders, Patrol, Rank};

use super::{Key, Store, key};
use crate::{
    formats::stored,
    id::Id,
    input::pencil::Pencil,
    progress::patrols::{PatrolAction, PatrolSave, PatrolStanding, PatrolSummary},
    route::{PatrolPage, Route},
};

impl Store {
    pub fn logbook(&self) -> Logbook {
        self.load_or_default(Key::Logbook)
    }

    pub fn patrol(&self, id: Id) -> Option<PatrolSave> {
        self.load(Key::Patrol(id)).filter(|save: &PatrolSave| save.id == id)
    }

    /// In the order of their ids.
    pub fn patrols(&self) -> Vec<PatrolSave> {
        self.patrol_ids().into_iter().filter_map(|id| self.patrol(id)).collect()
    }

    /// This and [`Store::patrols_under_way`] need none of Patrol's code.
    pub fn patrol_summary(&self) -> PatrolSummary {
        let text = self.shared.read(&Key::Logbook.to_string());
        text.and_then(|text| stored::patrol_summary(&text)).unwrap_or_default()
    }

    pub fn patrols_under_way(&self) -> Vec<PatrolStanding> {
        let text = |id| self.shared.read(&Key::Patrol(id).to_string());
        self.patrol_ids().into_iter().filter_map(|id| stored::patrol_standing(&text(id)?)).collect()
    }

    /// Begins a patrol on new seas.
    pub fn set_sail(&self, boat: Boat, rank: Rank) -> Id {
        self.sail_under(Orders { boat, rank, seed: self.surroundings.new_id().0 as u32 }, None)
    }

    /// The patrol that is under way on those seas, or else a new one. If they are today's, its
    /// first try is the counted one, even when a link led to it.
    pub fn sail_under(&self, orders: Orders, rival: Option<Challenge>) -> Id {
        self.settle_patrols();
        let is_same = |save: &PatrolSave| save.patrol.orders() == orders && !save.is_over();
        let mut save = self.patrols().into_iter().find(is_same).unwrap_or_else(|| {
            self.drop_spent_patrols();
            let today = self.surroundings.today();
            let counts = orders == Orders::of_day(today.number())
                && self.logbook().day(today.number()).is_none();
            PatrolSave {
                id: self.surroundings.new_id(),
                patrol: Patrol::new(orders),
                day: counts.then_some(today),
                rival: None,
                pencil: Pencil::default(),
            }
        });
        save.rival = rival.or(save.rival);
        self.keep_patrol(&save);
        save.id
    }

    /// The action is dropped if another tab has moved on from what was `seen`.
    pub fn act_on_patrol(&self, seen: &PatrolSave, action: PatrolAction) {
        let mut save = seen.clone();
        if self.patrol(seen.id).is_some_and(|it| it != *seen) || !save.apply(action) {
            return self.surroundings.changed(Key::Patrol(seen.id));
        }
        self.keep_patrol(&save);
    }

    /// Enters whatever was done while storage had no room for the logbook.
    pub fn settle_patrols(&self) {
        self.patrols().iter().for_each(|save| self.enter_in_logbook(save));
    }

    fn keep_patrol(&self, save: &PatrolSave) {
        self.save(Key::Patrol(save.id), save);
        self.note_latest(Route::Patrol(PatrolPage::Sailing(save.id)));
        self.enter_in_logbook(save);
    }

    fn enter_in_logbook(&self, save: &PatrolSave) {
        let before = self.logbook();
        let mut logbook = before.clone();
        save.enter_in(&mut logbook);
        if logbook == before {
            return;
        }
        self.save(Key::Logbook, &logbook);
        if save.is_over() {
            self.surroundings.ask_to_persist();
            // The streak may have earned a medal.
            self.archive();
        }
    }

    /// One that has ended goes only once the logbook is safely stored.
    fn drop_spent_patrols(&self) {
        let is_logged = !self.shared.is_in_memory(&Key::Logbook.to_string());
        for save in self.patrols() {
            if save.is_untouched() || save.is_over() && is_logged {
                self.remove(Key::Patrol(save.id));
            }
        }
    }

    fn patrol_ids(&self) -> Vec<Id> {
        let names = self.shared.names();
        let ids = names.iter().filter_map(|name| name.strip_prefix(key::PATROL)?.parse().ok());
        let mut ids: Vec<_> = ids.collect();
        ids.sort_unstable();
        ids
    }
}
