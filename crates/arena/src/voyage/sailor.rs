//! One try at a mission, played by one of the computer's levels.

use battleship_core::{Game, Grid, Knowledge, Move, Phase, Side, Square, Weapon};
use battleship_engine::Level;
use battleship_patrol::Readings;
use battleship_voyage::{Attempt, Goal, Mission, Stars, View};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::daring;
use crate::{
    player::{ENGINE, Player},
    series::Random,
};

#[derive(Clone, Copy)]
pub struct Sailor {
    pub level: Level,
    /// A goal that it goes out of its way for.
    pub dare: Option<Goal>,
}

/// How a try ended.
pub struct Landing {
    pub stars: Stars,
    /// Zero in a duel.
    pub shells_spent: usize,
}

impl Sailor {
    /// The seed alone decides the fleet, so every level meets the same ones.
    pub fn sail(self, mission: Mission, seed: u32) -> Landing {
        let random = &mut Random::seed_from_u64(seed.into());
        let Some(mut attempt) = Attempt::new(mission, seed) else {
            return Landing { stars: self.duel(mission, random), shells_spent: 0 };
        };
        let own_seed = random.random();
        loop {
            let View { knowledge, readings, rack, outcome, .. } = attempt.view();
            if let Some(outcome) = outcome {
                return Landing { stars: outcome.stars, shells_spent: rack.size - rack.left };
            }
            let action = self.choose(mission.weapons(), &knowledge, own_seed, random);
            let action = heeding(&readings, &knowledge, action);
            attempt.play(&action).expect("a sailor plays only legal moves");
        }
    }

    fn duel(self, mission: Mission, random: &mut Random) -> Stars {
        let rules = mission.rules();
        let (sailor, host) = (Player::new(self.level), Player::new(mission.sea().host()));
        let fleets = [&sailor, &host].map(|player| player.deploy(rules.setup(), random.random()));
        let mut game = Game::new(rules, fleets, Side::One).expect("both are of these rules");
        let (own_seed, hosts_seed) = random.random();
        while let Phase::Turn(side) = game.phase() {
            let (player, seed) =
                if side == Side::One { (&sailor, own_seed) } else { (&host, hosts_seed) };
            let known = game.battle().knowledge(side).expect("both sides fire");
            let action = player.choose(known, seed, game.battle().volley_size());
            game.play(side, &action.expect("a square is left")).expect("the move is legal");
        }
        mission.duel_stars(game.battle(), false)
    }

    fn choose(self, offered: &[Weapon], known: &Knowledge, seed: u64, random: &mut Random) -> Move {
        if let Some(action) = self.dare.and_then(|dare| daring::choose(dare, offered, known)) {
            return action;
        }
        let player = Player::new(self.level);
        let own = player.choose(known, seed, 1).expect("a square is left");
        if own.weapon().is_none_or(|weapon| offered.contains(&weapon)) {
            return own;
        }
        // The engine knows nothing of a mission's choice of weapons.
        let instead = match self.level {
            Level::Easy | Level::Casual => aims(offered, known).choose(random).cloned(),
            _ => Chances::of(known).best_use(offered),
        };
        instead.unwrap_or_else(|| Move::Volley(player.volley(known, seed, 1)))
    }
}

/// No level reads clues. So a plain shot that they speak against goes to the likeliest square that
/// is lit, or failing that to the likeliest that has not settled.
fn heeding(readings: &Readings, known: &Knowledge, action: Move) -> Move {
    let is_wanted = |square: &Square| match readings.lit.is_empty() {
        true => !readings.settled.contains(*square),
        false => readings.lit.contains(*square),
    };
    if action.weapon().is_some() || action.targets().iter().all(is_wanted) {
        return action;
    }
    Chances::of(known).likeliest(known.unshot().filter(is_wanted)).map_or(action, Move::shot)
}

fn aims(weapons: &[Weapon], known: &Knowledge) -> Vec<Move> {
    let all = weapons.iter().flat_map(|weapon| weapon.aims(known.setup().grid()));
    all.filter(|aim| known.check_move(aim).is_ok()).collect()
}

/// The chance that a unit covers each square.
pub struct Chances<'a> {
    known: &'a Knowledge,
    grid: Grid,
    cover: Vec<f32>,
}

impl<'a> Chances<'a> {
    pub fn of(known: &'a Knowledge) -> Self {
        let cover = ENGINE.with_borrow_mut(|engine| engine.cover(known));
        Self {
            known,
            grid: known.setup().grid(),
            cover: cover.expect("the answers are true").chances,
        }
    }

    pub fn at(&self, square: Square) -> f32 {
        self.cover[self.grid.index(square)]
    }

    pub fn likeliest(&self, squares: impl Iterator<Item = Square>) -> Option<Square> {
        squares.max_by(|&a, &b| self.at(a).total_cmp(&self.at(b)))
    }

    /// The aim of the first of these weapons that reaches the most ship squares, on average.
    pub fn best_use(&self, weapons: &[Weapon]) -> Option<Move> {
        let worth = |aim: &Move| -> f32 {
            self.known.footprint(aim).into_iter().flatten().map(|square| self.at(square)).sum()
        };
        let aims = aims(weapons.get(..1)?, self.known);
        aims.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }
}
