//! The Voyage: beginning a mission, playing it, and what its end earns.

use battleship_voyage::{Attempt, Kind, Mission, Stars};

use super::{Key, Store};
use crate::{
    avatar::Avatar,
    game::{
        computer::Computer,
        session::{Session, Slot},
    },
    input::pencil::Pencil,
    progress::{
        livery::rewards_between,
        voyage::{MissionSave, Voyage},
    },
    settings::Settings,
};

impl Store {
    pub fn voyage(&self) -> Voyage {
        self.load_or_default(Key::Voyage)
    }

    /// The latest try at the mission.
    pub fn saved_mission(&self, mission: Mission) -> Option<MissionSave> {
        self.load(Key::Mission(mission)).filter(|save: &MissionSave| save.mission() == mission)
    }

    /// The latest try at the mission, or a new one. `None` for a duel, or a mission not yet open.
    pub fn mission(&self, mission: Mission) -> Option<MissionSave> {
        self.saved_mission(mission).or_else(|| self.begin_mission(mission))
    }

    /// The same for a duel.
    pub fn voyage_duel(&self, mission: Mission) -> Option<Session> {
        self.session(Slot::Voyage(mission)).or_else(|| self.begin_duel(mission))
    }

    /// Begins a new try at a mission whose latest has ended.
    pub fn try_again(&self, mission: Mission) {
        if self.session(Slot::Voyage(mission)).is_some_and(|duel| duel.is_over()) {
            self.begin_duel(mission);
        }
        if self.saved_mission(mission).is_some_and(|save| save.is_counted) {
            self.begin_mission(mission);
        }
    }

    /// The change is dropped if another tab has moved on from what was `seen`.
    pub fn change_mission(&self, seen: &MissionSave, changed: &MissionSave) {
        if self.saved_mission(seen.mission()).is_none_or(|stored| stored == *seen) {
            self.save(Key::Mission(seen.mission()), changed);
        }
    }

    /// Enters the try in the Voyage, once however many tabs see it end.
    pub fn finish_mission(&self, ended: &Attempt, stars: Stars) {
        let stored = self.saved_mission(ended.mission());
        if let Some(save) = stored.filter(|save| save.attempt == *ended && !save.is_counted) {
            self.add_try(ended.mission(), stars);
            let unseen_win = (stars != Stars::NONE).then_some(ended.mission());
            self.update(Key::Voyage, |voyage: &mut Voyage| voyage.unseen_win = unseen_win);
            self.save(Key::Mission(ended.mission()), &MissionSave { is_counted: true, ..save });
        }
    }

    /// Notes that the mission's result has been shown.
    pub fn see_mission_result(&self, mission: Mission) {
        if self.voyage().unseen_win == Some(mission) {
            self.update(Key::Voyage, |voyage: &mut Voyage| voyage.unseen_win = None);
        }
    }

    /// Whatever the try unlocks is put on at once.
    pub(super) fn add_try(&self, mission: Mission, stars: Stars) {
        let mut voyage = self.voyage();
        let is_first_win = stars != Stars::NONE && !voyage.is_won(mission);
        if voyage.stars() == 0 && is_first_win {
            self.surroundings.ask_to_persist();
        }
        voyage.add(mission, stars);
        self.save(Key::Voyage, &voyage);

        let mut settings: Settings = self.settings();
        for reward in rewards_between(voyage.stars_before, voyage.stars()) {
            *settings.livery.part(reward.part) = Some(reward.id.to_owned());
        }
        if is_first_win && mission.kind() == Kind::Duel {
            settings.avatar = Avatar::of_host(mission.sea());
        }
        if settings != self.settings() {
            self.save(Key::Settings, &settings);
        }
    }

    fn begin_mission(&self, mission: Mission) -> Option<MissionSave> {
        let attempt = Attempt::new(mission, self.surroundings.new_id().0 as u32)
            .filter(|_| self.voyage().is_open(mission))?;
        self.see_mission_result(mission);
        let save = MissionSave { attempt, pencil: Pencil::default(), is_counted: false };
        self.save(Key::Mission(mission), &save);
        Some(save)
    }

    fn begin_duel(&self, mission: Mission) -> Option<Session> {
        (mission.kind() == Kind::Duel && self.voyage().is_open(mission)).then(|| {
            let rules = mission.rules();
            let host =
                Computer { mission: Some(mission), ..self.computer(rules, mission.sea().host()) };
            self.begin(Session::against_computer(self.surroundings.new_id(), rules, host))
        })
    }
}
