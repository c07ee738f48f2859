//! Answers requests.

use battleship_core::{Fleet, Knowledge, Move, Setup, Square};
use rand::{RngExt, SeedableRng};

use crate::{
    Habits, Judgement, Level, Reply, Request,
    aim::{
        admiral::{self, Admiral},
        casual, easy, hard, normal, volley,
    },
    geometry::Geometries,
    memory,
    odds::Odds,
    odds_cache::OddsCache,
    oriented::Oriented,
    position::Position,
    puzzle::{self, Proof},
    random::Random,
    review::Review,
    weapons::{self, Strike},
};

/// The computer player.
///
/// It keeps a few megabytes of recent results to save time. They never change a reply.
#[derive(Default)]
pub struct Engine {
    geometries: Geometries,
    odds_cache: OddsCache,
    admiral: Admiral,
}

/// The odds at full precision, taking every fleet that fits as equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    /// How many fleets fit, or `None` where the odds are sampled.
    pub fleets: Option<u64>,
    /// For each square, row by row, the chance that a unit covers it.
    pub chances: Vec<f32>,
}

impl Engine {
    /// An engine with nothing cached.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers any request, however contradictory, within a fixed amount of work.
    pub fn answer(&mut self, request: &Request) -> Reply {
        match request {
            Request::Move { level, seed, knowledge, habits, volley_size } => {
                Reply::Move(self.choose(*level, *seed, knowledge, habits, *volley_size))
            }
            Request::Hide { level, seed, setup, habits } => {
                Reply::Fleet(self.hide(*level, *seed, *setup, habits))
            }
            #[expect(clippy::redundant_closure_for_method_calls, reason = "it takes any lifetime")]
            Request::Advise(knowledge) => self
                .review(knowledge, |review| review.advice())
                .map_or_else(Reply::Impossible, Reply::Advice),
            Request::JudgeMove(knowledge, action) => {
                self.judge(knowledge, action).map_or_else(Reply::Impossible, Reply::Judgements)
            }
        }
    }

    /// Answers [`Request::Move`] for the arena, which then has no [`Reply`] to take apart.
    pub fn choose(
        &mut self,
        level: Level,
        seed: u64,
        knowledge: &Knowledge,
        habits: &Habits,
        volley_size: usize,
    ) -> Option<Move> {
        let may_use_weapon = knowledge.is_loaded() && !knowledge.is_won() && volley_size > 0;
        let weapon = may_use_weapon.then(|| self.weapon(level, seed, knowledge, habits));
        weapon.flatten().or_else(|| {
            let squares = self.volley(level, seed, knowledge, habits, volley_size);
            (!squares.is_empty()).then_some(Move::Volley(squares))
        })
    }

    /// Answers [`Request::Hide`] in the same way.
    pub fn hide(&mut self, level: Level, seed: u64, setup: Setup, habits: &Habits) -> Fleet {
        let (geometry, random) = (&*self.geometries.of(setup), &mut Random::seed_from_u64(seed));
        let opening =
            (level == Level::Admiral).then(|| self.odds_cache.odds(&Position::empty(geometry)));
        match opening.flatten() {
            Some(odds) => geometry.fleet(&memory::hide(geometry, &odds, habits, random)),
            None => Fleet::random_in(setup, random),
        }
    }

    /// Answers [`Request::JudgeMove`] in the same way. The error is [`Reply::Impossible`]'s.
    pub fn judge(&mut self, knowledge: &Knowledge, action: &Move) -> Result<Vec<Judgement>, usize> {
        self.review(knowledge, |review| review.judge(action))
    }

    /// Solves a position as a puzzle, if it is one.
    pub fn prove(&mut self, position: &Knowledge) -> Option<Proof> {
        puzzle::prove(&self.geometries.of(position.setup()), position)
    }

    /// The odds behind every reply, or `None` if no fleet fits.
    pub fn cover(&mut self, knowledge: &Knowledge) -> Option<Cover> {
        let geometry = &*self.geometries.of(knowledge.setup());
        let oriented = Oriented::of(geometry, knowledge);
        let odds = self.odds_cache.fine_odds(&oriented.position)?;
        Some(Cover {
            fleets: odds.fleets(&oriented.position),
            chances: oriented.restore(&odds.cover).collect(),
        })
    }

    /// That many plain shots, or all that are left, even if a weapon is loaded.
    pub fn volley(
        &mut self,
        level: Level,
        seed: u64,
        knowledge: &Knowledge,
        habits: &Habits,
        size: usize,
    ) -> Vec<Square> {
        let (mut turn, colour) = chance_for_turn(seed, knowledge);
        let turn = &mut turn;
        let geometry = &*self.geometries.of(knowledge.setup());
        let mut oriented = || Oriented::of(geometry, knowledge).shuffled(turn);
        let mut called = match level {
            Level::Easy | Level::Casual | Level::Normal => Vec::new(),
            Level::Hard => self.hard(&oriented(), colour, size).unwrap_or_default(),
            Level::Admiral => {
                self.admiral.aim(&mut self.odds_cache, &oriented(), knowledge, habits, size)
            }
        };
        while called.len() < size {
            let next = match level {
                Level::Easy => easy::aim(knowledge, &called, turn),
                Level::Casual => casual::probe(knowledge, &called, turn)
                    .or_else(|| easy::aim(knowledge, &called, turn)),
                // Normal needs no fleet to fit, so the levels above fall back on it when none does.
                _ => normal::aim(&Position::of(geometry, knowledge), &called, turn),
            };
            let Some(square) = next else { break };
            called.push(square);
        }
        called
    }

    /// `None` to fire a plain shot and keep the load.
    fn weapon(
        &mut self,
        level: Level,
        seed: u64,
        knowledge: &Knowledge,
        habits: &Habits,
    ) -> Option<Move> {
        let turn = &mut chance_for_turn(seed, knowledge).0;
        let geometry = &*self.geometries.of(knowledge.setup());
        let oriented = &Oriented::of(geometry, knowledge).shuffled(turn);
        let position = &oriented.position;
        let strikes = || Strike::all(knowledge, |square| oriented.turned(square));
        match level {
            Level::Easy => weapons::anywhere(&strikes(), turn),
            Level::Casual => weapons::bomb(knowledge, turn),
            Level::Normal => {
                weapons::by_odds(position, &Odds::of_units_alone(position), &strikes())
            }
            Level::Hard => {
                weapons::by_odds(position, &*self.odds_cache.odds(position)?, &strikes())
            }
            Level::Admiral => {
                self.admiral.weapon(&mut self.odds_cache, oriented, knowledge, habits)
            }
        }
    }

    fn hard(
        &mut self,
        oriented: &Oriented,
        on_colour_of_a1: bool,
        size: usize,
    ) -> Option<Vec<Square>> {
        let (position, geometry) = (&oriented.position, oriented.position.geometry);
        let colour =
            geometry.colour(oriented.turned(geometry.square(usize::from(!on_colour_of_a1))));
        let odds = self.odds_cache.odds(position)?;
        let squares = volley::choose(position, &odds, size, &|position, odds| {
            hard::aim(position, odds, colour)
        });
        Some(squares.into_iter().map(|square| oriented.real(square)).collect())
    }

    /// Reads the position's review. If no fleet fits, the error is the first report that made it so.
    fn review<T>(
        &mut self,
        knowledge: &Knowledge,
        read: impl FnOnce(&Review) -> T,
    ) -> Result<T, usize> {
        let geometry = &*self.geometries.of(knowledge.setup());
        let oriented = &Oriented::of(geometry, knowledge);
        let Some(odds) = self.odds_cache.fine_odds(&oriented.position) else {
            let counts: Vec<_> = (1..knowledge.reports().len()).collect();
            let fits = |&count: &usize| {
                self.odds_cache
                    .odds(&Oriented::of(geometry, &knowledge.after(count)).position)
                    .is_some()
            };
            return Err(counts.partition_point(fits));
        };
        let best = (!knowledge.is_won())
            .then(|| self.admiral.best(&mut self.odds_cache, &oriented.position));
        let weapon = (knowledge.is_loaded() && !knowledge.is_won())
            .then(|| admiral::best_weapon(&mut self.odds_cache, oriented, knowledge));
        let position = &oriented.position;
        let rough =
            Odds::may_be_sampled(position).then(|| self.odds_cache.odds(position)).flatten();
        let rough = rough.as_deref().unwrap_or(&odds);
        Ok(read(&Review::new(knowledge, oriented, &odds, rough, best.flatten(), weapon.flatten())))
    }
}

/// A new generator for each move, since no state passes from one request to the next. With it
/// comes a toss that stays the same through the game.
fn chance_for_turn(seed: u64, knowledge: &Knowledge) -> (Random, bool) {
    let (base, toss): (u64, bool) = Random::seed_from_u64(seed).random();
    (Random::seed_from_u64(base ^ knowledge.reports().len() as u64), toss)
}
