//! The commands that make, list and check puzzles.

use std::process::Command;

use serde_json::Value;

fn puzzles(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-arena"));
    let output = command.arg("puzzles").args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_sample_passes_the_second_proof() {
    let checked: Value = serde_json::from_str(&puzzles("check --sample 40 --json")).unwrap();
    assert_eq!(checked["proved"], 40);
}

#[test]
fn every_puzzle_is_listed_and_sundays_defeat_the_likeliest_square() {
    let listed: Vec<Value> = serde_json::from_str(&puzzles("list --json")).unwrap();
    assert!(listed.len() >= 1000);
    for puzzle in &listed {
        assert!(["classic", "planes"].contains(&puzzle["mode"].as_str().unwrap()));
        assert!((1..=2).contains(&puzzle["first_shots"].as_array().unwrap().len()));
        assert!(puzzle["weekday"] != "Sunday" || puzzle["likeliest_fails"] == true);
    }
}

#[test]
fn a_seed_makes_the_same_week_on_any_number_of_threads() {
    let week = puzzles("generate --weeks 1 --threads 1");
    let modes: Vec<_> = week.lines().filter_map(|line| line.split(';').next()).collect();
    assert_eq!(modes, ["classic", "planes", "classic", "planes", "classic", "planes", "classic"]);
    assert_eq!(week, puzzles("generate --weeks 1 --threads 3"));
}
