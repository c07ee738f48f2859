use battleship_core::{Fleet, Hunt, Knowledge, Mode, Move, Rules, Setup, Shot, Square, TurnRule};
use battleship_engine::{Advice, Engine, Habits, Judgement, Level, Reply, Request};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Deserialize;

/// An entry in a file of positions.
#[derive(Deserialize)]
pub struct Fixture {
    mode: String,
    #[serde(default)]
    pub name: String,
    shots: Vec<Shot>,
}

impl Fixture {
    pub fn knowledge(&self) -> Knowledge {
        Knowledge::with_shots(rules(&self.mode).setup(), &self.shots).unwrap()
    }
}

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub fn square(text: &str) -> Square {
    text.parse().unwrap()
}

/// Reads shots such as `A1 miss, B1 hit`.
pub fn known(mode: Mode, shots: &str) -> Knowledge {
    let shots: Vec<Shot> = shots.split_terminator(',').map(|shot| shot.parse().unwrap()).collect();
    Knowledge::with_shots(mode.setup(), &shots).unwrap()
}

/// Reads moves such as `A1 miss; sonar E5: 2`.
pub fn after_moves(text: &str, moves: &str) -> Knowledge {
    let moves: Vec<_> = moves.split("; ").map(|it| it.parse().unwrap()).collect();
    Knowledge::with_moves(rules(text).setup(), &moves).unwrap()
}

pub fn random_fleet(mode: Mode, seed: u64) -> Fleet {
    fleet_of(mode.setup(), seed)
}

pub fn fleet_of(setup: Setup, seed: u64) -> Fleet {
    Fleet::random_in(setup, &mut Xoshiro256PlusPlus::seed_from_u64(!seed))
}

pub fn squares_fired(knowledge: &Knowledge) -> Vec<Square> {
    knowledge.shots().iter().map(|shot| shot.square).collect()
}

pub fn mean(values: impl IntoIterator<Item = usize>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<usize>() as f64 / values.len() as f64
}

/// An engine, and the habits that go with its requests.
#[derive(Default)]
pub struct Computer {
    pub engine: Engine,
    pub habits: Habits,
}

impl Computer {
    pub fn shot(&mut self, level: Level, seed: u64, knowledge: &Knowledge) -> Option<Square> {
        self.volley(level, seed, knowledge, 1).pop()
    }

    /// Fires until the fleet is destroyed. A repeated or off-board shot fails the test.
    pub fn hunt(&mut self, level: Level, seed: u64, fleet: &Fleet) -> Knowledge {
        let mut hunt = Hunt::new(fleet.clone());
        while !hunt.knowledge().is_won() {
            hunt.fire(self.shot(level, seed, hunt.knowledge()).unwrap()).unwrap();
        }
        hunt.knowledge().clone()
    }

    pub fn volley(
        &mut self,
        level: Level,
        seed: u64,
        knowledge: &Knowledge,
        size: usize,
    ) -> Vec<Square> {
        self.engine.volley(level, seed, knowledge, &self.habits, size)
    }

    /// Hunts a random fleet, in Salvo with the volleys of a side that has lost no ship.
    pub fn hunt_by(&mut self, rules: Rules, level: Level, seed: u64) -> Knowledge {
        let size = if rules.turn() == TurnRule::Salvo { rules.setup().unit_count() } else { 1 };
        let mut hunt = Hunt::new(fleet_of(rules.setup(), seed));
        if rules.is_armed() {
            return self.play_out(level, seed, hunt);
        }
        while !hunt.knowledge().is_won() {
            let volley = self.volley(level, seed, hunt.knowledge(), size);
            assert_eq!(volley.len(), size.min(hunt.knowledge().unshot().count()));
            hunt.play(&Move::Volley(volley)).unwrap();
        }
        hunt.knowledge().clone()
    }

    pub fn choose(&mut self, level: Level, seed: u64, knowledge: &Knowledge) -> Option<Move> {
        let (knowledge, habits) = (knowledge.clone(), self.habits.clone());
        match self.engine.answer(&Request::Move { level, seed, knowledge, habits, volley_size: 1 })
        {
            Reply::Move(action) => action,
            other => panic!("{other:?}"),
        }
    }

    /// Plays any moves until the fleet is destroyed. An illegal one fails the test.
    pub fn play_out(&mut self, level: Level, seed: u64, mut hunt: Hunt) -> Knowledge {
        while !hunt.knowledge().is_won() {
            hunt.play(&self.choose(level, seed, hunt.knowledge()).unwrap()).unwrap();
        }
        hunt.knowledge().clone()
    }

    pub fn deploy(&mut self, level: Level, seed: u64, setup: Setup) -> Fleet {
        match self.engine.answer(&Request::Hide { level, seed, setup, habits: self.habits.clone() })
        {
            Reply::Fleet(fleet) => fleet,
            other => panic!("{other:?}"),
        }
    }

    pub fn advise(&mut self, knowledge: &Knowledge) -> Advice {
        match self.engine.answer(&Request::Advise(knowledge.clone())) {
            Reply::Advice(advice) => advice,
            other => panic!("{other:?}"),
        }
    }

    pub fn judge_move(&mut self, knowledge: &Knowledge, action: &str) -> Judgement {
        match self.engine.answer(&Request::JudgeMove(knowledge.clone(), action.parse().unwrap())) {
            Reply::Judgements(mut one) if one.len() == 1 => one.remove(0),
            other => panic!("{other:?}"),
        }
    }

    pub fn judge(&mut self, knowledge: &Knowledge, square: Square) -> Judgement {
        self.engine.judge(knowledge, &Move::shot(square)).unwrap().remove(0)
    }
}
