//! Answers requests.

use battleship_core::{Fleet, Knowledge, Setup, Square};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{
    Advice, Habits, Level, Reply, Request,
    aim::{admiral::Admiral, casual, hard, normal},
    geometry::Geometries,
    memory,
    odds::Odds,
    odds_cache::OddsCache,
    oriented::Oriented,
    position::Position,
    random::Random,
    review,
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
#[non_exhaustive]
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
            Request::Shot { level, seed, knowledge, habits } => {
                Reply::Shot(self.shot(*level, *seed, knowledge, habits))
            }
            Request::Hide { level, seed, setup, habits } => {
                Reply::Fleet(self.hide(*level, *seed, *setup, habits))
            }
            Request::Deploy { level, seed, mode, habits } => {
                Reply::Fleet(self.hide(*level, *seed, mode.setup(), habits))
            }
            Request::Advise(knowledge) => self.review(knowledge, None),
            Request::Judge(knowledge, square) => self.review(knowledge, Some(*square)),
        }
    }

    /// The odds behind every reply, or `None` if no fleet fits.
    pub fn cover(&mut self, knowledge: &Knowledge) -> Option<Cover> {
        let geometry = &*self.geometries.of(knowledge.setup());
        let oriented = Oriented::of(geometry, knowledge);
        let odds = self.odds_cache.fine_odds(&oriented.position)?;
        Some(Cover {
            fleets: fleets(&oriented, &odds),
            chances: oriented.restore(&odds.cover).collect(),
        })
    }

    fn shot(
        &mut self,
        level: Level,
        seed: u64,
        knowledge: &Knowledge,
        habits: &Habits,
    ) -> Option<Square> {
        // A new generator for each turn, since no state passes from one request to the next.
        let (base, colour): (u64, bool) = Random::seed_from_u64(seed).random();
        let turn = &mut Random::seed_from_u64(base ^ knowledge.shots().len() as u64);
        let geometry = &*self.geometries.of(knowledge.setup());
        let planned = match level {
            Level::Easy | Level::Normal => None,
            Level::Casual => casual::probe(knowledge, turn),
            Level::Hard => self.hard(&Oriented::of(geometry, knowledge).shuffled(turn), colour),
            Level::Admiral => {
                self.admiral.aim(&mut self.odds_cache, geometry, knowledge, habits, turn)
            }
        };
        // Normal needs no fleet to fit, so the levels above fall back on it when none does.
        planned.or_else(|| match level {
            Level::Easy | Level::Casual => {
                knowledge.unshot().collect::<Vec<_>>().choose(turn).copied()
            }
            _ => normal::aim(&Position::of(geometry, knowledge), turn),
        })
    }

    fn hard(&mut self, oriented: &Oriented, on_colour_of_a1: bool) -> Option<Square> {
        let (position, geometry) = (&oriented.position, oriented.position.geometry);
        let colour =
            geometry.colour(oriented.turned(geometry.square(usize::from(!on_colour_of_a1))));
        hard::aim(position, &*self.odds_cache.odds(position)?, colour)
            .map(|square| oriented.real(square))
    }

    fn hide(&mut self, level: Level, seed: u64, setup: Setup, habits: &Habits) -> Fleet {
        let (geometry, random) = (&*self.geometries.of(setup), &mut Random::seed_from_u64(seed));
        let opening =
            (level == Level::Admiral).then(|| self.odds_cache.odds(&Position::empty(geometry)));
        match opening.flatten() {
            Some(odds) => geometry.fleet(&memory::hide(geometry, &odds, habits, random)),
            None => Fleet::random_in(setup, random),
        }
    }

    /// Advice, and with a square a verdict on firing there.
    fn review(&mut self, knowledge: &Knowledge, square: Option<Square>) -> Reply {
        let geometry = &*self.geometries.of(knowledge.setup());
        let oriented = Oriented::of(geometry, knowledge);
        let Some(odds) = self.odds_cache.fine_odds(&oriented.position) else {
            let counts: Vec<_> = (1..knowledge.shots().len()).collect();
            let fits = |&count: &usize| {
                self.odds_cache
                    .odds(&Oriented::of(geometry, &knowledge.after(count)).position)
                    .is_some()
            };
            return Reply::Impossible(counts.partition_point(fits));
        };
        let best = (!knowledge.is_won())
            .then(|| self.admiral.best(&mut self.odds_cache, &oriented.position))
            .flatten();
        let advice = Advice {
            fleets: fleets(&oriented, &odds),
            vital: oriented.restore(&odds.vital).map(parts).collect(),
            best: best.map(|square| oriented.real(square)),
        };
        let Some(square) = square else { return Reply::Advice(advice) };
        let square = knowledge.check(square).ok().map(|()| oriented.turned(square));
        Reply::Judgement(review::judge(&oriented.position, &odds, best.zip(square), advice))
    }
}

fn fleets(oriented: &Oriented, odds: &Odds) -> Option<u64> {
    (!Odds::are_sampled(oriented.position.geometry)).then_some(odds.weight.round() as u64)
}

/// A chance in parts of [`Advice::CERTAIN`], never rounding a possibility down to nothing.
fn parts(chance: f32) -> u16 {
    ((chance * f32::from(Advice::CERTAIN)).round() as u16).max((chance > 0.0).into())
}
