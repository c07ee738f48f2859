//! Admiral: the odds, look-ahead, and what it remembers of the player.

use battleship_core::{Announce, Knowledge, Square};

use super::{book, hard, planes, ships};
use crate::{
    Habits, Random, cache::Cache, memory::Expectation, oracle::Oracle, position::Position,
    view::View,
};

#[derive(Default)]
pub struct Admiral {
    /// Its moves without memory.
    moves: Cache<Option<usize>, 4096>,
    /// What it made of the habits last given.
    recalled: Option<Expectation>,
}

impl Admiral {
    pub fn aim(
        &mut self,
        oracle: &mut Oracle,
        knowledge: &Knowledge,
        habits: &Habits,
        random: &mut Random,
    ) -> Option<Square> {
        let view = View::of(knowledge).shuffled(random);
        self.by_habits(oracle, knowledge, &view, habits)
            .or_else(|| self.best(oracle, &view.position).map(|square| view.real(square)))
    }

    /// Its move without memory, in a position as a [`View`] turns it.
    pub fn best(&mut self, oracle: &mut Oracle, position: &Position) -> Option<usize> {
        self.moves.get_or(position, || match position.chart.mode.announce() {
            Announce::Noses => book::look_up(position).or_else(|| planes::aim(position)),
            Announce::Sinkings | Announce::Nothing => {
                ships::aim(position, &*oracle.odds(position)?)
            }
        })
    }

    /// `None` where the habits give no reason to play otherwise than without them.
    fn by_habits(
        &mut self,
        oracle: &mut Oracle,
        knowledge: &Knowledge,
        view: &View,
        habits: &Habits,
    ) -> Option<Square> {
        let chart = view.position.chart;
        habits.lessons(chart.mode).next()?;
        self.recalled.take_if(|expectation| !expectation.is_from(chart, habits));
        let expectation = self.recalled.get_or_insert_with(|| Expectation::new(chart, habits));

        let position = &Position::of(knowledge);
        let leaning = expectation.odds(position);
        let encores = expectation.encores(position, || match &leaning {
            Some(odds) => expectation.share(odds),
            None => {
                let all = oracle.odds(&Position::empty(chart))?.weight;
                Some(oracle.odds(&view.position)?.weight / all)
            }
        });
        // Look-ahead suits neither weighted planes nor an encore, which one shot will settle.
        let square = if encores.is_empty() {
            let odds = leaning?;
            match chart.mode.announce() {
                Announce::Noses => hard::greedy(position, &odds),
                Announce::Sinkings | Announce::Nothing => ships::aim(position, &odds),
            }
        } else {
            let odds = leaning.or_else(|| oracle.odds(position))?;
            hard::greedy(position, &odds.mixed(position, &encores))
        };
        square.map(|square| chart.square(square))
    }
}
