//! The program, run as a referee or a benchmark script would run it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Output, Stdio},
};

use battleship_core::{AnsweredMove, Fleet, Hunt, Knowledge, Mode, Move, Rules, Square};
use battleship_engine::{Engine, Habits, Level, Reply, Request};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

const FLEET: &str = "destroyer:J10,I10 carrier:A1,A2,A3,A4,A5 battleship:C1,D1,E1,F1 \
                     cruiser:C8,C9,C10 submarine:H3,H4,H5";

fn arena(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-arena"));
    command.args(arguments.split(' '));
    command
}

fn run(arguments: &str) -> Output {
    arena(arguments).output().unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_slice(&run(&format!("{arguments} --json")).stdout).unwrap()
}

/// Waits for each answer before sending more, so an answer that is not flushed hangs the test.
struct Referee {
    engine: Child,
    answers: BufReader<ChildStdout>,
}

impl Referee {
    fn new() -> Self {
        let mut engine =
            arena("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(engine.stdout.take().unwrap()), engine }
    }

    fn ask(&mut self, line: impl AsRef<[u8]>) -> String {
        self.engine.stdin.as_ref().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        answer.trim_end().to_owned()
    }

    fn tell(&mut self, lines: &[&str]) {
        lines.iter().for_each(|line| assert_eq!(self.ask(line), "ok", "{line}"));
    }
}

impl Drop for Referee {
    /// Waiting closes the engine's input, which ends it.
    fn drop(&mut self) {
        self.engine.wait().unwrap();
    }
}

#[test]
fn the_protocol_fires_the_shots_that_the_worker_is_asked_for() {
    let (mut referee, mut engine, seed) = (Referee::new(), Engine::new(), u64::MAX - 1);
    for &mode in Mode::ALL {
        for &level in Level::ALL {
            referee.tell(&[&format!("new {mode} {level} {seed}")]);
            let mut hunt = Hunt::new(Fleet::random_in(
                mode.setup(),
                &mut Xoshiro256PlusPlus::seed_from_u64(1),
            ));
            while !hunt.knowledge().is_won() {
                let square: Square = referee.ask("shot").parse().unwrap();
                let knowledge: Knowledge = hunt.knowledge().clone();
                let request = Request::Move {
                    level,
                    seed,
                    knowledge,
                    habits: Habits::default(),
                    volley_size: 1,
                };
                assert_eq!(engine.answer(&request), Reply::Move(Some(Move::shot(square))));
                referee.tell(&[&format!("result {square} {}", hunt.fire(square).unwrap())]);
            }
        }
    }
}

#[test]
fn odds_give_the_count_then_every_square() {
    let mut referee = Referee::new();
    referee.tell(&["new classic easy 0", "result A1 hit"]);
    let odds = referee.ask("odds");
    assert!(odds.starts_with("2407483864 1.0000000 0.53187"), "{odds}");
    assert_eq!(odds.split(' ').count(), 101);

    referee.tell(&["new 1986 easy 0"]);
    let odds = referee.ask("odds");
    assert!(odds.starts_with("- 0.0"), "{odds}");
    assert_eq!(odds.split(' ').count(), 235);
}

#[test]
fn contradictory_results_are_accepted() {
    let mut referee = Referee::new();
    referee.tell(&["new classic admiral 0", "result E5 sunk carrier"]);
    assert_eq!(referee.ask("odds"), "0");
    assert_ne!(referee.ask("shot").parse::<Square>().unwrap().to_string(), "E5");
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let mut referee = Referee::new();
    assert!(referee.ask("shot").starts_with("error no game"));
    referee.tell(&["new classic admiral 5\r", "result E5 hit", "incoming A1"]);
    let before = ["shot", "odds", "deploy"].map(|line| referee.ask(line));
    for line in [
        "",
        "fire",
        "shot now",
        "new chess easy 1",
        "new classic best 1",
        "new classic easy -1",
        "result E5 miss",
        "result K1 miss",
        "result A1",
        "result A1 nose",
        "result A1 sunk frigate",
        "incoming A1",
        "incoming A11",
        "reveal",
        "reveal carrier:A1,A2",
        &FLEET.replace("H3,H4,H5", "D1,D2,D3"),
        &FLEET.replace("H5", "H6"),
        &format!("{FLEET} destroyer:E5,E6"),
    ] {
        assert!(referee.ask(line).starts_with("error "), "{line}");
    }
    assert!(referee.ask(b"\xff\xfe").starts_with("error "));
    assert_eq!(["shot", "odds", "deploy"].map(|line| referee.ask(line)), before);
}

#[test]
fn any_rules_can_be_played_and_bad_ones_get_their_cause() {
    let mut referee = Referee::new();
    referee.tell(&[
        "new sea-battle hard 1",
        "result A1 sunk submarine",
        "result J1 sunk submarine",
    ]);
    assert!(referee.ask("odds").starts_with("- 1.0000000 0.0000000 0."));
    let fleet = referee.ask("deploy");
    assert_eq!(fleet.matches("submarine:").count(), 4);
    referee.tell(&[&format!("reveal {fleet}"), "new 12x12:1 admiral 1", "result L12 miss"]);
    assert!(referee.ask("odds").starts_with("143 "));
    assert_eq!(
        referee.ask("new 13x5:2 easy 1"),
        "error each side of the grid must be 5 to 12 squares"
    );
    assert_eq!(
        referee.ask("new 5x5:5,5,5,1:apart easy 1"),
        "error the fleet does not fit on the grid"
    );
    assert!(String::from_utf8_lossy(&run("bench --mode 7x7:6").stderr).contains("1 to 5 squares"));
}

#[test]
fn a_volley_changes_nothing_and_stops_at_the_squares_left() {
    let mut referee = Referee::new();
    referee.tell(&["new 5x5:2,1:apart:salvo admiral 1", "result A1 sunk submarine"]);
    let volley = referee.ask("volley 3");
    assert_eq!((volley.split(' ').count(), referee.ask("volley 3")), (3, volley));
    assert_eq!(referee.ask("volley 99").split(' ').count(), 21);
    assert!(referee.ask("volley 0").starts_with("error "));
}

#[test]
fn salvo_is_measured_in_volleys_and_duelled_by_its_own_turns() {
    let results = json("bench --mode quick:salvo --level normal --games 20");
    let [shots, volleys] = [&results, &results["volleys"]].map(|it| it["mean"].as_f64().unwrap());
    assert!((shots..shots + 3.0).contains(&(3.0 * volleys)), "{results}");
    assert_eq!(json("duel hard easy --mode quick:salvo --games 10")["wins"], 10);
    assert_eq!(json("accuracy --mode quick:salvo --games 3")["mistakes"], 0);
}

#[test]
fn the_protocol_plays_a_whole_game_with_weapons() {
    let mut referee = Referee::new();
    for text in ["arsenal", "8x8:U,T,2,2:islands=C3,D3:named:armed"] {
        for &level in Level::ALL {
            referee.tell(&[&format!("new {text} {level} 1")]);
            let (setup, random) =
                (text.parse::<Rules>().unwrap().setup(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
            let mut hunt = Hunt::new(Fleet::random_in(setup, random));
            while !hunt.knowledge().is_won() {
                let action: Move = referee.ask("move").parse().unwrap();
                assert_eq!(referee.ask("move"), action.to_string());
                let command = if action.weapon().is_some() { "report" } else { "result" };
                let reports = hunt.play(&action).unwrap();
                referee.tell(&[&format!("{command} {}", AnsweredMove::new(action, reports))]);
            }
            assert!(hunt.knowledge().moves().iter().any(|it| it.action.weapon().is_some()));
        }
    }
}

#[test]
fn a_report_needs_a_load_and_the_squares_that_the_weapon_struck() {
    let mut referee = Referee::new();
    referee.tell(&["new arsenal hard 1", "result A1 miss", "result A2 miss"]);
    assert!(referee.ask("report sonar E5: 3").starts_with("error "));
    referee.tell(&["result A3 miss"]);
    assert!(referee.ask("shot").parse::<Square>().is_ok());
    let before = ["move", "odds"].map(|line| referee.ask(line));
    for line in [
        "report",
        "report B5 miss",
        "report bomb E5",
        "report bomb E5: E4 miss",
        "report torpedo B5 right: B5 hit",
        "report torpedo A5 right: A5 hit, B5 hit",
        "report sonar E5: 10",
        "result sonar E5: 3",
        "result B3 hit cruiser",
    ] {
        assert!(referee.ask(line).starts_with("error "), "{line}");
    }
    assert_eq!(["move", "odds"].map(|line| referee.ask(line)), before);
    referee.tell(&["report torpedo A5 right: A5 miss, B5 hit"]);
    assert!(referee.ask("report sonar E5: 3").starts_with("error "));
}

#[test]
fn odds_heed_islands_and_named_hits() {
    let mut referee = Referee::new();
    referee.tell(&["new 5x5:3,2:islands=B1:named easy 1", "result A1 hit cruiser"]);
    let odds = referee.ask("odds");
    let chances: Vec<_> = odds.split(' ').skip(1).collect();
    assert_eq!([1, 5, 10].map(|square| chances[square]), ["0.0000000", "1.0000000", "1.0000000"]);
}

#[test]
fn games_with_weapons_are_measured_in_turns() {
    let results = json("bench --mode arsenal --level casual --games 20");
    assert_eq!(results["weapons"]["bomb"], 100.0);
    assert!(results["volleys"].is_null() && results["mean"].as_f64().unwrap() < 55.0, "{results}");
    let results = json("duel hard easy --mode quick:armed --games 6");
    assert!(results["weapons"]["per_game"].as_f64().unwrap() > 1.0, "{results}");
    assert_eq!(json("accuracy --mode quick:armed --games 3")["mistakes"], 0);
}

#[test]
fn a_deployed_fleet_can_be_revealed() {
    let mut referee = Referee::new();
    for &mode in Mode::ALL {
        referee.tell(&[&format!("new {mode} admiral 3")]);
        let fleet = referee.ask("deploy");
        referee.tell(&[&format!("reveal {fleet}")]);
        assert_eq!(referee.ask("deploy"), fleet);
    }
}

#[test]
fn admiral_learns_only_from_a_revealed_game_until_told_to_forget() {
    let mut referee = Referee::new();
    let mut opening_after = |lines: &[&str]| {
        referee.tell(lines);
        referee.tell(&["new classic admiral 1"]);
        ["shot", "deploy"].map(|line| referee.ask(line))
    };
    let fresh = opening_after(&[]);
    assert_eq!(opening_after(&["incoming A1", "incoming J10"]), fresh);
    let [shot, fleet] = opening_after(&["incoming A1", "incoming J10", &format!("reveal {FLEET}")]);
    assert!(shot != fresh[0] && FLEET.contains(&shot), "{shot}");
    assert_ne!(fleet, fresh[1]);
    assert_eq!(opening_after(&["forget"]), fresh);
}

#[test]
fn bench_gives_the_same_games_on_any_number_of_threads() {
    let bench = "bench --level normal --habit apart --games 30 --match-length 4";
    let [one, two] = [1, 2].map(|threads| json(&format!("{bench} --threads {threads}")));
    assert_eq!(one["games"], 30);
    for figure in ["mean", "standard_error", "median", "worst"] {
        assert!(one[figure].as_f64().unwrap() > 0.0);
        assert_eq!(one[figure], two[figure]);
    }
}

/// Exact, so this notices the least loss of strength, or a book that no longer suits the search.
#[test]
fn admiral_keeps_its_mean_over_every_fleet_of_planes() {
    for (mode, most) in [(Mode::Planes, 12.335), (Mode::Planes10, 12.555)] {
        let results = json(&format!("bench --mode {mode} --every-fleet"));
        assert!(results["mean"].as_f64().unwrap() < most, "{results}");
    }
}

#[test]
fn a_mode_with_too_many_fleets_cannot_be_played_whole() {
    let output = run("bench --every-fleet");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("too many fleets"));
}

#[test]
fn the_stronger_level_wins_a_duel() {
    assert_eq!(json("duel hard easy --games 10 --match-length 5")["wins"], 10);
    assert_eq!(json("duel easy admiral --mode planes --games 10")["wins"], 0);
}

#[test]
fn the_means_that_the_page_shows_are_those_in_the_docs() {
    for section in ["<!-- strength -->", "<!-- games -->"] {
        let (_, table) = include_str!("../../../docs/engine.md").split_once(section).unwrap();
        let row = |label: &str| {
            let row = table.lines().find(|row| row.starts_with(&format!("| {label} "))).unwrap();
            row.split('|').skip(2).filter_map(|cell| cell.split_whitespace().next())
        };
        for &level in Level::ALL {
            let columns = row("Mean shots").map(|text| text.parse::<Rules>().unwrap());
            let cells = columns.zip(row(&format!("{level:?}")));
            for (rules, cell) in cells.filter(|(rules, _)| rules.preset().is_some()) {
                let shown = f64::from(level.mean_shots_in(rules).unwrap()) / 10.0;
                let measured: f64 = cell.parse().unwrap();
                assert!((shown - measured).abs() < 0.051, "{level} in {rules}: {shown}");
            }
        }
    }
}

#[test]
fn the_mean_turns_that_the_page_shows_are_those_in_the_docs() {
    let (_, row) = include_str!("../../../docs/engine.md").split_once("| Mean turns ").unwrap();
    let cells = row.split('|').skip(1).filter_map(|cell| cell.split_whitespace().next());
    for (level, cell) in Level::ALL.iter().zip(cells) {
        let shown = f64::from(level.mean_shots_in("arsenal".parse().unwrap()).unwrap()) / 10.0;
        assert!((shown - cell.parse::<f64>().unwrap()).abs() < 0.051, "{level}: {shown}");
    }
}

/// The first release wrote the answers, so the fixture is never generated again.
#[test]
fn the_protocol_answers_as_the_first_release_did() {
    let mut referee = Referee::new();
    for line in include_str!("fixtures/released-protocol.txt").lines() {
        let (command, answer) = line.split_once(" => ").unwrap();
        assert_eq!(referee.ask(command), answer, "{command}");
    }
}
