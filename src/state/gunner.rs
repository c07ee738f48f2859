//! The exchange of fire: the player's shots, and the replies of a rival that is not at the device.

use battleship_core::{Game, Knowledge, Phase, ShotError, Side, Square};
use battleship_engine::{Reply, Request};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{App, Notice, ask_engine, feedback};
use crate::{
    model::{rival::Rival, session::Session},
    platform::clock,
};

/// So that a shot and its reply read as two events.
const REPLY_DELAY_MS: f64 = 400.0;
/// A tap this soon after a shot is a stray finger.
const STRAY_TAP_MS: f64 = 250.0;

#[derive(Clone, Copy)]
pub struct Gunner {
    app: &'static App,
    side: Side,
    session: Memo<Session>,
    pub game: Memo<Game>,
    /// What this side knows of the enemy.
    pub knowledge: Memo<Knowledge>,
    /// A shot taken before the reply came. It hurries the reply, and follows it.
    queued: RwSignal<Option<Square>>,
    last_order: StoredValue<f64>,
    last_reply: StoredValue<f64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Fire(Square),
    GiveUp,
}

impl Gunner {
    pub fn new(app: &'static App, session: Memo<Session>, side: Side) -> Self {
        let game = Memo::new(move |_| session.read().game().cloned().expect("a battle has a game"));
        let knowledge = Memo::new(move |_| {
            game.read()
                .hunt(side)
                .expect("a battle is seen by a side that fires")
                .knowledge()
                .clone()
        });
        let queued = RwSignal::new(None);
        let [last_order, last_reply] = [f64::MIN, clock::elapsed()].map(StoredValue::new);
        let gunner = Self { app, side, session, game, knowledge, queued, last_order, last_reply };
        gunner.answer_for_rival();
        gunner
    }

    pub fn has_just_fired(&self) -> bool {
        clock::elapsed() - self.last_order.get_value() < STRAY_TAP_MS
    }

    /// Whether a shot now would count, at once or right after the reply.
    pub fn is_listening(&self) -> bool {
        let reply_is_coming = !self.session.read_untracked().is_shared()
            && !self.app.store.notices.read_untracked().contains(&Notice::EngineDown);
        self.queued.get_untracked().is_none() && (self.has_turn() || reply_is_coming)
    }

    pub fn fire(&self, square: Square) -> Result<(), ShotError> {
        self.knowledge.read_untracked().check(square)?;
        self.last_order.set_value(clock::elapsed());
        if self.has_turn() {
            self.play(self.side, Move::Fire(square));
        } else {
            self.queued.set(Some(square));
        }
        Ok(())
    }

    pub fn give_up(&self) {
        self.play(self.side, Move::GiveUp);
    }

    fn has_turn(&self) -> bool {
        self.game.read_untracked().phase() == Phase::Turn(self.side)
    }

    fn play(&self, side: Side, action: Move) {
        let mut played = None;
        self.app.act(|session| {
            let is_shared = session.is_shared();
            let Some(game) = session.game_mut() else { return };
            let answer = match action {
                Move::Fire(square) if game.phase() == Phase::Turn(side) => {
                    game.fire(square).map(Some)
                }
                Move::Fire(_) => return,
                Move::GiveUp => game.surrender(side).map(|()| None),
            };
            played = answer.ok().map(|answer| (answer, game.rules().mode, game.phase(), is_shared));
        });
        let Some((answer, mode, phase, is_shared)) = played else { return };
        if is_shared && phase == Phase::Turn(!side) {
            self.app.linger(side);
        }
        let won = match phase {
            Phase::Over(outcome) => Some(is_shared || outcome.winner == self.side),
            Phase::Turn(_) => None,
        };
        feedback::give(&self.app.settings_now(), mode, answer, won);
    }

    fn answer_for_rival(self) {
        let rival = !self.side;
        let planned = self.plan_for_rival();
        Effect::new(move |_| {
            let (phase, queued) = (self.game.read().phase(), self.queued.get());
            if phase == Phase::Turn(self.side) {
                let square = queued?;
                return Some(Timeout::new(0, move || {
                    self.queued.set(None);
                    self.play(self.side, Move::Fire(square));
                }));
            }
            let action = planned.get()?;
            let last_shot = self.last_order.get_value().max(self.last_reply.get_value());
            let left = REPLY_DELAY_MS - (clock::elapsed() - last_shot);
            Some(Timeout::new(if queued.is_some() { 0 } else { left as u32 }, move || {
                self.last_reply.set_value(clock::elapsed());
                self.play(rival, action);
            }))
        });
        // A tap made long ago must not go off when the engine comes back.
        Effect::new(move |_| {
            if self.app.store.notices.read().contains(&Notice::EngineDown) {
                self.queued.set(None);
            }
        });
    }

    /// The rival's next move. It does not depend on the player's, so it is worked out in advance.
    fn plan_for_rival(self) -> Memo<Option<Move>> {
        let known = move || self.game.read().hunt(!self.side).map(|hunt| hunt.knowledge().clone());
        let aimed = RwSignal::new(None);
        let request = move |()| {
            let Rival::Computer { level, seed, memory } = self.session.read().rival.clone() else {
                return None;
            };
            let habits = memory.unwrap_or_default().habits;
            Some(Request::Shot { level, seed: seed.into(), knowledge: known()?, habits })
        };
        let on_reply = move |reply| {
            if let (Reply::Shot(Some(square)), Some(known)) = (reply, untrack(known)) {
                aimed.set(Some((known.shots().len(), square)));
            }
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));

        Memo::new(move |_| {
            let fired = known()?.shots().len();
            match &self.session.read().rival {
                Rival::Recorded { hunt, .. } => {
                    let next = hunt.hunt(Side::One)?.knowledge().shots().get(fired);
                    Some(next.map_or(Move::GiveUp, |shot| Move::Fire(shot.square)))
                }
                _ => aimed.get().filter(|&(after, _)| after == fired).map(|(_, at)| Move::Fire(at)),
            }
        })
    }
}
