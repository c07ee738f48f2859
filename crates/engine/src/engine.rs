//! Answers requests.

use battleship_core::{Fleet, Knowledge, Mode, Square};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{
    Advice, Habits, Level, Random, Reply, Request,
    aim::{admiral::Admiral, casual, hard, normal},
    chart::Chart,
    memory,
    odds::Odds,
    oracle::Oracle,
    position::Position,
    review,
    view::View,
};

/// The computer player.
///
/// It keeps a few megabytes of recent results to save time. They never change a reply.
#[derive(Default)]
pub struct Engine {
    oracle: Oracle,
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
                let mode = setup.mode().unwrap_or(Mode::Classic);
                Reply::Fleet(self.deploy(*level, *seed, mode, habits))
            }
            Request::Deploy { level, seed, mode, habits } => {
                Reply::Fleet(self.deploy(*level, *seed, *mode, habits))
            }
            Request::Advise(knowledge) => self.review(knowledge, None),
            Request::Judge(knowledge, square) => self.review(knowledge, Some(*square)),
        }
    }

    /// The odds behind every reply, or `None` if no fleet fits.
    pub fn cover(&mut self, knowledge: &Knowledge) -> Option<Cover> {
        let view = View::of(knowledge);
        let odds = self.oracle.fine_odds(&view.position)?;
        Some(Cover { fleets: fleets(&view, &odds), chances: view.restore(&odds.cover).collect() })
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
        let planned = match level {
            Level::Easy | Level::Normal => None,
            Level::Casual => casual::probe(knowledge, turn),
            Level::Hard => self.hard(&View::of(knowledge).shuffled(turn), colour),
            Level::Admiral => self.admiral.aim(&mut self.oracle, knowledge, habits, turn),
        };
        // Normal needs no fleet to fit, so the levels above fall back on it when none does.
        planned.or_else(|| match level {
            Level::Easy | Level::Casual => {
                knowledge.unshot().collect::<Vec<_>>().choose(turn).copied()
            }
            _ => normal::aim(&Position::of(knowledge), turn),
        })
    }

    fn hard(&mut self, view: &View, on_colour_of_a1: bool) -> Option<Square> {
        let (position, chart) = (&view.position, view.position.chart);
        let colour = chart.colour(view.turned(chart.square(usize::from(!on_colour_of_a1))));
        hard::aim(position, &*self.oracle.odds(position)?, colour).map(|square| view.real(square))
    }

    fn deploy(&mut self, level: Level, seed: u64, mode: Mode, habits: &Habits) -> Fleet {
        let (chart, random) = (Chart::of(mode), &mut Random::seed_from_u64(seed));
        let opening = (level == Level::Admiral).then(|| self.oracle.odds(&Position::empty(chart)));
        chart.fleet(&match opening.flatten() {
            Some(odds) => memory::hide(chart, &odds, habits, random),
            None => chart.random_fleet(random),
        })
    }

    /// Advice, and with a square a verdict on firing there.
    fn review(&mut self, knowledge: &Knowledge, square: Option<Square>) -> Reply {
        let view = View::of(knowledge);
        let Some(odds) = self.oracle.fine_odds(&view.position) else {
            let counts: Vec<_> = (1..knowledge.shots().len()).collect();
            let fits = |&count: &usize| {
                self.oracle.odds(&View::of(&knowledge.after(count)).position).is_some()
            };
            return Reply::Impossible(counts.partition_point(fits));
        };
        let best = (!knowledge.is_won())
            .then(|| self.admiral.best(&mut self.oracle, &view.position))
            .flatten();
        let advice = Advice {
            fleets: fleets(&view, &odds),
            vital: view.restore(&odds.vital).map(parts).collect(),
            best: best.map(|square| view.real(square)),
        };
        let Some(square) = square else { return Reply::Advice(advice) };
        let square = knowledge.check(square).ok().map(|()| view.turned(square));
        Reply::Judgement(review::judge(&view.position, &odds, best.zip(square), advice))
    }
}

fn fleets(view: &View, odds: &Odds) -> Option<u64> {
    (!Odds::are_sampled(view.position.chart)).then_some(odds.weight.round() as u64)
}

/// A chance in parts of [`Advice::CERTAIN`], never rounding a possibility down to nothing.
fn parts(chance: f32) -> u16 {
    ((chance * f32::from(Advice::CERTAIN)).round() as u16).max((chance > 0.0).into())
}
