//! All that can happen to a session, and what it needs next from the seats that are not here.

use battleship_core::{Fleet, Game, Phase, Side, TurnRule};
use battleship_engine::Request;

use super::{FleetStatus, Progress, Session};
use crate::model::{
    deployment::Deployment,
    occasion::Occasion,
    pencil::{Kit, Pencil},
    seat::Move,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Arrange(Side, Deployment),
    Deploy(Side, Fleet),
    Play(Side, Move),
    Sketch(Side, Pencil),
    UseHint,
    SetPar(u16),
    /// The player has been shown how a live game ended.
    SeeEnding,
}

impl Session {
    /// Says whether the action was in order. One that was not changes nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        let (setup, is_over) = (self.rules.setup(), self.is_over());
        match (action, &mut self.progress, &mut self.occasion) {
            (Action::Arrange(side, deployment), Progress::Deploying(fleets), _)
                if self.seats[side].is_here() && deployment.draft().setup() == setup =>
            {
                fleets[side] = FleetStatus::Arranging(deployment);
            }
            (Action::Deploy(Side::One, fleet), Progress::Deploying(_), Occasion::Live { .. }) => {
                let is_deployed = self.live_mut().is_some_and(|game| game.deploy(fleet));
                return is_deployed.then(|| self.progress = Progress::Blind).is_some();
            }
            (Action::Play(Side::One, own), _, Occasion::Live { .. }) => {
                return self.live_mut().is_some_and(|game| match own {
                    Move::Fire(squares) => game.fire(&squares),
                    Move::GiveUp => game.give_up(),
                });
            }
            (Action::SeeEnding, _, Occasion::Live { is_seen: is_seen @ false, .. }) => {
                *is_seen = true;
            }
            (Action::Deploy(side, fleet), Progress::Deploying(fleets), _)
                if fleet.setup() == setup =>
            {
                fleets[side] = FleetStatus::Ready(fleet);
                self.begin_if_ready();
            }
            (Action::Play(side, Move::Fire(squares)), Progress::Playing { game, .. }, _) => {
                return game.phase() == Phase::Turn(side) && game.fire_volley(&squares).is_ok();
            }
            (Action::Play(side, Move::GiveUp), Progress::Playing { game, .. }, _) => {
                return game.surrender(side).is_ok();
            }
            (Action::Sketch(side, pencil), ..) => {
                self.pencils[side] = pencil.within(&Kit::for_battle(setup));
            }
            (Action::UseHint, ..) if !is_over => self.hinted = true,
            (Action::SetPar(shots), _, Occasion::Daily { par, .. }) => *par = Some(shots),
            _ => return false,
        }
        true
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
        let (knowledge, size) = (battle.knowledge(Side::Two)?.clone(), battle.volley_size());
        if self.rules.turn() != TurnRule::Salvo {
            return Some(Request::Shot { level, seed, knowledge, habits });
        }
        let volley = Request::Volley { level, seed, knowledge, habits, size };
        (battle.phase() == Phase::Turn(Side::Two)).then_some(volley)
    }

    pub fn scripted_move(&self) -> Option<Move> {
        self.seats[Side::Two].scripted_move(self.battle()?.knowledge(Side::Two)?.shots().len())
    }

    fn begin_if_ready(&mut self) {
        let (Some(one), Some(two)) = (self.fleet(Side::One), self.fleet(Side::Two)) else { return };
        let (one, two) = (one.clone(), two.clone());
        let (game, unhunted) = match self.occasion {
            Occasion::Challenge(_) => (Some(Game::solo(two)), Some(one)),
            Occasion::Series(series) => (Game::new(self.rules, [one, two], series.first), None),
            Occasion::Single | Occasion::Duel => {
                (Game::new(self.rules, [one, two], Side::One), None)
            }
            Occasion::Daily { .. } | Occasion::Invitation { .. } | Occasion::Live { .. } => return,
        };
        if let Some(game) = game {
            self.progress = Progress::Playing { game: Box::new(game), unhunted };
        }
    }
}
