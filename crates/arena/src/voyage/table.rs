//! How often each level wins each mission, and how often each star is earned.

use std::num::NonZeroU32;

use battleship_engine::Level;
use battleship_voyage::{Attempt, Goal, Kind, Mission};
use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    daring,
    sailor::{Landing, Sailor},
};
use crate::{
    report::{Report, Table},
    series::progress,
};

#[derive(Args)]
pub struct Measure {
    /// The missions to play, such as 1-1 [default: all but the Lighthouses, which no level can read]
    #[arg(value_parser = mission)]
    missions: Vec<Mission>,
    /// How many tries each level has at each mission
    #[arg(long, default_value = "1000")]
    tries: NonZeroU32,
}

#[derive(Serialize)]
pub struct Measurements(Vec<Measured>);

/// The rates are in percent.
#[derive(Serialize)]
struct Measured {
    id: &'static str,
    kind: &'static str,
    shells: Option<usize>,
    tries: u32,
    casual: Wins,
    normal: Wins,
    admiral: Wins,
    stars: [f64; 3],
    #[serde(skip)]
    goals: [Goal; 3],
}

#[derive(Serialize)]
struct Wins {
    rate: f64,
    /// The rate of winning with at most 0, 1, 2… shells spent, from which a rack can be set.
    by_shells_spent: Vec<f64>,
}

fn mission(id: &str) -> Result<Mission, &'static str> {
    match Mission::find(id) {
        Some(mission) if is_measured(mission) => Ok(mission),
        Some(_) => Err("no level can read a Lighthouse"),
        None => Err("there is no such mission"),
    }
}

fn is_measured(mission: Mission) -> bool {
    mission.kind() != Kind::Lighthouse
}

impl Measure {
    pub fn run(&self) -> Measurements {
        let is_asked = |it: &Mission| self.missions.is_empty() || self.missions.contains(it);
        let missions = Mission::all().filter(|&it| is_measured(it)).filter(is_asked);
        Measurements(missions.map(|mission| self.measure(mission)).collect())
    }

    fn measure(&self, mission: Mission) -> Measured {
        let goals = mission.goals();
        let [casual, normal, admiral] = [Level::Casual, Level::Normal, Level::Admiral]
            .map(|level| self.sail(mission, Sailor { level, dare: None }));
        let earned = |landings: &[Landing], star| percent(landings, |it| it.stars.has(star));
        let mut stars = [0, 1, 2].map(|star| earned(&admiral, star));
        if let Some(start) = Attempt::new(mission, 0).filter(|_| mission.kind() == Kind::Dodging) {
            let reached = daring::within_reach(&start);
            stars = [0, 1, 2].map(|star| if reached.has(star) { 100.0 } else { 0.0 });
        } else if daring::has_policy(goals[2]) {
            let sailor = Sailor { level: Level::Admiral, dare: Some(goals[2]) };
            stars[2] = earned(&self.sail(mission, sailor), 2);
        }
        let [casual, normal, admiral] = [casual, normal, admiral].map(|it| Wins::of(mission, &it));
        let (id, kind, shells) = (mission.id(), mission.kind().id(), mission.shells());
        Measured {
            id,
            kind,
            shells,
            tries: self.tries.get(),
            casual,
            normal,
            admiral,
            stars,
            goals,
        }
    }

    fn sail(&self, mission: Mission, sailor: Sailor) -> Vec<Landing> {
        let bar = progress(&format!("{mission}, {}", sailor.level), self.tries.get() as usize);
        let seeds = (0..self.tries.get()).into_par_iter();
        seeds.map(|seed| sailor.sail(mission, seed)).inspect(|_| bar.inc(1)).collect()
    }
}

impl Wins {
    fn of(mission: Mission, landings: &[Landing]) -> Self {
        let within = |most| percent(landings, |it| it.stars.has(0) && it.shells_spent <= most);
        let by_shells_spent = mission.shells().into_iter().flat_map(|rack| 0..=rack).map(within);
        Self { rate: within(usize::MAX), by_shells_spent: by_shells_spent.collect() }
    }
}

fn percent(landings: &[Landing], counts: impl Fn(&Landing) -> bool) -> f64 {
    100.0 * landings.iter().filter(|it| counts(it)).count() as f64 / landings.len() as f64
}

impl Report for Measurements {
    fn table(&self) -> Table {
        let mut table = Table::new(&[
            "Mission",
            "Kind",
            "Shells",
            "Casual",
            "Normal",
            "Admiral",
            "Second star",
            "Dare",
        ]);
        for it in &self.0 {
            let shells = it.shells.map(|shells| shells.to_string()).unwrap_or_default();
            let wins = [&it.casual, &it.normal, &it.admiral].map(|it| format!("{:.0} %", it.rate));
            let stars = [1, 2].map(|star| format!("{:.0} % {:?}", it.stars[star], it.goals[star]));
            table.add(it.id, [it.kind.to_owned(), shells].into_iter().chain(wins).chain(stars));
        }
        table
    }
}
