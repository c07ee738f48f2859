//! A try at a mission as its screen holds it. The save is always ahead of what has landed.

use battleship_core::{AnsweredMove, Knowledge, Move, Setup, ShotError};
use battleship_engine::{Defence, Reply};
use battleship_profile::{
    game::{
        pace::{Flight, Pace},
        race::Race,
        standings,
    },
    id::Id,
    input::pencil::Kit,
    progress::voyage::MissionSave,
};
use battleship_voyage::{Attempt, Kind, Mission, View};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    platform::audio,
    redraw::effect,
    screens::{
        fire_control::{Aim, FireControl, Target},
        sketchpad::Sketchpad,
    },
    skin::{self, Skin},
    state::{App, ask_engine},
    text::{self, t},
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct MissionState {
    pub app: &'static App,
    pub mission: Mission,
    pub setup: Setup,
    /// The mission as far as it has landed.
    pub shown: RwSignal<View>,
    pub knowledge: Memo<Knowledge>,
    /// How a dodging fleet has answered the shots that have landed.
    pub defence: RwSignal<Option<Defence>>,
    pub flight: RwSignal<Option<Flight>>,
    pub control: FireControl,
    save: Memo<MissionSave>,
    store: Callback<MissionSave>,
    truth: Memo<(View, Option<Defence>)>,
}

impl MissionState {
    /// `store` replaces the save.
    pub fn new(app: &'static App, save: Memo<MissionSave>, store: Callback<MissionSave>) -> Self {
        let attempt = Memo::new(move |_| save.read().attempt.clone());
        let (mission, answered) = (attempt.read().mission(), RwSignal::new(None));
        let on_reply = move |reply| {
            if let Reply::Defence(defence) = reply {
                answered.set(defence);
            }
        };
        ask_engine(Callback::new(move |()| attempt.read().question()), Callback::new(on_reply));
        let truth =
            Memo::new(move |_| (attempt.read().view(answered.read().as_ref()), answered.get()));
        let shown = RwSignal::new(truth.get().0);
        let knowledge = Memo::new(move |_| shown.read().knowledge.clone());

        let (setup, status) = (knowledge.read().setup(), Status::default());
        let owner = format!("{mission}.{}.", attempt.read().seed());
        let aim = Aim::new(owner.clone(), Memo::new(|_| 1), &knowledge.read(), status);
        let pencil = Memo::new(move |_| save.read().pencil.clone().within(&Kit::for_battle(setup)));
        let sketch = move |pencil| store.run(MissionSave { pencil, ..save.get_untracked() });
        let sketchpad = Sketchpad::new(
            owner,
            Kit::for_battle(setup),
            pencil,
            Callback::new(sketch),
            knowledge,
            status,
        );
        let control = FireControl::new(knowledge, None, aim, sketchpad, status);
        let (defence, flight) = (RwSignal::new(None), RwSignal::new(None));
        let state = Self {
            app,
            mission,
            setup,
            shown,
            knowledge,
            defence,
            flight,
            control,
            save,
            store,
            truth,
        };
        // Each run drops the timer of the last.
        effect(move |_| {
            truth.track();
            untrack(|| state.follow_save())
        });
        state
    }

    /// The player's latest move that has landed.
    pub fn last_move(self) -> Option<AnsweredMove> {
        let shown = self.shown.read();
        shown.knowledge.moves().pop().filter(|_| shown.own_moves > 0)
    }

    pub fn news(self) -> String {
        let last = self.last_move().map(|it| text::answered(self.setup, &it.action, &it.reports));
        let shown = self.shown.read();
        let standing = match &shown.outcome {
            Some(outcome) if outcome.is_won => t!(banner_won).to_owned(),
            Some(_) if shown.totals.is_some() => t!(miss_ended_it).to_owned(),
            Some(_) => t!(out_of_shells).to_owned(),
            _ if shown.totals.is_some() => t!(no_miss_allowed).to_owned(),
            _ if shown.knowledge.is_loaded() && !self.mission.weapons().is_empty() => {
                format!("{} {}", t!(shells_left, count = shown.rack.left), t!(weapon_loaded))
            }
            _ => t!(shells_left, count = shown.rack.left),
        };
        last.map_or(standing.clone(), |shot| t!(shot_and_standing, shot, standing))
    }

    pub fn take_hint(self) {
        self.change(|attempt| _ = attempt.hint());
    }

    /// A hunt that has been won, for a friend to try.
    pub fn race(self) -> Option<(Id, Race)> {
        let (view, seed) = (self.shown.read(), self.save.read().attempt.seed());
        let fleet = &view.outcome.as_ref().filter(|_| self.mission.kind() == Kind::Hunt)?.fleet;
        let race = Race::of(fleet, &view.knowledge, view.given_shots, self.mission.weapons())?;
        Some((Id(u64::from(seed) << 8 | self.mission.number() as u64), race))
    }

    fn change(self, edit: impl FnOnce(&mut Attempt)) {
        let mut save = self.save.get_untracked();
        edit(&mut save.attempt);
        self.store.run(save);
    }

    /// Counts the try if it has ended, and sends its latest move on its way.
    fn follow_save(self) -> Option<Timeout> {
        let (truth, _) = self.truth.get();
        if let Some(outcome) = &truth.outcome {
            self.app.store.finish_mission(&self.save.get().attempt, outcome.stars);
        }
        let is_new =
            truth.own_moves > self.shown.read().own_moves && self.control.since_firing().is_some();
        let Some(played) = truth.knowledge.moves().pop().filter(|_| is_new) else {
            self.land();
            return None;
        };
        let (pace, flight) = (self.app.pace(), Flight::of(&played.action, &played.reports));
        let weapon = played.action.weapon();
        if pace == Pace::Show {
            self.play(weapon.map_or(Skin::of(self.setup).sound_of_flight(), skin::sound_of_weapon));
        }
        let ms = if weapon.is_some() { pace.weapon_flight(&flight) } else { pace.flight(true) };
        self.flight.set(Some(flight));
        Some(Timeout::new(ms, move || untrack(|| self.skip_effects())))
    }

    fn land(self) {
        let (view, defence) = self.truth.get();
        self.shown.set(view);
        self.defence.set(defence);
        self.flight.set(None);
    }

    fn sound_landing(self, was_loaded: bool) {
        let (skin, shown) = (Skin::of(self.setup), self.shown.get());
        let shots = standings::shots_in(&self.last_move().map(|it| it.reports).unwrap_or_default());
        let loudest =
            shots.iter().map(|it| it.answer).max_by_key(|it| (it.destroyed(), it.struck()));
        loudest.into_iter().for_each(|answer| self.play(skin.sound_of(answer)));
        match shown.outcome {
            Some(outcome) => self.play(&skin.closing_tune(outcome.is_won)),
            None if shown.knowledge.is_loaded() && !was_loaded => self.play(skin::LOADING),
            None => {}
        }
    }

    fn play(self, sound: &[audio::Voice]) {
        if self.app.settings_now().sound {
            audio::play(sound);
        }
    }
}

impl Target for MissionState {
    fn control(self) -> FireControl {
        self.control
    }

    fn is_ready(self) -> bool {
        let (view, _) = &*self.truth.read();
        view.outcome.is_none() && !view.is_waiting
    }

    fn check(self, action: &Move) -> Result<(), ShotError> {
        self.save.read().attempt.check(action)
    }

    fn fire(self, action: Move, _is_tap: bool) {
        self.skip_effects();
        self.control.aim.clear();
        self.control.status.clear();
        match self
            .defence
            .read_untracked()
            .as_ref()
            .and_then(|it| text::nothing_hides(self.setup.grid(), &it.live, &action))
        {
            Some(why) => self.control.status.say(why),
            None => self.change(|attempt| _ = attempt.play(&action)),
        }
    }

    /// It differs from the standing status, or a screen reader would not say it again.
    fn last_exchange(self) -> String {
        self.news() + "\u{a0}"
    }

    fn fleets_left(self) -> String {
        let (shown, grid) = (self.shown.read(), self.setup.grid());
        let afloat =
            (0..self.setup.unit_count()).filter(|&unit| !shown.knowledge.is_destroyed(unit));
        let afloat: Vec<_> = afloat.map(|unit| text::sized(self.setup.unit(unit))).collect();
        let totals = shown.totals.as_ref().map(|totals| text::totals(grid, totals));
        [afloat.join(t!(semicolon))].into_iter().chain(totals).collect::<Vec<_>>().join(". ")
    }

    fn skip_effects(self) {
        if self.flight.get().is_some() {
            let was_loaded = self.knowledge.read().is_loaded();
            self.land();
            self.sound_landing(was_loaded);
        }
    }
}
