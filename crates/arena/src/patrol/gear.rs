//! What each piece of gear is worth, and how often a careful player takes it.

use battleship_patrol::{Action, Boat, Gear, Orders, Patrol, Rank, Stage};
use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::{sailor::Sailor, table::Sample, worth::Worth};
use crate::report::{Report, Table};

#[derive(Args)]
pub struct Measure {
    #[command(flatten)]
    sample: Sample,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Rows(Vec<Row>);

#[derive(Serialize)]
struct Row {
    /// A piece, or a pair joined by ` + `.
    gear: String,
    rare: bool,
    /// Shells saved in a hunt, for each boat in order.
    worth: Vec<f64>,
    /// For a piece, the share of its offers in which it was taken.
    taken: Option<f64>,
    /// For a pair, the mean worth beyond the sum of its pieces.
    beyond_sum: Option<f64>,
}

impl Measure {
    pub fn run(&self) -> Rows {
        let worths: Vec<_> = Boat::all().map(|it| Worth::measure(it, self.sample.trials)).collect();
        let offers: Vec<_> = Boat::all().zip(&worths).flat_map(|it| self.offers(it)).collect();
        let row = |set: &[Gear]| Row {
            gear: set.iter().map(|gear| gear.id()).collect::<Vec<_>>().join(" + "),
            rare: set.iter().all(|gear| gear.is_rare()),
            worth: worths.iter().map(|worth| worth.of_set(set)).collect(),
            taken: None,
            beyond_sum: None,
        };
        let piece = |gear| {
            let offers = || offers.iter().filter(|it| it.0 == gear);
            let taken = offers().filter(|it| it.1).count() as f64 / offers().count().max(1) as f64;
            Row { taken: Some(taken), ..row(&[gear]) }
        };
        let pair = |(nth, (pair, _)): (usize, &([Gear; 2], f64))| {
            let total: f64 = worths.iter().map(|worth| worth.pairs[nth].1).sum();
            Row { beyond_sum: Some(total / worths.len() as f64), ..row(pair) }
        };
        Rows(Gear::all().map(piece).chain(worths[0].pairs.iter().enumerate().map(pair)).collect())
    }

    /// Each piece that was offered, and whether it was taken. A prize is offered when its sea is,
    /// so sailing the other way refuses it.
    fn offers(&self, (boat, worth): (Boat, &Worth)) -> Vec<(Gear, bool)> {
        let sail = |seed| {
            let mut offers = Vec::new();
            let patrol = Patrol::new(Orders { boat, rank: Rank::FIRST, seed });
            Sailor::Careful(worth).sail(patrol, |view, action| match &view.stage {
                Stage::ChoosingGear(_, offer) => {
                    let is_taken = |it| matches!(*action, Action::Take { gear, .. } if gear == it);
                    offers.extend(offer.gear.iter().map(|&gear| (gear, is_taken(gear))));
                }
                Stage::ChoosingSea(seas) => {
                    let passed = seas.iter().filter(|sea| *action != Action::Sail(sea.course));
                    offers.extend(passed.filter_map(|sea| Some((sea.prize?, false))));
                }
                Stage::Hunting(_) | Stage::Over(_) => {}
            });
            offers
        };
        self.sample.seeds().into_par_iter().flat_map_iter(sail).collect()
    }
}

impl Report for Rows {
    fn table(&self) -> Table {
        let titles = ["Gear"].into_iter().chain(Boat::all().map(Boat::id));
        let mut table = Table::new(&titles.chain(["Taken", "Beyond sum"]).collect::<Vec<_>>());
        for row in &self.0 {
            let is_marked = row.rare && row.taken.is_some();
            let name = format!("{}{}", row.gear, if is_marked { " (rare)" } else { "" });
            let taken = row.taken.map(|share| format!("{:.0} %", 100.0 * share));
            let beyond_sum = row.beyond_sum.map(|shells| format!("{shells:+.1}"));
            let worth = row.worth.iter().map(|shells| format!("{shells:.1}"));
            table.add(&name, worth.chain([taken, beyond_sum].map(Option::unwrap_or_default)));
        }
        table
    }
}
