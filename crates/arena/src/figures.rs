//! Measures the figures in `docs/engine.md`. Each table there lies between a comment that names
//! its section, such as `<!-- strength -->`, and `<!-- end -->`.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use battleship_core::{Announce, Knowledge, Mode, Preset, Rules};
use battleship_engine::{Engine, Level};
use clap::{Args, ValueEnum};

use crate::{
    accuracy::Accuracy,
    bench::{Bench, Results, milliseconds},
    chart,
    checkout::{self, rewrite},
    duel::Duel,
    hider::Habit,
    player::timed,
    report::Table,
    series::Series,
    stats::{Estimate, percentile},
    weapons::Shares,
};

const PAGE: &str = "docs/engine.md";
const CHART: &str = "docs/shots-to-win.svg";
/// Kept for publishing. Tune on any other.
const SEED: u64 = 1967;
const MATCH: usize = 12;

#[derive(Args)]
pub struct Figures {
    /// The sections to measure [default: all, which takes tens of minutes]
    sections: Vec<Section>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    Strength,
    Games,
    Arsenal,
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
            Section::Games => games(),
            Section::Arsenal => publish("arsenal", &arsenal()?),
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
    series_by(Rules::new(mode), games, match_length)
}

fn series_by(rules: Rules, games: usize, match_length: usize) -> Series {
    let count = |count| NonZeroUsize::new(count).expect("a series has games");
    Series { rules, games: count(games), match_length: count(match_length), seed: SEED }
}

fn bench(level: Level, habit: Habit, series: Series) -> Bench {
    Bench { level, habit, series, no_memory: false, volley: None, every_fleet: false }
}

fn name(level: Level) -> String {
    format!("{level:?}")
}

/// A table with a column for each mode.
fn by_mode(corner: &str) -> Table {
    by_rules(corner, &Mode::ALL.iter().copied().map(Rules::new).collect::<Vec<_>>())
}

fn by_rules(corner: &str, columns: &[Rules]) -> Table {
    let names: Vec<_> = columns.iter().map(Rules::to_string).collect();
    Table::new(&[corner].into_iter().chain(names.iter().map(String::as_str)).collect::<Vec<_>>())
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
            add_details(&mut details, "Median shots", &results);
        }
    }
    publish("strength", &means)?;
    publish("admiral", &details)?;
    rewrite(CHART, &chart::shots_to_win(&curves))
}

/// The presets that are no mode and have no weapons, and Classic with its ships apart.
fn games() -> Result<()> {
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    let presets = presets.filter(|rules| rules.setup().mode().map(Rules::new) != Some(*rules));
    let presets = presets.filter(|rules| !rules.is_armed());
    let all: Vec<_> = presets.chain(["classic:apart".parse()?]).collect();
    let [mut means, mut details] = ["Mean shots", "Admiral"].map(|corner| by_rules(corner, &all));
    for &level in Level::ALL {
        let run = |&rules: &Rules| {
            let is_quick = rules.preset().is_none_or(|preset| preset.id() != "german");
            let games = if level == Level::Admiral && is_quick { 10_000 } else { 3_000 };
            bench(level, Habit::Uniform, series_by(rules, games, 1)).run()
        };
        let results = all.iter().map(run).collect::<Result<Vec<_>>>()?;
        means.add(&name(level), results.iter().map(|it| it.estimate.to_string()));
        if level == Level::Admiral {
            add_details(&mut details, "Median shots", &results);
            let volleys = results.iter().map(|it| it.volleys.map(|mean| mean.to_string()));
            details.add("Mean volleys", volleys.map(Option::unwrap_or_default));
        }
    }
    publish("games", &means)?;
    publish("admiral in games", &details)
}

/// A column for each level.
fn arsenal() -> Result<Table> {
    let rules = "arsenal".parse()?;
    let run = |&level: &Level| bench(level, Habit::Uniform, series_by(rules, 3_000, 1)).run();
    let results = Level::ALL.iter().map(run).collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = Level::ALL.iter().copied().map(name).collect();
    let headings: Vec<_> =
        ["arsenal"].into_iter().chain(names.iter().map(String::as_str)).collect();
    let mut table = Table::new(&headings);
    table.add("Mean turns", results.iter().map(|it| it.estimate.to_string()));
    let duels = Level::ALL.array_windows().map(|&[opponent, level]| {
        let series = series_by(rules, 50 * MATCH, MATCH);
        format!("{:.1}", Duel { level, opponent, series }.run().win_percent)
    });
    table.add("Duels won, %", [String::new()].into_iter().chain(duels));
    let shares: Vec<_> = results.iter().flat_map(|it| &it.weapons).map(Shares::rows).collect();
    for (row, (label, _)) in shares[0].iter().enumerate() {
        table.add(label, shares.iter().map(|level| level[row].1.clone()));
    }
    add_details(&mut table, "Median turns", &results);
    Ok(table)
}

fn add_details(table: &mut Table, median: &str, results: &[Results]) {
    let each = || results.iter();
    table.add("Games", each().map(|it| it.games.to_string()));
    table.add(median, each().map(|it| it.median.to_string()));
    table.add("Worst game", each().map(|it| it.worst.to_string()));
    table.add("A game, ms", each().map(|it| format!("{:.1}", it.game_ms)));
    table.add("99th percentile move, ms", each().map(|it| format!("{:.1}", it.move_ms.p99)));
    table.add("Slowest move, ms", each().map(|it| format!("{:.1}", it.move_ms.slowest)));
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
            let knowledge =
                Knowledge::with_shots(mode.setup(), &shots).expect("every mode allows it");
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
        ("have the Destroyer in a corner", Habit::Cornered, 50),
        ("are one such fleet, mirrored", Habit::Mirrored, 50),
        ("are uniformly random", Habit::Uniform, 250),
    ] {
        // A ninth game would only repeat the first of the eight images.
        let length = if habit == Habit::Mirrored { 8 } else { MATCH };
        let bench = bench(Level::Admiral, habit, series(Mode::Classic, matches * length, length));
        let (without, with) = (Bench { no_memory: true, ..bench }.run()?, bench.run()?);
        let saved = without
            .shots
            .iter()
            .zip(&with.shots)
            .map(|(&without, &with)| without as f64 - with as f64);
        let figures = [without.estimate, with.estimate, Estimate::of(saved, length)];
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
