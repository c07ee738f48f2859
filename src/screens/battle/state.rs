//! Turns taps, keys and typed commands into shots.

use battleship_core::{Battle, Command, Knowledge, Phase, Setup, Side, Square};
use leptos::prelude::*;

use super::{exchange, hint::Hint, playback::Playback, sketchpad::Sketchpad};
use crate::{
    board::{Gesture, Scene},
    model::{
        order::Order,
        pace::Pace,
        pencil::Tool,
        seat::Move,
        session::{
            Action,
            shown::{GameInfo, Perspective},
        },
    },
    platform::{clock, page},
    state::{App, Notice, kept_in_tab},
    text::t,
    widgets::Status,
};

/// A tap this soon after a shot is a stray finger.
const STRAY_TAP_MS: f64 = 250.0;

#[derive(Clone, Copy)]
pub struct BattleState {
    pub app: &'static App,
    pub side: Side,
    pub setup: Setup,
    pub info: Memo<GameInfo>,
    pub playback: Playback,
    /// What this side has seen land in enemy waters.
    pub knowledge: Memo<Knowledge>,
    pub status: Status,
    pub hint: Hint,
    pub sketchpad: Sketchpad,
    pub cursor: RwSignal<Square>,
    pub aim: RwSignal<Option<Square>>,
    pub asks_to_give_up: RwSignal<bool>,
    battle: Memo<Battle>,
    /// A shot taken before the reply came, which follows it.
    queued: RwSignal<Option<Square>>,
    last_fired: StoredValue<f64>,
}

impl BattleState {
    pub fn new(perspective: Memo<Perspective>, side: Side) -> Self {
        let (app, status) = (App::current(), Status::default());
        let info = Memo::new(move |_| perspective.read().info.clone());
        let battle = Memo::new(move |_| perspective.read().battle.clone());
        let setup = battle.read().setup();
        let playback = Playback::new(battle, side, info.read().is_shared(), Pace::Quick);
        let knowledge = Memo::new(move |_| known_to(side, &playback.shown.read()));
        let last_shot = knowledge.read().shots().last().map(|shot| shot.square);
        let cursor = RwSignal::new(last_shot.unwrap_or(setup.grid().corner()));

        let owner = format!("{}.{}.", info.read().id, side.index());
        let tool = kept_in_tab(
            "tool",
            owner.clone(),
            |text| Tool::ALL.get(text.parse::<usize>().ok()?).copied(),
            |tool| (tool as usize).to_string(),
        );
        let aim =
            kept_in_tab("aim", owner, |text| text.parse().ok(), |aim: Square| aim.to_string());
        aim.update(|aim| *aim = aim.filter(|&aim| knowledge.read().check(aim).is_ok()));
        let state = Self {
            app,
            side,
            setup,
            info,
            playback,
            knowledge,
            status,
            hint: Hint::new(knowledge, status, cursor),
            sketchpad: Sketchpad::new(perspective, side, knowledge, status, tool),
            cursor,
            aim,
            asks_to_give_up: RwSignal::new(false),
            battle,
            queued: RwSignal::new(None),
            last_fired: StoredValue::new(f64::MIN),
        };
        Effect::new(move |_| state.fire_queued());
        state
    }

    pub fn aims_first(self) -> bool {
        self.app
            .settings_now()
            .aims_first(self.setup.grid(), page::matches_media("(pointer: coarse)"))
    }

    pub fn status_lines(self) -> Vec<String> {
        let [own, theirs] =
            exchange::lines(&self.info.read(), &self.playback.shown.read(), self.side);
        vec![self.status.or(|| own), theirs]
    }

    pub fn handle(self, gesture: Gesture) {
        self.app.prefers_typing.set_value(false);
        match gesture {
            _ if untrack(|| self.sketchpad.is_open()) => self.sketchpad.handle(gesture),
            Gesture::Tap(_) if self.has_just_fired() => {}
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
        let (info, battle) = (self.info.get_untracked(), self.playback.shown.get_untracked());
        match order {
            Order::Command(Command::Square(square)) => return self.fire(square),
            Order::Command(Command::GiveUp) => self.asks_to_give_up.set(true),
            Order::LastExchange => self.status.say(exchange::recap(&info, &battle, self.side)),
            Order::ReadFleets => self.status.say(exchange::fleets_left(&battle, self.side)),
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
                self.status.say(t!(type_a_square));
                return false;
            }
        }
        true
    }

    pub fn fire_at_aim(self) {
        match self.aim.get_untracked() {
            Some(square) => _ = self.fire(square),
            None if self.has_just_fired() => {}
            None => self.status.say(t!(aim_at_something)),
        }
    }

    pub fn give_up(self) {
        self.app.act(Action::Play(self.side, Move::GiveUp));
    }

    fn has_just_fired(self) -> bool {
        clock::elapsed() - self.last_fired.get_value() < STRAY_TAP_MS
    }

    /// Says why, if the square cannot be fired at.
    fn may_fire_at(self, square: Square) -> bool {
        let is_open = known_to(self.side, &self.battle.read_untracked()).check(square).is_ok();
        if !is_open {
            self.status.say(t!(already_fired, square));
        }
        is_open
    }

    fn take_aim(self, square: Square) {
        self.aim.set(self.may_fire_at(square).then_some(square));
        if self.aim.read_untracked().is_some() {
            self.status.say(t!(aiming_at, square));
        }
    }

    fn fire(self, square: Square) -> bool {
        let phase = self.battle.read_untracked().phase();
        if phase != Phase::Turn(self.side) && self.info.read_untracked().is_shared() {
            return false;
        }
        self.playback.finish();
        if matches!(phase, Phase::Over(_))
            || self.queued.read_untracked().is_some()
            || !self.may_fire_at(square)
        {
            return false;
        }
        self.last_fired.set_value(clock::elapsed());
        self.aim.set(None);
        self.cursor.set(square);
        self.status.clear();
        self.queued.set(Some(square));
        true
    }

    fn fire_queued(self) -> Option<()> {
        let square = self.queued.get()?;
        if self.battle.read().phase() == Phase::Turn(self.side) {
            self.queued.set(None);
            self.playback.finish();
            self.app.act(Action::Play(self.side, Move::Fire(vec![square])));
        } else if self.app.store.notices.read().contains(&Notice::EngineDown) {
            // A tap made long ago must not go off when the engine comes back.
            self.queued.set(None);
        }
        Some(())
    }
}

fn known_to(side: Side, battle: &Battle) -> Knowledge {
    battle.knowledge(side).expect("a battle is seen by a side that fires").clone()
}
