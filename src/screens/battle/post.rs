//! Turns taps, keys and typed commands into shots.

use battleship_core::{Command, Mode, Side, Square};
use leptos::prelude::*;

use super::{exchange, hint::Hint, sketchpad::Sketchpad};
use crate::{
    board::{Gesture, Scene},
    model::{order::Order, pencil::Tool, session::Session},
    platform::page,
    state::{App, Gunner, kept_in_tab},
    text::text,
    widgets::Status,
};

/// One player's station for the battle.
#[derive(Clone, Copy)]
pub struct Post {
    pub app: &'static App,
    pub mode: Mode,
    pub gunner: Gunner,
    pub status: Status,
    pub hint: Hint,
    pub sketchpad: Sketchpad,
    pub cursor: RwSignal<Square>,
    pub aim: RwSignal<Option<Square>>,
    pub asks_to_give_up: RwSignal<bool>,
    session: Memo<Session>,
    side: Side,
}

impl Post {
    pub fn new(session: Memo<Session>, side: Side) -> Self {
        let (app, mode, status) = (App::current(), session.read().rules.mode, Status::default());
        let gunner = Gunner::new(app, session, side);
        let last_shot = gunner.knowledge.read().shots().last().map(|shot| shot.square);
        let cursor = RwSignal::new(last_shot.unwrap_or(mode.grid().corner()));
        let owner = format!("{}.{}.", session.read().id, side.index());
        let tool = kept_in_tab(
            "tool",
            owner.clone(),
            |text| Tool::ALL.get(text.parse::<usize>().ok()?).copied(),
            |tool| (tool as usize).to_string(),
        );
        let aim =
            kept_in_tab("aim", owner, |text| text.parse().ok(), |aim: Square| aim.to_string());
        aim.update(|aim| *aim = aim.filter(|&aim| gunner.knowledge.read().check(aim).is_ok()));
        Self {
            app,
            mode,
            gunner,
            status,
            hint: Hint::new(session, gunner.knowledge, status, cursor),
            sketchpad: Sketchpad::new(session, side, gunner.knowledge, status, tool),
            cursor,
            aim,
            asks_to_give_up: RwSignal::new(false),
            session,
            side,
        }
    }

    pub fn aims_first(self) -> bool {
        self.app.settings_now().aims_first(self.mode, page::matches_media("(pointer: coarse)"))
    }

    pub fn status_lines(self) -> Vec<String> {
        let [own, theirs] =
            exchange::lines(&self.session.read(), &self.gunner.game.read(), self.side);
        vec![self.status.or(|| own), theirs]
    }

    pub fn handle(self, gesture: Gesture) {
        self.app.prefers_typing.set_value(false);
        match gesture {
            _ if untrack(|| self.sketchpad.is_open()) => self.sketchpad.handle(gesture),
            Gesture::Tap(_) if self.gunner.has_just_fired() => {}
            Gesture::Tap(square)
                if self.aims_first() && self.aim.get_untracked() != Some(square) =>
            {
                self.take_aim(square);
            }
            Gesture::Tap(square) | Gesture::Key(square) => _ = self.fire(square),
            Gesture::Drag { .. } | Gesture::Drop | Gesture::CancelDrag => {}
        }
    }

    pub fn obey(self, order: Order, enemy_waters: &Scene) -> bool {
        let (session, game) = (self.session.get_untracked(), self.gunner.game.get_untracked());
        match order {
            Order::Command(Command::Square(square)) => return self.fire(square),
            Order::Command(Command::GiveUp) => self.asks_to_give_up.set(true),
            Order::LastExchange => self.status.say(exchange::recap(&session, &game, self.side)),
            Order::ReadFleets => self.status.say(exchange::fleets_left(&game, self.side)),
            Order::ReadRow(row) => {
                self.status
                    .say(enemy_waters.read_row(row.unwrap_or(self.cursor.get_untracked().row())));
            }
            Order::Rotate if untrack(|| self.sketchpad.is_open()) => self.sketchpad.turn(),
            Order::Cancel => {
                self.aim.set(None);
                self.sketchpad.close();
            }
            _ => {
                self.status.say(text().type_a_square);
                return false;
            }
        }
        true
    }

    pub fn take_up_pencil(self) {
        self.sketchpad.open();
    }

    pub fn fire_at_aim(self) {
        match self.aim.get_untracked() {
            Some(square) => _ = self.fire(square),
            None if self.gunner.has_just_fired() => {}
            None => self.status.say(text().aim_at_something),
        }
    }

    fn take_aim(self, square: Square) {
        let allowed = self.gunner.knowledge.read_untracked().check(square);
        self.aim.set(allowed.ok().map(|()| square));
        self.status.say(
            allowed
                .map_or_else(|_| (text().already_fired)(square), |()| (text().aiming_at)(square)),
        );
    }

    fn fire(self, square: Square) -> bool {
        if !self.gunner.is_listening() {
            return false;
        }
        let fired = self.gunner.fire(square).is_ok();
        if fired {
            self.aim.set(None);
            self.cursor.set(square);
            self.status.clear();
        } else {
            self.status.say((text().already_fired)(square));
        }
        fired
    }
}
