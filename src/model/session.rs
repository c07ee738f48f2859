//! A game from its first unit placed to its last shot, with all that play needs: the save.

use battleship_core::{Fleet, Game, Phase, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{
    daily::Puzzle, deployment::Deployment, document::Document, id::Id, link::Link, name::Name,
    pencil::Pencil, rival::Rival,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub id: Id,
    pub rules: Rules,
    pub rival: Rival,
    stage: Stage,
    pub pencils: [Pencil; 2],
    pub hinted: bool,
    /// Whether the finished game has reached the record.
    pub filed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Deploying([Berth; 2]),
    Playing(Game),
}

/// One side's fleet before the battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Berth {
    Arranging(Deployment),
    /// It will come from the worker, or from a friend.
    Awaited,
    Ready(Fleet),
}

/// Where a session is saved. Each slot holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The game against the computer, or of Pass & Play.
    Current,
    Daily(Puzzle),
    Duel(Id),
}

impl Session {
    pub fn new(id: Id, rules: Rules, rival: Rival, berths: [Berth; 2]) -> Self {
        let mut session = Self::at_stage(id, rules, rival, Stage::Deploying(berths));
        session.begin_if_ready();
        session
    }

    pub fn daily(puzzle: Puzzle) -> Self {
        let rival = Rival::Daily { date: puzzle.date, par: None };
        let stage = Stage::Playing(Game::solo(puzzle.fleet()));
        Self::at_stage(puzzle.id(), Rules::new(puzzle.mode), rival, stage)
    }

    fn at_stage(id: Id, rules: Rules, rival: Rival, stage: Stage) -> Self {
        Self { id, rules, rival, stage, pencils: Default::default(), hinted: false, filed: false }
    }

    pub fn slot(&self) -> Slot {
        match self.rival {
            Rival::Computer { .. } | Rival::Friend { .. } => Slot::Current,
            Rival::Daily { date, .. } => Slot::Daily(Puzzle { date, mode: self.rules.mode }),
            Rival::Challenger { challenge, .. } => Slot::Duel(challenge),
            Rival::Invited { .. } | Rival::Recorded { .. } => Slot::Duel(self.id),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Deploying(_) => None,
            Stage::Playing(game) => Some(game),
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        match &mut self.stage {
            Stage::Deploying(_) => None,
            Stage::Playing(game) => Some(game),
        }
    }

    pub fn berth(&self, side: Side) -> Option<&Berth> {
        match &self.stage {
            Stage::Deploying(berths) => Some(&berths[side.index()]),
            Stage::Playing(_) => None,
        }
    }

    pub fn deployment(&self, side: Side) -> Option<&Deployment> {
        match self.berth(side)? {
            Berth::Arranging(deployment) => Some(deployment),
            Berth::Awaited | Berth::Ready(_) => None,
        }
    }

    /// Fills a side's berth, and begins the battle once both fleets are ready.
    pub fn set_berth(&mut self, side: Side, berth: Berth) {
        if let Stage::Deploying(berths) = &mut self.stage {
            berths[side.index()] = berth;
        }
        self.begin_if_ready();
    }

    /// The side that must deploy or fire next.
    pub fn to_act(&self) -> Option<Side> {
        match self.game().map(Game::phase) {
            None => Side::BOTH.into_iter().find(|&side| self.deployment(side).is_some()),
            Some(Phase::Turn(side)) => Some(side),
            Some(Phase::Over(_)) => None,
        }
    }

    /// Whether it is the same game with the same fleets and shots, whatever notes have been added.
    pub fn is_at_same_point(&self, other: &Self) -> bool {
        self.id == other.id && self.stage == other.stage
    }

    /// Whether two players share this device.
    pub fn is_shared(&self) -> bool {
        matches!(self.rival, Rival::Friend { .. })
    }

    pub fn needs_engine(&self) -> bool {
        matches!(self.rival, Rival::Computer { .. })
    }

    /// The link that this player must send for a duel to go on, once there is one.
    pub fn duel_link(&self, name: Name) -> Option<Link> {
        let Self { id, rules, .. } = *self;
        match (&self.rival, &self.stage) {
            (Rival::Invited { .. }, Stage::Deploying([Berth::Ready(fleet), _])) => {
                Some(Link::Challenge { id, name, rules, fleet: fleet.clone() })
            }
            (Rival::Challenger { challenge, own_fleet, .. }, Stage::Playing(hunt))
                if self.is_over() =>
            {
                let (fleet, challenge) = (own_fleet.clone()?, *challenge);
                Some(Link::Reply { id, name, rules, fleet, challenge, hunt: hunt.clone() })
            }
            _ => None,
        }
    }

    /// Whether the player may yet want it: to play on, or to send its link.
    pub fn is_open(&self) -> bool {
        match self.rival {
            Rival::Invited { answered } => !answered,
            Rival::Challenger { .. } => true,
            _ => !self.is_over() && !self.is_untouched(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().is_some_and(|game| game.outcome().is_some())
    }

    /// Whether it is a puzzle that has only been looked at.
    pub fn is_untouched(&self) -> bool {
        matches!(self.rival, Rival::Daily { .. })
            && self.game().is_some_and(|game| game.shots().is_empty() && game.outcome().is_none())
    }

    /// The running score of Pass & Play, this game included once it is over.
    pub fn score(&self) -> Option<[u32; 2]> {
        let Rival::Friend { mut score, .. } = self.rival else { return None };
        if let Some(outcome) = self.game().and_then(Game::outcome) {
            let wins = &mut score[outcome.winner.index()];
            *wins = wins.saturating_add(1);
        }
        Some(score)
    }

    fn begin_if_ready(&mut self) {
        let Stage::Deploying([Berth::Ready(one), Berth::Ready(two)]) = &self.stage else { return };
        let (one, two) = (one.clone(), two.clone());
        let game = match &mut self.rival {
            Rival::Challenger { own_fleet, .. } => {
                *own_fleet = Some(one);
                Some(Game::solo(two))
            }
            Rival::Friend { first, .. } => Game::new(self.rules, [one, two], *first),
            _ => Game::new(self.rules, [one, two], Side::One),
        };
        if let Some(game) = game {
            self.stage = Stage::Playing(game);
        }
    }

    fn memory_is_sound(&self) -> bool {
        match &self.rival {
            Rival::Computer { memory: Some(memory), .. } => memory.is_sound(),
            _ => true,
        }
    }

    fn berths_are_sound(&self, berths: &[Berth; 2]) -> bool {
        use Berth::{Arranging, Awaited, Ready};
        let mode = self.rules.mode;
        let suits_mode = |berth: &Berth| match berth {
            Arranging(deployment) => deployment.draft().mode() == mode && deployment.is_sound(),
            Awaited => true,
            Ready(fleet) => fleet.mode() == mode,
        };
        berths.iter().all(suits_mode)
            && matches!(
                (&self.rival, berths),
                (
                    Rival::Computer { .. } | Rival::Invited { .. },
                    [Arranging(_) | Ready(_), Awaited]
                ) | (Rival::Computer { .. } | Rival::Challenger { .. }, [Arranging(_), Ready(_)])
                    | (Rival::Friend { .. }, [Arranging(_) | Ready(_), Arranging(_)])
            )
    }

    fn game_is_sound(&self, game: &Game) -> bool {
        let mode = self.rules.mode;
        game.rules().mode == mode
            && game.hunt(Side::Two).is_none() == self.rival.against().is_solo()
            && match &self.rival {
                Rival::Invited { .. } => false,
                Rival::Challenger { own_fleet, .. } => {
                    own_fleet.as_ref().is_some_and(|fleet| fleet.mode() == mode)
                }
                Rival::Recorded { hunt, .. } => hunt.rules().mode == mode,
                Rival::Computer { .. } | Rival::Friend { .. } | Rival::Daily { .. } => true,
            }
    }
}

impl Document for Session {
    fn is_sound(&self) -> bool {
        self.pencils.iter().all(|pencil| pencil.is_sound(self.rules.mode))
            && self.memory_is_sound()
            && match &self.stage {
                Stage::Deploying(berths) => self.berths_are_sound(berths),
                Stage::Playing(game) => self.game_is_sound(game),
            }
    }
}
