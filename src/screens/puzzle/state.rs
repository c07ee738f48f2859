//! Turns taps, keys and typed commands into shots, and has the engine answer them.

use battleship_core::{Command as Notation, Knowledge, Setup, Shot, Square};
use battleship_engine::{Defence, Reply, Request, Slip};
use battleship_puzzles::Puzzle;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::saving::stored_progress;
use crate::{
    board::{Gesture, Scene, focus_board},
    model::{
        date::Date,
        command::Command,
        pace::STRAY_TAP_MS,
        pencil::Kit,
        puzzles::{PuzzleProgress, Which},
    },
    platform::{audio, clock, page},
    redraw::effect,
    screens::sketchpad::Sketchpad,
    skin::Skin,
    state::{App, ask_engine, follow_date},
    text::{self, t},
    widgets::Status,
};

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
    pub status: Status,
    pub sketchpad: Sketchpad,
    pub cursor: RwSignal<Square>,
    pub aim: RwSignal<Option<Square>>,
    pub today: Memo<Date>,
    edit: Callback<PuzzleProgress>,
    /// `None` until a shot is fired on this screen. Older ones are not shown landing again.
    last_fired: StoredValue<Option<f64>>,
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
        let sketchpad = Sketchpad::new(
            format!("{}.", which.date().map_or(0, Date::number)),
            kit,
            Memo::new(move |_| progress.read().pencil.clone()),
            Callback::new(move |pencil| edit.run(PuzzleProgress { pencil, ..progress.get_untracked() })),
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
            status,
            sketchpad,
            cursor: RwSignal::new(last_shot.unwrap_or(setup.grid().corner())),
            aim: RwSignal::new(None),
            today: follow_date(),
            edit,
            last_fired: StoredValue::new(None),
        };
        state.follow_engine(landed);
        state
    }

    pub fn shells(self) -> usize {
        self.puzzle.read_value().shells()
    }

    pub fn has_fired(self) -> bool {
        self.last_fired.get_value().is_some()
    }

    pub fn aims_first(self) -> bool {
        self.app.settings_now().aims_first(self.setup.grid(), page::is_touched())
    }

    /// The latest answer, and where it leaves things.
    pub fn news(self) -> String {
        let standing = match self.phase.get() {
            Phase::Open => t!(shells_left, count = self.shells() - self.shots.read().len()),
            Phase::Failed(_) => t!(fleet_escaped).to_owned(),
            Phase::Solved => t!(solved_at_try, number = u32::from(self.progress.read().failures) + 1),
        };
        match self.shots.read().last() {
            Some(&shot) => t!(shot_and_standing, shot = text::shot(self.setup, shot), standing),
            None => standing,
        }
    }

    pub fn handle(self, gesture: Gesture) {
        self.app.prefers_typing.set_value(false);
        match gesture {
            _ if untrack(|| self.sketchpad.is_open()) => self.sketchpad.handle(gesture),
            Gesture::Tap(_) if self.since_firing() < STRAY_TAP_MS => {}
            Gesture::Tap(square)
                if self.aims_first() && self.aim.get_untracked() != Some(square) =>
            {
                if self.may_fire_at(square) {
                    self.aim.set(Some(square));
                    self.status
                        .say(t!(aiming_at, square = text::square(self.setup.grid(), square)));
                }
            }
            Gesture::Tap(square) | Gesture::Key(square) => _ = self.fire(square),
            Gesture::Drag { .. } | Gesture::Drop | Gesture::CancelDrag | Gesture::Turn => {}
        }
    }

    pub fn run_command(self, command: Command, scene: &Scene) -> bool {
        match command {
            Command::Notation(Notation::Square(square)) => return self.fire(square),
            Command::Fire => return self.fire_at_aim(),
            Command::LastExchange => self.status.say(untrack(|| self.news()) + "\u{a0}"),
            Command::ReadFleets => self.status.say(self.units_left()),
            Command::ReadRow(row) => {
                self.status.say(scene.read_row(row.unwrap_or(self.cursor.get_untracked().row())));
            }
            Command::Rotate if untrack(|| self.sketchpad.is_open()) => self.sketchpad.turn(),
            Command::Cancel => {
                self.aim.set(None);
                self.sketchpad.close();
            }
            _ => {
                self.status.say(t!(type_a_square));
                return false;
            }
        }
        true
    }

    pub fn fire_at_aim(self) -> bool {
        let aim = self.aim.get_untracked();
        if aim.is_none() {
            self.status.say(t!(aim_at_something, count = 1));
        }
        aim.is_some_and(|square| self.fire(square))
    }

    pub fn try_again(self) {
        self.change(PuzzleProgress::try_again);
        self.status.clear();
        focus_board();
    }

    fn units_left(self) -> String {
        let knowledge = self.knowledge.read_untracked();
        let left = (0..self.setup.unit_count()).filter(|&unit| !knowledge.is_destroyed(unit));
        let places = self.defence.get_untracked().map(|defence| {
            t!(
                labelled,
                label = t!(possible),
                value = text::squares(self.setup.grid(), &defence.live)
            )
        });
        let units = left.map(|unit| text::sized(self.setup.unit(unit)));
        units.chain(places).collect::<Vec<_>>().join(t!(semicolon))
    }

    fn since_firing(self) -> f64 {
        self.last_fired.get_value().map_or(f64::MAX, |time| clock::elapsed() - time)
    }

    fn may_fire_at(self, square: Square) -> bool {
        let progress = self.progress.get_untracked();
        if progress.is_solved || progress.squares.len() == self.shells() {
            return false;
        }
        let is_new = self.knowledge.read_untracked().check(square).is_ok()
            && !progress.squares.contains(&square);
        if !is_new {
            self.status.say(t!(already_fired, square = text::square(self.setup.grid(), square)));
        }
        is_new
    }

    fn fire(self, square: Square) -> bool {
        if !self.may_fire_at(square) {
            return false;
        }
        self.last_fired.set_value(Some(clock::elapsed()));
        self.cursor.set(square);
        self.aim.set(None);
        self.status.clear();
        self.change(|progress| progress.squares.push(square));
        true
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
            Some(Timeout::new((f64::from(flight) - self.since_firing()) as u32, move || {
                landed.set(Some(defence));
                untrack(|| self.after_landing());
            }))
        });
    }

    fn after_landing(self) {
        if self.knowledge.read().is_won() && !self.progress.read().is_solved {
            self.change(PuzzleProgress::solve);
            // The streak may have earned a medal.
            self.app.file_games();
        }
        let Some(shot) = self.shots.get().pop().filter(|_| self.has_fired()) else { return };
        let (skin, phase) = (Skin::of(self.setup), self.phase.get());
        if self.app.settings_now().sound {
            audio::play(skin.sound_of(shot.answer));
            if phase != Phase::Open {
                audio::play(&skin.closing_tune(phase == Phase::Solved));
            }
        }
    }
}
