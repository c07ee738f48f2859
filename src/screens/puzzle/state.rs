//! A puzzle as its screen holds it. The engine answers its shots.

use std::mem;

use battleship_core::{Knowledge, Move, Setup, Shot, ShotError, Square};
use battleship_engine::{Defence, Reply, Request, Slip};
use battleship_profile::{
    date::Date,
    game::pace::Pace,
    input::pencil::Kit,
    progress::puzzles::{PuzzleProgress, Which},
};
use battleship_puzzles::Puzzle;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::saving::stored_progress;
use crate::{
    board::focus_board,
    platform::audio,
    redraw::effect,
    screens::{
        fire_control::{Aim, FireControl, Target},
        sketchpad::Sketchpad,
    },
    skin::Skin,
    state::{App, ask_engine, follow_date},
    text::{self, t},
    widgets::Status,
};

/// How long a fleet that escapes is seen in its last hiding place.
const ESCAPE_DELAY_MS: u32 = 700;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Open,
    Failed(Slip),
    Solved,
}

#[derive(Clone, Copy)]
pub struct PuzzleState {
    pub app: &'static App,
    pub which: Which,
    pub puzzle: StoredValue<Puzzle>,
    pub setup: Setup,
    pub progress: Memo<PuzzleProgress>,
    /// The answers that have landed in this try.
    pub defence: Memo<Option<Defence>>,
    pub knowledge: Memo<Knowledge>,
    /// The shots of this try that have landed.
    pub shots: Memo<Vec<Shot>>,
    pub phase: Memo<Phase>,
    pub control: FireControl,
    pub today: Memo<Date>,
    /// Which of the fleet's hiding places is on show.
    pub hiding_place: RwSignal<Option<usize>>,
    /// After a failure, whether the fleet is drawn where it was before it slipped away.
    pub is_escaping: RwSignal<bool>,
    /// Shots that wait for the engine to say which squares are dimmed, since those cost no shell.
    early_shots: StoredValue<Vec<Move>>,
    edit: Callback<PuzzleProgress>,
}

impl PuzzleState {
    pub fn new(app: &'static App, which: Which, puzzle: Puzzle) -> Self {
        let (setup, status) = (puzzle.mode().setup(), Status::default());
        let (kit, position, shells) =
            (Kit::for_puzzle(&puzzle), puzzle.position(), puzzle.shells());
        let (puzzle, old_shots) = (StoredValue::new(puzzle), position.shots().len());
        let (progress, edit) = stored_progress(app, which, puzzle);

        let landed = RwSignal::new(None::<Defence>);
        let defence = Memo::new(move |_| {
            let is_of_this_try = |defence: &Defence| {
                let shots = defence.knowledge.shots()[old_shots..].iter();
                progress.read().squares.starts_with(&shots.map(|it| it.square).collect::<Vec<_>>())
            };
            landed.get().filter(is_of_this_try)
        });
        let knowledge =
            Memo::new(move |_| defence.get().map_or(position.clone(), |it| it.knowledge));
        let shots = Memo::new(move |_| knowledge.read().shots()[old_shots..].to_vec());
        let phase = Memo::new(move |_| match defence.get().and_then(|it| it.slip) {
            _ if progress.read().is_solved => Phase::Solved,
            Some(slip) if shots.read().len() == shells => Phase::Failed(slip),
            _ => Phase::Open,
        });
        let owner = format!("{}.", which.date().map_or(0, Date::number));
        let aim = Aim::new(owner.clone(), Memo::new(|_| 1), &knowledge.read(), status);
        let sketchpad = Sketchpad::new(
            owner,
            kit,
            Memo::new(move |_| progress.read().pencil.clone()),
            Callback::new(move |pencil| {
                edit.run(PuzzleProgress { pencil, ..progress.get_untracked() });
            }),
            knowledge,
            status,
        );
        let last_shot = progress.read().squares.last().copied();
        let state = Self {
            app,
            which,
            puzzle,
            setup,
            progress,
            defence,
            knowledge,
            shots,
            phase,
            control: FireControl::new(knowledge, last_shot, aim, sketchpad, status),
            today: follow_date(),
            hiding_place: RwSignal::new(None),
            is_escaping: RwSignal::new(false),
            early_shots: StoredValue::default(),
            edit,
        };
        state.follow_engine(landed);
        // Each run drops the timer of the last.
        effect(move |_| {
            let escape = move || state.is_escaping.set(false);
            state.is_escaping.get().then(|| Timeout::new(ESCAPE_DELAY_MS, escape))
        });
        state
    }

    pub fn shells(self) -> usize {
        self.puzzle.read_value().shells()
    }

    /// Shots from before the screen opened are not shown landing again.
    pub fn has_fired(self) -> bool {
        self.control.since_firing().is_some()
    }

    /// The latest answer, and where it leaves things.
    pub fn news(self) -> String {
        let standing = match self.phase.get() {
            Phase::Open => t!(shells_left, count = self.shells() - self.shots.read().len()),
            Phase::Failed(_) => t!(fleet_escaped).to_owned(),
            Phase::Solved => {
                t!(solved_at_try, number = u32::from(self.progress.read().failures) + 1)
            }
        };
        match self.shots.read().last() {
            Some(&shot) => t!(shot_and_standing, shot = text::shot(self.setup, shot), standing),
            None => standing,
        }
    }

    pub fn try_again(self) {
        self.change(PuzzleProgress::try_again);
        self.control.status.clear();
        focus_board();
    }

    /// Where something that is still afloat may lie.
    pub fn bright_squares(self, defence: &Defence) -> Vec<Square> {
        let wrecks: Vec<_> = self.puzzle.read_value().wrecks().collect();
        let is_clear = |&square: &Square| !wrecks.iter().any(|&(unit, at)| unit.covers(at, square));
        defence.live.iter().copied().filter(is_clear).collect()
    }

    /// Shows the next way to hide, and after the last of them none.
    pub fn leaf(self) {
        let Some(Defence { hiding_places, .. }) = self.defence.get_untracked() else { return };
        let next = self.hiding_place.get_untracked().map_or(0, |shown| shown + 1);
        self.hiding_place.set(Some(next).filter(|&it| it < hiding_places.len()));
        let Some(fleet) = hiding_places.get(next) else { return self.control.status.clear() };
        let is_settled =
            |unit| hiding_places.iter().all(|other| other.units().any(|it| it == unit));
        let place = |(unit, at)| text::place(self.setup.grid(), unit, Some(at), false);
        let places: Vec<_> = fleet.units().filter(|&it| !is_settled(it)).map(place).collect();
        let (number, all) = (next + 1, hiding_places.len());
        self.control.status.say(t!(hiding_place, number, all, places = places.join(t!(comma))));
    }

    fn change(self, change: impl FnOnce(&mut PuzzleProgress)) {
        let mut progress = self.progress.get_untracked();
        change(&mut progress);
        self.edit.run(progress);
    }

    /// An answer lands once its shell has had time to fly.
    fn follow_engine(self, landed: RwSignal<Option<Defence>>) {
        let request = move |()| {
            let (position, squares) =
                (self.puzzle.read_value().position(), self.progress.get().squares);
            Some(Request::Defend { position, shells: self.shells(), squares })
        };
        let answered = RwSignal::new(None);
        let on_reply = move |reply| {
            if let Reply::Defence(defence) = reply {
                answered.set(defence);
            }
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));
        // Each run drops the timer of the last.
        effect(move |_| {
            let (defence, flight) = (answered.get()?, untrack(|| self.app.pace()).flight(true));
            Some(Timeout::new(
                self.control.since_firing().map_or(0, |time| flight.saturating_sub(time as u32)),
                move || {
                    landed.set(Some(defence));
                    untrack(|| {
                        self.after_landing();
                        self.fire_early_shots();
                    });
                },
            ))
        });
    }

    fn fire_early_shots(self) {
        let shots = mem::take(&mut *self.early_shots.write_value());
        for action in shots.into_iter().filter(|it| self.check(it).is_ok()) {
            self.fire(action, false);
        }
    }

    fn after_landing(self) {
        if self.knowledge.read().is_won() && !self.progress.read().is_solved {
            self.change(PuzzleProgress::solve);
            // The streak may have earned a medal.
            self.app.store.archive();
        }
        let Some(shot) = self.shots.get().pop().filter(|_| self.has_fired()) else { return };
        let (skin, phase) = (Skin::of(self.setup), self.phase.get());
        self.is_escaping.set(matches!(phase, Phase::Failed(_)) && self.app.pace() == Pace::Show);
        if self.app.settings_now().sound {
            audio::play(skin.sound_of(shot.answer));
            if phase != Phase::Open {
                audio::play(&skin.closing_tune(phase == Phase::Solved));
            }
        }
    }
}

impl Target for PuzzleState {
    fn control(self) -> FireControl {
        self.control
    }

    fn is_ready(self) -> bool {
        !self.progress.read().is_solved && self.progress.read().squares.len() < self.shells()
    }

    fn check(self, action: &Move) -> Result<(), ShotError> {
        let in_flight =
            action.targets().iter().find(|it| self.progress.read().squares.contains(it));
        match (self.is_ready(), in_flight) {
            (false, _) => Err(ShotError::GameOver),
            (true, Some(&square)) => Err(ShotError::Repeated(square)),
            (true, None) => self.knowledge.read().check_move(action),
        }
    }

    fn fire(self, action: Move, _is_tap: bool) {
        self.control.aim.clear();
        self.control.status.clear();
        self.hiding_place.set(None);
        let Some(defence) = self.defence.get_untracked() else {
            return self.early_shots.write_value().push(action);
        };
        match text::nothing_hides(self.setup.grid(), &self.bright_squares(&defence), &action) {
            Some(why) => self.control.status.say(why),
            None => self.change(|progress| progress.squares.extend(action.targets())),
        }
    }

    /// It differs from the standing status, or a screen reader would not say it again.
    fn last_exchange(self) -> String {
        self.news() + "\u{a0}"
    }

    fn fleets_left(self) -> String {
        let knowledge = self.knowledge.read_untracked();
        let left = (0..self.setup.unit_count()).filter(|&unit| !knowledge.is_destroyed(unit));
        let places = self.defence.get_untracked().map(|defence| {
            t!(
                labelled,
                label = t!(possible),
                value = text::squares(self.setup.grid(), &self.bright_squares(&defence))
            )
        });
        let units = left.map(|unit| text::sized(self.setup.unit(unit)));
        units.chain(places).collect::<Vec<_>>().join(t!(semicolon))
    }
}
