//! Patrol's commands.

use std::process::{Command, Output};

use serde_json::Value;

fn run(arguments: &str) -> Output {
    let mut arena = Command::new(env!("CARGO_BIN_EXE_battleship-arena"));
    arena.arg("patrol").args(arguments.split(' ')).output().unwrap()
}

#[test]
fn the_table_has_both_players_for_each_boat_and_care_wins() {
    let output = run("table --patrols 4 --trials 1 --ranks 1 --json");
    let rows: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (rows.len(), &rows[0]["boat"], &rows[0]["rank"]),
        (10, &"hydrophone".into(), &1.into())
    );
    let won = |player: &str| -> f64 {
        rows.iter()
            .filter(|row| row["player"] == player)
            .map(|row| row["won"].as_f64().unwrap())
            .sum()
    };
    assert!(won("careful") > 4.5 && won("hasty") < 3.5, "{rows:?}");
}

#[test]
fn play_tells_the_last_action_and_names_one_that_is_refused() {
    let board = String::from_utf8(run("play --seed 21 D4").stdout).unwrap();
    assert!(board.starts_with("> D4: D4 miss; -1; D4 1 step"), "{board}");
    assert!(board.contains("4 ^ . ? o ? . ."), "{board}");

    let refused = run("play --seed 21 D4, D4");
    let error = String::from_utf8(refused.stderr).unwrap();
    assert!(!refused.status.success());
    assert!(error.contains("action 2") && error.contains("D4 was already fired at"), "{error}");
}
