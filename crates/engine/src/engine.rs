//! Answers requests.

use battleship_core::{Announce, Knowledge, Square};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{
    Advice, Judgement, Level, Random, Reply, Request,
    aim::{admiral, casual, hard, normal},
    chart::Chart,
    odds::Odds,
    position::Position,
    prior::Prior,
    review,
    view::View,
};

/// The computer player.
#[derive(Default)]
pub struct Engine {}

impl Engine {
    /// An engine with nothing cached.
    pub fn new() -> Self {
        Self::default()
    }

    /// The reply depends on the request alone.
    pub fn answer(&mut self, request: &Request) -> Reply {
        match request {
            Request::Shot { level, seed, knowledge, .. } => {
                Reply::Shot(self.shot(*level, *seed, knowledge))
            }
            Request::Deploy { seed, mode, .. } => {
                let chart = Chart::of(*mode);
                Reply::Fleet(chart.fleet(&chart.random_fleet(&mut Random::seed_from_u64(*seed))))
            }
            Request::Advise(knowledge) => self.review(knowledge, None),
            Request::Judge(knowledge, square) => self.review(knowledge, Some(*square)),
        }
    }

    fn odds(&mut self, position: &Position) -> Option<Odds> {
        Odds::new(position, &Prior::uniform(position.chart))
    }

    fn shot(&mut self, level: Level, seed: u64, knowledge: &Knowledge) -> Option<Square> {
        let mut game = Random::seed_from_u64(seed);
        let random =
            &mut Random::seed_from_u64(game.random::<u64>() ^ knowledge.shots().len() as u64);
        let anywhere =
            |random: &mut Random| knowledge.unshot().collect::<Vec<_>>().choose(random).copied();
        match level {
            Level::Easy => return anywhere(random),
            Level::Casual => return casual::probe(knowledge, random).or_else(|| anywhere(random)),
            _ => {}
        }
        let view = View::of(knowledge).shuffled(random);
        let position = &view.position;
        let colour =
            position.chart.colour(view.turned(position.chart.square(game.random_range(0..2))));
        let odds = (level > Level::Normal).then(|| self.odds(position)).flatten();
        let square = match odds {
            None => normal::aim(position, random),
            Some(odds) if level == Level::Hard => hard::aim(position, &odds, colour),
            Some(odds) => admiral::aim(position, &odds),
        };
        square.map(|square| view.real(square))
    }

    fn review(&mut self, knowledge: &Knowledge, square: Option<Square>) -> Reply {
        let view = View::of(knowledge);
        let Some(odds) = self.odds(&view.position) else {
            let counts: Vec<_> = (1..knowledge.shots().len()).collect();
            let fits = |&count: &usize| self.odds(&Position::of(&knowledge.after(count))).is_some();
            return Reply::Impossible(counts.partition_point(fits));
        };
        let best = admiral::aim(&view.position, &odds).filter(|_| !knowledge.is_won());
        let parts = |chance: f32| {
            ((chance * f32::from(Advice::CERTAIN) + 0.5) as u16).max((chance > 0.0).into())
        };
        let advice = Advice {
            fleets: (knowledge.mode().announce() != Announce::Nothing)
                .then_some(odds.weight as u64),
            vital: view.restore(&odds.vital).map(parts).collect(),
            best: best.map(|square| view.real(square)),
        };
        let Some(square) = square else { return Reply::Advice(advice) };
        let square = knowledge.check(square).ok().map(|()| view.turned(square));
        let (score, grade, reason) = review::judge(&view.position, &odds, best, square);
        Reply::Judgement(Judgement { advice, score, grade, reason })
    }
}
