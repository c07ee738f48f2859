//! Turns taps, keys and typed commands into shots.

use battleship_core::{Command as Notation, Knowledge, Move, Setup, Square, Weapon};
use battleship_profile::{game::pace::STRAY_TAP_MS, input::command::Command, play::Misfire};
use leptos::prelude::*;

use super::{Notes, aiming::Aiming, sketchpad::Sketchpad, weapons::Weapons};
use crate::{
    app::{App, use_app},
    board::{Gesture, Input, Scene},
    platform::{clock, page},
    skin::Mark,
    text::{self, t},
    widgets::{Console, Status},
};

/// Where a called move goes.
pub trait Gun: Send + Sync + 'static {
    fn is_ready(&self) -> bool;
    fn check(&self, action: &Move) -> Result<(), Misfire>;
    fn fire(&self, action: Move, is_tap: bool);
    /// Finishes whatever is playing.
    fn skip_effects(&self);
}

/// What a mode answers to the commands that are its own.
#[derive(Clone, Copy)]
pub struct Readouts {
    pub last_exchange: Signal<String>,
    pub fleets_left: Signal<String>,
    /// `None` in a game that cannot be given up.
    pub on_give_up: Option<Callback<()>>,
}

#[derive(Clone, Copy)]
pub struct FireControl {
    app: &'static App,
    setup: Setup,
    gun: StoredValue<Box<dyn Gun>>,
    knowledge: Memo<Knowledge>,
    waiting_for: Option<Signal<Option<String>>>,
    pub status: Status,
    pub cursor: RwSignal<Square>,
    pub aim: Aiming,
    pub weapons: Weapons,
    pub sketchpad: Sketchpad,
    last_fired: StoredValue<Option<f64>>,
}

impl FireControl {
    pub(super) fn new(
        gun: impl Gun,
        knowledge: Memo<Knowledge>,
        loaded: Memo<Vec<Weapon>>,
        aim: Aiming,
        notes: Notes,
        waiting_for: Option<Signal<Option<String>>>,
    ) -> Self {
        let (setup, status) = (knowledge.read().setup(), aim.status);
        Self {
            app: use_app(),
            setup,
            gun: StoredValue::new(Box::new(gun)),
            knowledge,
            waiting_for,
            status,
            cursor: RwSignal::new(setup.grid().corner()),
            aim,
            weapons: Weapons::sharing(aim.aim, knowledge, loaded, status),
            sketchpad: Sketchpad::new(aim.aim, notes, knowledge, status),
            last_fired: StoredValue::new(None),
        }
    }

    pub fn aims_first(self) -> bool {
        let grid = self.setup.grid();
        self.aim.is_volley() || self.app.settings.read().aims_first(grid, page::is_touched())
    }

    pub fn input(self) -> Input {
        Input {
            cursor: self.cursor,
            on_gesture: Callback::new(move |gesture| self.handle(gesture)),
        }
    }

    pub fn console(self, scene: Memo<Scene>, readouts: Readouts) -> Console {
        let run = Callback::new(move |command| self.run_command(command, scene, readouts));
        let r_rotates = self.sketchpad.has_trials() || self.setup.is_armed();
        Console::new(self.setup.grid(), self.status, run).with_rotation(r_rotates)
    }

    /// Adds the pencil work and whatever is aimed at.
    pub fn draw_on(self, scene: Scene) -> Scene {
        let scene = self.weapons.draw_on(self.sketchpad.draw_on(scene));
        scene.with_move(
            &Move::Volley(self.aim.squares()),
            &self.knowledge.read(),
            Mark::Aim,
            t!(aimed),
        )
    }

    pub fn skip_effects(self) {
        self.gun.read_value().skip_effects();
    }

    /// Says whether anything was fired.
    pub fn fire_at_aim(self) -> bool {
        if let Some(weapon) = self.weapons.chosen() {
            self.status.say(t!(choose_target, id = weapon.id()));
            return self.weapons.aimed().is_some_and(|action| self.use_weapon(action));
        }
        let is_double_press = self.has_just_fired() && self.aim.squares().is_empty();
        !is_double_press
            && self.is_ready()
            && self.aim.complete().map(|volley| self.fire(Move::Volley(volley), false)).is_some()
    }

    fn handle(self, gesture: Gesture) {
        let Self { aim, weapons, sketchpad, .. } = self;
        if let Gesture::Hover(square) = gesture {
            return weapons.hover(square);
        }
        self.app.prefers_typing.set_value(false);
        let needs_aim = |square| self.aims_first() && !aim.is_volley() && aim.squares() != [square];
        match gesture {
            _ if sketchpad.is_open() => sketchpad.handle(gesture),
            Gesture::Tap(_) if self.has_just_fired() => {}
            Gesture::Tap(square) | Gesture::Key(square) if weapons.chosen().is_some() => {
                _ = self.aim_weapon(square);
            }
            Gesture::Tap(square) if needs_aim(square) => {
                if self.is_allowed(&Move::shot(square)) {
                    aim.point_at(square);
                } else {
                    aim.clear();
                }
            }
            Gesture::Tap(square) => _ = self.call(square, true),
            Gesture::Key(square) => _ = self.call(square, false),
            _ => {}
        }
    }

    /// Says whether the command was accepted.
    fn run_command(self, command: Command, scene: Memo<Scene>, readouts: Readouts) -> bool {
        let Self { status, cursor, aim, weapons, sketchpad, .. } = self;
        match command {
            Command::Notation(Notation::GiveUp) if let Some(ask) = readouts.on_give_up => {
                ask.run(());
            }
            Command::Notation(Notation::Square(square)) if sketchpad.is_open() => {
                sketchpad.handle(Gesture::Key(square));
            }
            Command::Fire | Command::Notation(_) if sketchpad.is_open() => {
                status.say(t!(pencil_is_out));
                return false;
            }
            Command::Notation(typed) if let Some(action) = typed.weapon_move() => {
                return self.use_weapon(action);
            }
            Command::Notation(Notation::Square(square)) if weapons.chosen().is_some() => {
                return self.aim_weapon(square);
            }
            Command::Notation(Notation::Square(square)) => return self.call(square, false),
            Command::Fire => return self.fire_at_aim(),
            // It differs from the standing status, or a screen reader would not say it again.
            Command::LastExchange => status.say(readouts.last_exchange.get() + "\u{a0}"),
            Command::ReadFleets => status.say(readouts.fleets_left.get()),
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
    fn call(self, square: Square, is_tap: bool) -> bool {
        if !self.is_ready() || !self.is_allowed(&Move::shot(square)) {
            self.skip_effects();
            return false;
        }
        self.cursor.set(square);
        if self.aim.is_volley() {
            self.skip_effects();
            return self.aim.toggle(square);
        }
        self.fire(Move::shot(square), is_tap);
        true
    }

    fn aim_weapon(self, square: Square) -> bool {
        self.aim.clear();
        self.weapons.tap(square).is_none_or(|action| self.use_weapon(action))
    }

    fn use_weapon(self, action: Move) -> bool {
        let may = self.is_ready() && self.is_allowed(&action);
        may.then(|| self.fire(action, false)).is_some()
    }

    fn fire(self, action: Move, is_tap: bool) {
        self.last_fired.set_value(Some(clock::elapsed()));
        self.weapons.put_away();
        self.aim.clear();
        self.gun.read_value().fire(action, is_tap);
    }

    fn has_just_fired(self) -> bool {
        self.last_fired.get_value().is_some_and(|time| clock::elapsed() - time < STRAY_TAP_MS)
    }

    /// Says why, if it is not and that is not plain.
    fn is_ready(self) -> bool {
        let waiting_for = self.waiting_for.get().flatten();
        waiting_for.map(|why| self.status.say(why)).is_none() && self.gun.read_value().is_ready()
    }

    /// Says why, if it is not.
    fn is_allowed(self, action: &Move) -> bool {
        let misfire = self.gun.read_value().check(action).err();
        if let Some(why) = misfire.and_then(|it| text::misfire(self.setup.grid(), it)) {
            self.status.say(why);
        }
        misfire.is_none()
    }
}
