//! Measures the figures in `docs/engine.md`. Each table there lies between a comment that names
//! its section, such as `<!-- strength -->`, and `<!-- end -->`.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use battleship_core::{Announce, Knowledge, Mode, Rules};
use battleship_engine::{Engine, Level};
use clap::{Args, ValueEnum};

use crate::{
    accuracy::Accuracy,
    bench::{Bench, milliseconds},
    chart,
    checkout::{self, rewrite},
    duel::Duel,
    hider::Habit,
    player::timed,
    report::Table,
    series::Series,
    stats::{Estimate, percentile},
};

const PAGE: &str = "docs/engine.md";
const CHART: &str = "docs/shots-to-win.svg";
/// Kept for publishing. Tune on any other.
const SEED: u64 = 1967;
const MATCH: usize = 12;

#[derive(Args)]
pub struct Figures {
    /// The sections to measure [default: all, in about 25 minutes of processor time]
    sections: Vec<Section>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    Strength,
    Counting,
    Memory,
    Hiding,
    Duels,
    Accuracy,
}

impl Figures {
    pub fn run(&self) -> Result<()> {
        let sections =
            if self.sections.is_empty() { Section::value_variants() } else { &self.sections };
        sections.iter().try_for_each(|section| match section {
            Section::Strength => strength(),
            Section::Counting => publish("counting", &counting()),
            Section::Memory => publish("memory", &memory()?),
            Section::Hiding => publish("hiding", &hiding()?),
            Section::Duels => publish("duels", &duels()),
            Section::Accuracy => publish("accuracy", &accuracy()),
        })
    }
}

fn publish(name: &str, table: &Table) -> Result<()> {
    println!("{table}");
    let page = checkout::read(PAGE)?;
    let (start, end) = (format!("<!-- {name} -->"), "<!-- end -->");
    let parts =
        page.split_once(&start).and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
    let (before, after) = parts.with_context(|| format!("{PAGE} has no place marked {start}"))?;
    rewrite(PAGE, &format!("{before}{start}\n{table}{end}{after}"))
}

fn series(mode: Mode, games: usize, match_length: usize) -> Series {
    let count = |count| NonZeroUsize::new(count).expect("a series has games");
    Series {
        rules: Rules::new(mode),
        games: count(games),
        match_length: count(match_length),
        seed: SEED,
    }
}

fn bench(level: Level, habit: Habit, series: Series) -> Bench {
    Bench { level, habit, series, no_memory: false, volley: None, every_fleet: false }
}

fn name(level: Level) -> String {
    format!("{level:?}")
}

/// A table with a column for each mode.
fn by_mode(corner: &str) -> Table {
    let ids = Mode::ALL.iter().map(|mode| mode.id());
    Table::new(&[corner].into_iter().chain(ids).collect::<Vec<_>>())
}

fn strength() -> Result<()> {
    let (mut means, mut details, mut curves) =
        (by_mode("Mean shots"), by_mode("Admiral"), Vec::new());
    for &level in Level::ALL {
        let run = |&mode: &Mode| {
            let games = if mode == Mode::Retro { 2_000 } else { 20_000 };
            // The other levels aim partly at random, so one seed would not speak for them.
            let every_fleet = mode.setup().announce() == Announce::Noses && level >= Level::Hard;
            Bench { every_fleet, ..bench(level, Habit::Uniform, series(mode, games, 1)) }.run()
        };
        let results = Mode::ALL.iter().map(run).collect::<Result<Vec<_>>>()?;
        let each = || results.iter();
        means.add(&name(level), each().map(|it| it.estimate.to_string()));
        curves.extend(
            each()
                .filter(|it| it.mode == Mode::Classic.id())
                .map(|it| (name(level), it.shots.clone())),
        );
        if level == Level::Admiral {
            details.add("Games", each().map(|it| it.games.to_string()));
            details.add("Median shots", each().map(|it| it.median.to_string()));
            details.add("Worst game", each().map(|it| it.worst.to_string()));
            details.add("A game, ms", each().map(|it| format!("{:.1}", it.game_ms)));
            details
                .add("99th percentile move, ms", each().map(|it| format!("{:.1}", it.move_ms.p99)));
            details.add("Slowest move, ms", each().map(|it| format!("{:.1}", it.move_ms.slowest)));
        }
    }
    publish("strength", &means)?;
    publish("admiral", &details)?;
    rewrite(CHART, &chart::shots_to_win(&curves))
}

fn counting() -> Table {
    let mut table = by_mode("Uncached odds, ms");
    for (label, shots) in [
        ("Empty board", &[][..]),
        ("After a miss at D5", &["D5 miss"]),
        ("After a hit at D5", &["D5 hit"]),
    ] {
        let shots: Vec<_> = shots.iter().map(|shot| shot.parse().expect("it is a shot")).collect();
        let median_time = |&mode: &Mode| {
            let knowledge = Knowledge::from_shots(mode, &shots).expect("every mode allows it");
            let times = [(); 15].map(|()| timed(|| Engine::new().cover(&knowledge)).1);
            format!("{:.1}", milliseconds(percentile(&times, 50)))
        };
        table.add(label, Mode::ALL.iter().map(median_time));
    }
    table
}

fn memory() -> Result<Table> {
    let mut table =
        Table::new(&["Fleets that…", "Matches", "Without memory", "With", "Shots saved"]);
    for (label, habit, matches) in [
        ("never touch", Habit::Apart, 80),
        ("touch only at corners", Habit::Corners, 50),
        ("keep to the edges", Habit::Edges, 20),
        ("are kept for three games", Habit::Kept, 50),
        ("are uniformly random", Habit::Uniform, 250),
    ] {
        let bench = bench(Level::Admiral, habit, series(Mode::Classic, matches * MATCH, MATCH));
        let (without, with) = (Bench { no_memory: true, ..bench }.run()?, bench.run()?);
        let saved = without
            .shots
            .iter()
            .zip(&with.shots)
            .map(|(&without, &with)| without as f64 - with as f64);
        let figures = [without.estimate, with.estimate, Estimate::of(saved, MATCH)];
        table.add(label, [matches.to_string()].into_iter().chain(figures.map(|it| it.to_string())));
    }
    Ok(table)
}

fn hiding() -> Result<Table> {
    let mut table = by_mode("Shots that Hard needs");
    for (label, match_length) in [("Admiral's first fleet", 1), ("Over matches of 12", MATCH)] {
        let run = |&mode: &Mode| {
            let games = if mode == Mode::Retro { 120 } else { 6_000 };
            let results =
                bench(Level::Hard, Habit::Admiral, series(mode, games, match_length)).run()?;
            Ok(results.estimate.to_string())
        };
        table.add(label, Mode::ALL.iter().map(run).collect::<Result<Vec<_>>>()?);
    }
    Ok(table)
}

fn duels() -> Table {
    let mut table = Table::new(&["Classic", "Games won, %"]);
    for &[opponent, level] in Level::ALL.array_windows() {
        let results =
            Duel { level, opponent, series: series(Mode::Classic, 100 * MATCH, MATCH) }.run();
        table.add(
            &format!("{} against {}", name(level), name(opponent)),
            [format!("{:.1}", results.win_percent)],
        );
    }
    table
}

fn accuracy() -> Table {
    let mut table = by_mode("Accuracy");
    for &level in Level::ALL {
        let run = |&mode: &Mode| {
            let games = if mode == Mode::Retro { 20 } else { 60 };
            format!("{:.1}", Accuracy { level, series: series(mode, games, 1) }.run().accuracy)
        };
        table.add(&name(level), Mode::ALL.iter().map(run));
    }
    table
}
