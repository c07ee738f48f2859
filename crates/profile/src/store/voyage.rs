//! The Voyage: beginning a mission, playing it, and what its end earns.

use battleship_voyage::{Attempt, Kind, Mission, Outcome, Stars};

use super::{Key, Store};
use crate::{
    game::{
        computer::Computer,
        session::{Session, Slot},
    },
    input::pencil::Pencil,
    play::SoloAction,
    progress::voyage::{MissionSave, Voyage, Win},
    route::Route,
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
    pub fn open_mission(&self, mission: Mission) -> Option<MissionSave> {
        self.settle_mission(mission);
        self.saved_mission(mission).or_else(|| self.begin_mission(mission))
    }

    /// The same for a duel.
    pub fn open_voyage_duel(&self, mission: Mission) -> Option<Session> {
        let Some(duel) = self.session(Slot::Voyage(mission)) else {
            return self.begin_duel(mission);
        };
        let stars = duel.finished().map(|it| mission.duel_stars(it.battle(), it.hinted));
        self.restore_stars(mission, stars.unwrap_or_default());
        Some(duel)
    }

    /// Counts each try that ended while storage had no room for its result.
    pub fn settle_missions(&self) {
        self.missions_under_way().into_iter().for_each(|mission| self.settle_mission(mission));
    }

    /// Begins a new try at a mission whose latest has ended.
    pub fn try_again(&self, mission: Mission) {
        let is_over = match mission.kind() {
            Kind::Duel => self.open_voyage_duel(mission).is_some_and(|duel| duel.is_over()),
            _ => self.open_mission(mission).is_some_and(|save| save.attempt.is_over()),
        };
        if is_over {
            self.restart_mission(mission);
        }
    }

    /// Begins a new try. One that is dropped half-way counts for nothing.
    pub fn restart_mission(&self, mission: Mission) {
        self.begin_duel(mission);
        self.begin_mission(mission);
    }

    /// The action is dropped if another tab has moved on from what was `seen`.
    pub fn act_on_mission(&self, seen: &MissionSave, action: SoloAction) {
        let (mission, mut save) = (seen.mission(), seen.clone());
        if self.saved_mission(mission).is_some_and(|it| it != *seen) || !save.apply(action) {
            return self.surroundings.changed(Key::Mission(mission));
        }
        self.save_try(&save);
        self.note_latest(Route::Mission(mission));
        self.settle_mission(mission);
    }

    /// The shortest win of a hunt, whatever has been tried since.
    pub fn best_win(&self, mission: Mission) -> Option<Attempt> {
        let kept = self.voyage().wins.into_iter().filter(|win| win.mission == mission);
        let best: Attempt = kept.chain(self.latest_win(mission)).min()?.attempt.parse().ok()?;
        (best.mission() == mission).then_some(best)
    }

    /// Notes that the mission's result has been shown.
    pub fn see_mission_result(&self, mission: Mission) {
        if self.voyage().unseen_win == Some(mission) {
            self.update(Key::Voyage, |voyage: &mut Voyage| voyage.unseen_win = None);
        }
    }

    pub(super) fn add_try(&self, mission: Mission, stars: Stars) {
        let mut voyage = self.voyage();
        if voyage.stars() == 0 && stars != Stars::NONE {
            self.surroundings.ask_to_persist();
        }
        voyage.add(mission, stars);
        self.save(Key::Voyage, &voyage);
    }

    /// Enters a try that has ended in the Voyage, once however many tabs see it.
    fn settle_mission(&self, mission: Mission) {
        let Some(save) = self.saved_mission(mission) else { return };
        let Some(Outcome { stars, .. }) = save.attempt.outcome() else { return };
        if save.is_counted {
            return self.restore_stars(mission, stars);
        }
        self.add_try(mission, stars);
        let unseen_win = (stars != Stars::NONE).then_some(mission);
        self.update(Key::Voyage, |voyage: &mut Voyage| voyage.unseen_win = unseen_win);
        self.save_try(&MissionSave { is_counted: true, ..save });
        self.keep_win(mission);
    }

    /// While the Voyage cannot be stored, the stored try is all that would outlast the page.
    fn save_try(&self, save: &MissionSave) {
        self.save_after(Key::Voyage, Key::Mission(save.mission()), save);
    }

    fn keep_win(&self, mission: Mission) {
        if let Some(win) = self.latest_win(mission) {
            self.update(Key::Voyage, |voyage: &mut Voyage| voyage.keep_win(win));
        }
    }

    fn latest_win(&self, mission: Mission) -> Option<Win> {
        Win::of(&self.saved_mission(mission)?.attempt)
    }

    /// Gives back the stars of a win that was stored while they could not be.
    fn restore_stars(&self, mission: Mission, stars: Stars) {
        let held = self.voyage().result(mission).stars;
        if held | stars != held {
            self.add_try(mission, stars);
        }
    }

    fn begin_mission(&self, mission: Mission) -> Option<MissionSave> {
        let attempt = Attempt::new(mission, self.surroundings.new_id().0 as u32)
            .filter(|_| self.voyage().is_open(mission))?;
        self.see_mission_result(mission);
        // The first releases kept a win only as the latest try, which is about to go.
        self.keep_win(mission);
        let save = MissionSave { attempt, pencil: Pencil::default(), is_counted: false };
        self.save_try(&save);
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
