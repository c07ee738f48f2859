//! A battle as its screen holds it, and the way from a called shot to the save.

use battleship_core::{Battle, Move, Phase, Setup, ShotError, Side, TurnRule};
use battleship_profile::{
    game::{
        pace::Pace,
        session::{
            Action,
            shown::{GameInfo, Perspective},
        },
    },
    input::pencil::Kit,
    store::notice::Notice,
};
use leptos::{prelude::*, task::spawn_local};

use super::{Remote, exchange, hint::Hint, playback::Playback, waters::Waters};
use crate::{
    platform::clock,
    redraw::effect,
    screens::{
        fire_control::{Aim, FireControl, Target},
        sketchpad::Sketchpad,
    },
    state::App,
    text,
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct BattleState {
    pub app: &'static App,
    pub side: Side,
    pub setup: Setup,
    pub info: Memo<GameInfo>,
    pub playback: Playback,
    pub enemy: Waters,
    pub control: FireControl,
    pub hint: Hint,
    pub pace: Memo<Pace>,
    pub asks_to_give_up: RwSignal<bool>,
    pub remote: Option<Remote>,
    /// A move that another device has yet to answer.
    pub called: Memo<Option<Move>>,
    /// A move whose shell is drawn, but which has yet to be played.
    pub pending: RwSignal<Option<Move>>,
    battle: Memo<Battle>,
}

impl BattleState {
    pub fn new(perspective: Memo<Perspective>, side: Side, remote: Option<Remote>) -> Self {
        let (app, status) = (App::current(), Status::default());
        let info = Memo::new(move |_| perspective.read().info.clone());
        let battle = Memo::new(move |_| perspective.read().battle.clone());
        let (rules, pace) = (battle.read().rules(), Memo::new(move |_| app.pace()));
        let playback = Playback::new(battle, side, info.read().against, pace);
        let enemy =
            Waters::under_fire_from(side, playback).expect("a battle is seen by a side that fires");

        let (setup, owner) = (rules.setup(), format!("{}.{}.", info.read().id, side.index()));
        let sketchpad = Sketchpad::new(
            owner.clone(),
            Kit::for_battle(setup),
            Memo::new(move |_| perspective.read().pencil.clone()),
            Callback::new(move |pencil| app.act(Action::Sketch(side, pencil))),
            enemy.knowledge,
            status,
        );
        let volley_size = Memo::new(move |last: Option<&usize>| match battle.read().phase() {
            Phase::Turn(shooter) if shooter == side => battle.read().volley_size(),
            _ => last.copied().unwrap_or(1),
        });
        let aim = Aim::new(owner, volley_size, &enemy.knowledge.read(), status);
        let last_shot = enemy.knowledge.read().shots().last().map(|shot| shot.square);
        let control = FireControl::new(enemy.knowledge, last_shot, aim, sketchpad, status)
            .with_salvo(rules.turn() == TurnRule::Salvo);
        let state = Self {
            app,
            side,
            setup,
            info,
            playback,
            enemy,
            control,
            hint: Hint::new(enemy.knowledge, control),
            pace,
            asks_to_give_up: RwSignal::new(false),
            remote,
            called: Memo::new(move |_| perspective.read().called.clone()),
            pending: RwSignal::new(None),
            battle,
        };
        // A shot that was called before the computer's reply goes off when that is in.
        effect(move |_| {
            battle.track();
            app.notices.all();
            untrack(|| state.play_pending());
        });
        // A message must not hide that a friend has moved.
        effect(move |_| remote.map(|remote| (remote.turn.run(()), status.clear())));
        state
    }

    pub fn give_up(self) {
        self.app.act(Action::Play(self.side, Move::GiveUp));
    }

    fn play_pending(self) {
        let Some(action) = self.pending.get() else { return };
        let FireControl { status, aim, .. } = self.control;
        status.clear();
        let checked = self.battle.read().check_move(self.side, &action);
        match checked {
            // If the engine is down, a tap made long ago must not go off when it comes back.
            Err(ShotError::OutOfTurn) if !self.app.notices.all().contains(&Notice::EngineDown) => {
                return;
            }
            // What has landed since the aim was taken may have cut the volley short, or taken a square.
            Err(error) => {
                status.say(text::shot_error(self.setup.grid(), error).unwrap_or_default());
            }
            Ok(()) => {
                self.playback.finish();
                aim.clear();
                self.hint.end();
                self.app.act(Action::Play(self.side, action));
            }
        }
        self.pending.set(None);
    }
}

impl Target for BattleState {
    fn control(self) -> FireControl {
        self.control
    }

    /// Against the computer, a shot may be called before the reply is in.
    fn is_ready(self) -> bool {
        // A friend may take hours, and a tap made so long before must not go off then.
        if let Some(remote) = self.remote.filter(|remote| !remote.may_fire.run(())) {
            self.control.status.say(remote.turn.run(()));
            return false;
        }
        let is_in_turn = match self.battle.read().phase() {
            Phase::Turn(side) => side == self.side || !self.info.read().is_shared(),
            Phase::Over(_) => false,
        };
        is_in_turn && self.pending.read().is_none()
    }

    fn check(self, action: &Move) -> Result<(), ShotError> {
        if action.weapon().is_some_and(|it| !self.info.read().weapons().contains(&it)) {
            return Err(ShotError::NotArmed);
        }
        self.battle.read().knowledge(self.side).map_or(Ok(()), |known| known.check_move(action))
    }

    fn fire(self, action: Move, is_tap: bool) {
        self.pending.set(Some(action));
        if !is_tap || self.pace.get() == Pace::Quick {
            return self.play_pending();
        }
        // The finger is answered in the next frame. Saving and redrawing wait for that.
        spawn_local(async move {
            clock::painted().await;
            if !self.pending.is_disposed() {
                untrack(|| self.play_pending());
            }
        });
    }

    fn last_exchange(self) -> String {
        exchange::recap(&self.info.read(), &self.playback.shown.read(), self.side)
    }

    fn fleets_left(self) -> String {
        exchange::fleets_left(&self.playback.shown.read(), self.side)
    }

    fn skip_effects(self) {
        // Between two players, the effects are what tell the one who is leaving of their shot.
        if !self.info.read().is_shared() {
            self.playback.finish();
        }
    }

    fn ask_to_give_up(self) -> bool {
        self.asks_to_give_up.set(true);
        true
    }
}
