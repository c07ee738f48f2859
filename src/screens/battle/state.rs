//! Turns taps, keys and typed commands into shots.

use battleship_core::{
    Battle, Command as Notation, Knowledge, Phase, Setup, ShotError, Side, Square, TurnRule,
};
use leptos::{prelude::*, task::spawn_local};

use super::{Remote, aim::Aim, exchange, hint::Hint, playback::Playback};
use crate::{
    board::{Gesture, Scene},
    model::{
        command::Command,
        pace::{Pace, STRAY_TAP_MS},
        pencil::Kit,
        seat::Move,
        session::{
            Action,
            shown::{GameInfo, Perspective},
        },
    },
    platform::{clock, page},
    redraw::effect,
    screens::sketchpad::Sketchpad,
    state::{App, Notice},
    text::{self, t},
    widgets::Status,
};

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
    pub aim: Aim,
    pub pace: Memo<Pace>,
    pub asks_to_give_up: RwSignal<bool>,
    pub remote: Option<Remote>,
    /// Shots that another device has yet to answer.
    pub called: Memo<Vec<Square>>,
    battle: Memo<Battle>,
    /// Shots that have been called, and wait for the reply or for the next frame.
    pub queued: RwSignal<Option<Vec<Square>>>,
    /// Whether the ring that answers a tap has yet to be painted. All else waits for that.
    is_answering: RwSignal<bool>,
    last_fired: StoredValue<f64>,
}

impl BattleState {
    pub fn new(perspective: Memo<Perspective>, side: Side, remote: Option<Remote>) -> Self {
        let (app, status) = (App::current(), Status::default());
        let info = Memo::new(move |_| perspective.read().info.clone());
        let battle = Memo::new(move |_| perspective.read().battle.clone());
        let setup = battle.read().setup();
        let pace = Memo::new(move |_| app.pace());
        let playback = Playback::new(battle, side, info.read().is_shared(), pace);
        let knowledge = Memo::new(move |_| known_to(side, &playback.shown.read()));
        let last_shot = knowledge.read().shots().last().map(|shot| shot.square);
        let cursor = RwSignal::new(last_shot.unwrap_or(setup.grid().corner()));

        let owner = format!("{}.{}.", info.read().id, side.index());
        let sketchpad = Sketchpad::new(
            owner.clone(),
            Kit::for_battle(setup),
            Memo::new(move |_| perspective.read().pencil.clone()),
            Callback::new(move |pencil| app.act(Action::Sketch(side, pencil))),
            knowledge,
            status,
        );
        let aim = Aim::new(owner, battle, side, &knowledge.read(), status);
        let state = Self {
            app,
            side,
            setup,
            info,
            playback,
            knowledge,
            status,
            hint: Hint::new(knowledge, aim, status, cursor),
            sketchpad,
            cursor,
            aim,
            pace,
            asks_to_give_up: RwSignal::new(false),
            remote,
            called: Memo::new(move |_| perspective.read().called.clone()),
            battle,
            queued: RwSignal::new(None),
            is_answering: RwSignal::new(false),
            last_fired: StoredValue::new(f64::MIN),
        };
        effect(move |_| state.fire_queued());
        // A message must not hide that a friend has moved.
        effect(move |_| remote.map(|remote| (remote.turn.run(()), status.clear())));
        state
    }

    pub fn aims_first(self) -> bool {
        self.is_salvo() || self.app.settings_now().aims_first(self.setup.grid(), page::is_touched())
    }

    pub fn is_salvo(self) -> bool {
        self.info.read_untracked().rules.turn() == TurnRule::Salvo
    }

    pub fn handle(self, gesture: Gesture) {
        self.app.prefers_typing.set_value(false);
        let needs_aim = |square| self.aims_first() && untrack(|| self.aim.squares()) != [square];
        match gesture {
            _ if untrack(|| self.sketchpad.is_open()) => self.sketchpad.handle(gesture),
            Gesture::Tap(_) if self.has_just_fired() => {}
            Gesture::Tap(square) if needs_aim(square) && !self.is_salvo() => {
                if self.may_fire_at(square) { self.aim.point_at(square) } else { self.aim.clear() }
            }
            Gesture::Tap(square) => {
                if self.call(square) && self.pace.get_untracked() == Pace::Show {
                    self.is_answering.set(true);
                    spawn_local(async move {
                        clock::painted().await;
                        self.is_answering.try_set(false);
                    });
                }
            }
            Gesture::Key(square) => _ = self.call(square),
            Gesture::Drag { .. } | Gesture::Drop | Gesture::CancelDrag | Gesture::Turn => {}
        }
    }

    pub fn run_command(self, command: Command, enemy_waters: &Scene) -> bool {
        let (info, battle) = (self.info.get_untracked(), self.playback.shown.get_untracked());
        match command {
            Command::Notation(Notation::Square(square)) => return self.call(square),
            Command::Fire => return self.fire_at_aim(),
            Command::Notation(Notation::GiveUp) => self.asks_to_give_up.set(true),
            Command::LastExchange => self.status.say(exchange::recap(&info, &battle, self.side)),
            Command::ReadFleets => self.status.say(exchange::fleets_left(&battle, self.side)),
            Command::ReadRow(row) => {
                self.status
                    .say(enemy_waters.read_row(row.unwrap_or(self.cursor.get_untracked().row())));
            }
            Command::Rotate if untrack(|| self.sketchpad.is_open()) => self.sketchpad.turn(),
            Command::Cancel => {
                self.aim.clear();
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
        let is_echo = self.has_just_fired() && untrack(|| self.aim.squares()).is_empty();
        !is_echo
            && self.is_ready()
            && self.aim.complete().map(|squares| self.fire(squares)).is_some()
    }

    pub fn give_up(self) {
        self.app.act(Action::Play(self.side, Move::GiveUp));
    }

    fn has_just_fired(self) -> bool {
        clock::elapsed() - self.last_fired.get_value() < STRAY_TAP_MS
    }

    /// Says why, if the square cannot be fired at.
    fn may_fire_at(self, square: Square) -> bool {
        let name = || text::square(self.setup.grid(), square);
        match known_to(self.side, &self.battle.read_untracked()).check(square) {
            Ok(()) => return true,
            Err(ShotError::Water(_)) => self.status.say(t!(plain_water, square = name())),
            Err(_) => self.status.say(t!(already_fired, square = name())),
        }
        false
    }

    /// Whether this side may fire, now or as soon as the reply is in.
    fn is_ready(self) -> bool {
        let is_in_turn = match self.battle.read_untracked().phase() {
            Phase::Turn(side) => side == self.side || !self.info.read_untracked().is_shared(),
            Phase::Over(_) => false,
        };
        // A friend may take hours, and a tap made so long before must not go off then.
        let is_awaited = self.remote.is_none_or(|remote| untrack(|| remote.may_fire.run(())));
        is_in_turn && is_awaited && self.queued.read_untracked().is_none()
    }

    /// Fires at the square, or in Salvo adds it to the volley.
    fn call(self, square: Square) -> bool {
        if !self.is_ready() || !self.may_fire_at(square) {
            if let Some(remote) = self.remote.filter(|_| !self.is_ready()) {
                self.status.say(untrack(|| remote.turn.run(())));
            }
            // Between two players, the show is what tells the one who is leaving of their shot.
            if !self.info.read_untracked().is_shared() {
                self.playback.finish();
            }
            return false;
        }
        self.cursor.set(square);
        if self.is_salvo() {
            self.playback.finish();
            return self.aim.toggle(square);
        }
        self.fire(vec![square]);
        true
    }

    fn fire(self, squares: Vec<Square>) {
        self.last_fired.set_value(clock::elapsed());
        self.queued.set(Some(squares));
    }

    fn fire_queued(self) -> Option<()> {
        let squares = self.queued.get().filter(|_| !self.is_answering.get())?;
        let battle = self.battle.get();
        self.status.clear();
        if battle.phase() == Phase::Turn(self.side) {
            self.playback.finish();
            // The reply may have sunk a ship, and so cut the volley short.
            if let Err(ShotError::VolleySize(count)) = battle.check(&squares) {
                self.status.say(t!(aim_at_something, count));
            } else {
                self.aim.clear();
                self.hint.end();
                self.app.act(Action::Play(self.side, Move::Fire(squares)));
            }
            self.queued.set(None);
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
