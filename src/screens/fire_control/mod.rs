//! Turns taps, keys and typed commands into shots, on any screen where the player fires.

mod aim;

use battleship_core::{Command as Notation, Setup, ShotError, Square};
use leptos::prelude::*;

pub use aim::Aim;

use super::sketchpad::Sketchpad;
use crate::{
    board::{Gesture, Input, Scene},
    model::{command::Command, pace::STRAY_TAP_MS},
    platform::{clock, page},
    state::App,
    text::{self, t},
    widgets::{Button, Console, Icon, Status},
};

/// What a screen must say and do for the player to fire at it.
pub trait Target: Copy + Send + Sync + 'static {
    fn control(self) -> FireControl;
    /// Whether a shot may be called now. Where it is not plain why not, it says why.
    fn is_ready(self) -> bool;
    fn check(self, square: Square) -> Result<(), ShotError>;
    fn fire(self, volley: Vec<Square>, is_tap: bool);
    fn last_exchange(self) -> String;
    fn fleets_left(self) -> String;
    /// Finishes whatever is playing, after a call that fired nothing.
    fn skip_effects(self) {}
    /// Says whether it is a game that can be given up.
    fn ask_to_give_up(self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub struct FireControl {
    app: &'static App,
    setup: Setup,
    /// Whether squares are gathered into a volley, and then fired together.
    pub is_salvo: bool,
    pub status: Status,
    pub cursor: RwSignal<Square>,
    pub aim: Aim,
    pub sketchpad: Sketchpad,
    /// `None` until a shot is fired on this screen.
    last_fired: StoredValue<Option<f64>>,
}

impl FireControl {
    /// The cursor starts on the last shot, or else in the corner.
    pub fn new(
        setup: Setup,
        last_shot: Option<Square>,
        aim: Aim,
        sketchpad: Sketchpad,
        status: Status,
    ) -> Self {
        Self {
            app: App::current(),
            setup,
            is_salvo: false,
            status,
            cursor: RwSignal::new(last_shot.unwrap_or(setup.grid().corner())),
            aim,
            sketchpad,
            last_fired: StoredValue::new(None),
        }
    }

    pub fn with_salvo(self, is_salvo: bool) -> Self {
        Self { is_salvo, ..self }
    }

    pub fn aims_first(self) -> bool {
        self.is_salvo || self.app.settings_now().aims_first(self.setup.grid(), page::is_touched())
    }

    /// Milliseconds since the last shot on this screen, if there has been one.
    pub fn since_firing(self) -> Option<f64> {
        self.last_fired.get_value().map(|time| clock::elapsed() - time)
    }

    fn has_just_fired(self) -> bool {
        self.since_firing().is_some_and(|time| time < STRAY_TAP_MS)
    }
}

pub fn input(target: impl Target) -> Input {
    let on_gesture = Callback::new(move |gesture| untrack(|| handle(target, gesture)));
    Input { cursor: target.control().cursor, on_gesture }
}

pub fn console(target: impl Target, scene: Memo<Scene>) -> Console {
    let FireControl { setup, status, .. } = target.control();
    let run = move |command| untrack(|| run_command(target, command, scene));
    Console::new(setup.grid(), status, Callback::new(run))
}

/// Only a player who aims first has one.
pub fn fire_button(target: impl Target) -> Option<AnyView> {
    let control @ FireControl { is_salvo, aim, .. } = target.control();
    let is_short = move || is_salvo && aim.squares().len() != aim.size.get();
    let on_press = move || _ = untrack(|| fire_at_aim(target));
    control.aims_first().then(|| {
        view! { <Button label=t!(fire) class="primary" icon=Icon::Fire unavailable=is_short on_press /> }.into_any()
    })
}

fn handle(target: impl Target, gesture: Gesture) {
    let control @ FireControl { app, aim, sketchpad, .. } = target.control();
    app.prefers_typing.set_value(false);
    let needs_aim = |square| control.aims_first() && !control.is_salvo && aim.squares() != [square];
    match gesture {
        _ if sketchpad.is_open() => sketchpad.handle(gesture),
        Gesture::Tap(_) if control.has_just_fired() => {}
        Gesture::Tap(square) if needs_aim(square) => {
            if may_fire_at(target, square) {
                aim.point_at(square)
            } else {
                aim.clear()
            }
        }
        Gesture::Tap(square) => _ = call(target, square, true),
        Gesture::Key(square) => _ = call(target, square, false),
        Gesture::Drag { .. } | Gesture::Drop | Gesture::CancelDrag | Gesture::Turn => {}
    }
}

/// Says whether the command was accepted.
fn run_command(target: impl Target, command: Command, scene: Memo<Scene>) -> bool {
    let FireControl { status, cursor, aim, sketchpad, .. } = target.control();
    match command {
        Command::Notation(Notation::Square(square)) => return call(target, square, false),
        Command::Fire => return fire_at_aim(target),
        Command::Notation(Notation::GiveUp) if target.ask_to_give_up() => {}
        Command::LastExchange => status.say(target.last_exchange()),
        Command::ReadFleets => status.say(target.fleets_left()),
        Command::ReadRow(row) => {
            status.say(scene.read().read_row(row.unwrap_or(cursor.get().row())))
        }
        Command::Rotate if sketchpad.is_open() => sketchpad.turn(),
        Command::Cancel => {
            aim.clear();
            sketchpad.close();
        }
        _ => {
            status.say(t!(type_a_square));
            return false;
        }
    }
    true
}

/// Fires at the square, or in Salvo adds it to the volley.
fn call(target: impl Target, square: Square, is_tap: bool) -> bool {
    let control = target.control();
    if !target.is_ready() || !may_fire_at(target, square) {
        target.skip_effects();
        return false;
    }
    control.cursor.set(square);
    if control.is_salvo {
        target.skip_effects();
        return control.aim.toggle(square);
    }
    fire(target, vec![square], is_tap);
    true
}

fn fire_at_aim(target: impl Target) -> bool {
    let control = target.control();
    let is_echo = control.has_just_fired() && control.aim.squares().is_empty();
    !is_echo
        && target.is_ready()
        && control.aim.complete().map(|volley| fire(target, volley, false)).is_some()
}

fn fire(target: impl Target, volley: Vec<Square>, is_tap: bool) {
    target.control().last_fired.set_value(Some(clock::elapsed()));
    target.fire(volley, is_tap);
}

/// Says why, if the square cannot be fired at.
fn may_fire_at(target: impl Target, square: Square) -> bool {
    let FireControl { setup, status, .. } = target.control();
    let name = || text::square(setup.grid(), square);
    match target.check(square) {
        Ok(()) => return true,
        Err(ShotError::GameOver) => {}
        Err(ShotError::Water(_)) => status.say(t!(plain_water, square = name())),
        Err(_) => status.say(t!(already_fired, square = name())),
    }
    false
}
