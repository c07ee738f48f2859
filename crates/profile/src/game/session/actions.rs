//! All that can happen to a session, and what it needs next from a side that is not played here.

use std::mem;

use battleship_core::{Fleet, Game, Move, Phase, Side, TurnRule};
use battleship_engine::Request;

use super::{FleetStatus, LiveAction, Progress, Session, SessionKind};
use crate::{
    game::deployment::Deployment,
    input::pencil::{Kit, Pencil},
};

#[derive(Clone, Debug)]
pub enum Action {
    Arrange(Side, Deployment),
    Deploy(Side, Fleet),
    Play(Side, Move),
    Sketch(Side, Pencil),
    UseHint,
    SeeResult,
    /// The player has sent or copied the link that the friend is waiting for.
    SendLink,
    SetPar(u16),
    Live(LiveAction),
}

impl Session {
    /// Says whether the action was in order. One that was not changes nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        let (setup, is_over) = (self.rules.setup(), self.is_over());
        let is_in_order = match (action, &mut self.progress, &mut self.kind) {
            (Action::Arrange(side, deployment), Progress::Deploying(fleets), kind)
                if kind.is_here(side) && deployment.draft().setup() == setup =>
            {
                fleets[side] = FleetStatus::Arranging(deployment);
                true
            }
            (Action::Deploy(side, fleet), _, SessionKind::Live(live)) => {
                side == Side::One && live.game.deploy(fleet)
            }
            (Action::Deploy(side, fleet), Progress::Deploying(fleets), kind)
                if fleet.setup() == setup =>
            {
                fleets[side] = FleetStatus::Ready(fleet);
                self.is_unsent = matches!(kind, SessionKind::Invitation(_));
                self.begin_if_ready();
                true
            }
            (Action::Play(side, action), _, SessionKind::Live(live)) => {
                side == Side::One && live.game.play(&action)
            }
            (Action::Play(_, action), _, SessionKind::Race(race)) if !race.allows(&action) => false,
            (Action::Play(side, action), Progress::Playing { game, .. }, kind) => {
                let is_played = game.play(side, &action).is_ok();
                if is_played && game.outcome().is_some() {
                    self.is_result_due = true;
                    self.is_unsent =
                        matches!(kind, SessionKind::Challenge { .. } | SessionKind::Duel { .. });
                }
                is_played
            }
            (Action::SeeResult, ..) => mem::take(&mut self.is_result_due),
            (Action::SendLink, ..) => mem::take(&mut self.is_unsent),
            (Action::Live(action), _, SessionKind::Live(live)) => live.apply(action),
            (Action::Sketch(side, pencil), ..) => {
                self.pencils[side] = pencil.within(&Kit::for_battle(setup));
                true
            }
            (Action::UseHint, ..) if !is_over => {
                self.hinted = true;
                true
            }
            (Action::SetPar(shots), _, SessionKind::Daily(hunt)) => {
                hunt.par = Some(shots);
                true
            }
            _ => false,
        };
        self.follow_match();
        is_in_order
    }

    pub fn awaits_computer_fleet(&self) -> bool {
        self.computer().is_some() && self.fleet_status(Side::Two) == Some(&FleetStatus::Awaited)
    }

    /// Asks the computer for its fleet. The seed must be a new one.
    pub fn hiding_request(&self, seed: u64) -> Option<Request> {
        let computer = self.computer()?;
        let (level, setup, habits) = (computer.level, self.rules.setup(), computer.habits());
        Some(Request::Hide { level, seed, setup, habits })
    }

    /// Asks the computer for its next move. A single shot does not depend on the player's, so it is
    /// asked for in advance. The size of a volley does.
    pub fn aiming_request(&self) -> Option<Request> {
        let (computer, battle) = (self.computer()?, self.battle().filter(|_| !self.is_over())?);
        let (level, seed, habits) = (computer.level, computer.seed.into(), computer.habits());
        let (knowledge, is_its_turn) =
            (battle.knowledge(Side::Two)?.clone(), battle.phase() == Phase::Turn(Side::Two));
        let volley_size = match self.rules.turn() {
            TurnRule::Salvo => is_its_turn.then(|| battle.volley_size())?,
            _ => 1,
        };
        Some(Request::Move { level, seed, knowledge, habits, volley_size })
    }

    /// In a duel, what the friend did next in their hunt.
    pub fn recorded_move(&self) -> Option<Move> {
        let SessionKind::Duel { hunt, .. } = &self.kind else { return None };
        let made = self.battle()?.moves().iter().filter(|it| it.side == Side::Two).count();
        Some(hunt.battle().moves().get(made).map_or(Move::GiveUp, |it| it.action.clone()))
    }

    fn begin_if_ready(&mut self) {
        let (Some(one), Some(two)) = (self.fleet(Side::One), self.fleet(Side::Two)) else { return };
        let (one, two) = (one.clone(), two.clone());
        let first = self.kind.series().unwrap_or_default().first;
        let (game, unhunted) = match self.kind {
            SessionKind::Challenge { .. } => (Some(Game::solo(two)), Some(one)),
            SessionKind::Computer(_)
            | SessionKind::PassAndPlay { .. }
            | SessionKind::Duel { .. } => (Game::new(self.rules, [one, two], first), None),
            _ => return,
        };
        if let Some(game) = game {
            self.progress = Progress::Playing { game: Box::new(game), unhunted };
        }
    }
}
