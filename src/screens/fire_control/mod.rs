//! Turns taps, keys and typed commands into shots, on any screen where the player fires.

mod aim;

use battleship_core::{Command as Notation, Knowledge, Move, Setup, ShotError, Square};
use battleship_profile::{game::pace::STRAY_TAP_MS, input::command::Command};
use leptos::prelude::*;

pub use aim::Aim;

use super::{sketchpad::Sketchpad, weapons::Weapons};
use crate::{
    board::{Gesture, Input, Scene},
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
    fn check(self, action: &Move) -> Result<(), ShotError>;
    fn fire(self, action: Move, is_tap: bool);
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
    pub weapons: Weapons,
    pub sketchpad: Sketchpad,
    /// `None` until a shot is fired on this screen.
    last_fired: StoredValue<Option<f64>>,
}

impl FireControl {
    /// The cursor starts on the last shot, or else in the corner.
    pub fn new(
        knowledge: Memo<Knowledge>,
        last_shot: Option<Square>,
        aim: Aim,
        sketchpad: Sketchpad,
        status: Status,
    ) -> Self {
        let setup = knowledge.read_untracked().setup();
        Self {
            app: App::current(),
            setup,
            is_salvo: false,
            status,
            cursor: RwSignal::new(last_shot.unwrap_or(setup.grid().corner())),
            aim,
            weapons: Weapons::new(knowledge, status),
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

/// Only a player who aims first has one, or who has chosen a weapon. Subscribes to that choice.
pub fn fire_button(target: impl Target) -> Option<AnyView> {
    let control @ FireControl { is_salvo, aim, weapons, .. } = target.control();
    let is_short = move || is_salvo && aim.squares().len() != aim.size.get();
    let on_press = move || _ = untrack(|| fire_at_aim(target));
    (control.aims_first() || weapons.chosen().is_some()).then(|| {
        view! { <Button label=t!(fire) class="primary" icon=Icon::Fire unavailable=is_short on_press /> }.into_any()
    })
}

fn handle(target: impl Target, gesture: Gesture) {
    let control @ FireControl { app, aim, weapons, sketchpad, .. } = target.control();
    if !matches!(gesture, Gesture::Hover(_)) {
        app.prefers_typing.set_value(false);
    }
    let needs_aim = |square| control.aims_first() && !control.is_salvo && aim.squares() != [square];
    match gesture {
        _ if sketchpad.is_open() => sketchpad.handle(gesture),
        Gesture::Tap(_) if control.has_just_fired() => {}
        Gesture::Tap(square) | Gesture::Key(square) if weapons.chosen().is_some() => {
            _ = aim_weapon(target, square);
        }
        Gesture::Tap(square) if needs_aim(square) => {
            if is_allowed(target, &Move::shot(square)) {
                aim.point_at(square);
            } else {
                aim.clear();
            }
        }
        Gesture::Tap(square) => _ = call(target, square, true),
        Gesture::Key(square) => _ = call(target, square, false),
        Gesture::Drag { .. }
        | Gesture::Drop
        | Gesture::CancelDrag
        | Gesture::Turn
        | Gesture::Hover(_) => {}
    }
}

/// Says whether the command was accepted.
fn run_command(target: impl Target, command: Command, scene: Memo<Scene>) -> bool {
    let FireControl { status, cursor, aim, weapons, sketchpad, .. } = target.control();
    let is_giving_up = command == Command::Notation(Notation::GiveUp);
    match command {
        Command::Notation(Notation::Square(square)) if sketchpad.is_open() => {
            sketchpad.handle(Gesture::Key(square));
        }
        Command::Fire | Command::Notation(_) if sketchpad.is_open() && !is_giving_up => {
            status.say(t!(pencil_is_out));
            return false;
        }
        Command::Notation(typed) if let Some(action) = typed.weapon_move() => {
            return use_weapon(target, action);
        }
        Command::Notation(Notation::Square(square)) if weapons.chosen().is_some() => {
            return aim_weapon(target, square);
        }
        Command::Notation(Notation::Square(square)) => return call(target, square, false),
        Command::Fire => return fire_at_aim(target),
        Command::Notation(Notation::GiveUp) if target.ask_to_give_up() => {}
        Command::LastExchange => status.say(target.last_exchange()),
        Command::ReadFleets => status.say(target.fleets_left()),
        Command::ReadRow(row) => {
            status.say(scene.read().read_row(row.unwrap_or(cursor.get().row())));
        }
        Command::Rotate if sketchpad.is_open() => sketchpad.turn(),
        Command::Rotate if weapons.chosen().is_some() => weapons.turn(),
        Command::Cancel => {
            weapons.put_away();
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
    if !target.is_ready() || !is_allowed(target, &Move::shot(square)) {
        target.skip_effects();
        return false;
    }
    control.cursor.set(square);
    if control.is_salvo {
        target.skip_effects();
        return control.aim.toggle(square);
    }
    fire(target, Move::shot(square), is_tap);
    true
}

fn aim_weapon(target: impl Target, square: Square) -> bool {
    target.control().aim.clear();
    target.control().weapons.tap(square).is_none_or(|action| use_weapon(target, action))
}

fn use_weapon(target: impl Target, action: Move) -> bool {
    let may = target.is_ready() && is_allowed(target, &action);
    may.then(|| fire(target, action, false)).is_some()
}

fn fire_at_aim(target: impl Target) -> bool {
    let control @ FireControl { aim, weapons, status, .. } = target.control();
    if let Some(weapon) = weapons.chosen() {
        status.say(t!(choose_target, id = weapon.id()));
        return weapons.aimed().is_some_and(|action| use_weapon(target, action));
    }
    let is_double_press = control.has_just_fired() && aim.squares().is_empty();
    !is_double_press
        && target.is_ready()
        && aim.complete().map(|volley| fire(target, Move::Volley(volley), false)).is_some()
}

fn fire(target: impl Target, action: Move, is_tap: bool) {
    target.control().last_fired.set_value(Some(clock::elapsed()));
    target.control().weapons.put_away();
    target.fire(action, is_tap);
}

/// Says why, if it is not.
fn is_allowed(target: impl Target, action: &Move) -> bool {
    let FireControl { setup, status, .. } = target.control();
    let error = target.check(action).err();
    error
        .and_then(|it| text::shot_error(setup.grid(), it))
        .into_iter()
        .for_each(|why| status.say(why));
    error.is_none()
}
