//! The commands that solve and deal Lighthouses.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

fn lighthouse(arguments: &str, input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship-arena"));
    command.arg("lighthouse").args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(output: &Output) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn dealt_puzzles_are_solved_at_their_grade() {
    let dealt = lighthouse("deal --size 6 --grade tricky --count 3 --seed 7", b"");
    let solved = lighthouse("solve", &dealt.stdout);
    assert!(dealt.status.success() && solved.status.success());
    let summary = |line: &Value| json!([line["answers"], line["grade"]]);
    assert_eq!(
        printed(&solved).iter().map(summary).collect::<Vec<_>>(),
        vec![json!([1, "tricky"]); 3]
    );
}

#[test]
fn counting_stops_at_two_unless_more_are_asked_for() {
    let open = b"5x5:1:apart;?,?,?,?,?;?,?,?,?,?;";
    for (arguments, answers) in [("solve", 2), ("solve --most 7", 7), ("solve --most 99", 25)] {
        let line = &printed(&lighthouse(arguments, open))[0];
        assert_eq!((&line["answers"], &line["grade"]), (&json!(answers), &Value::Null));
    }
}

#[test]
fn untidy_lines_are_read_and_a_bad_one_is_named_without_stopping_the_rest() {
    let input = "\u{feff} 5X5:2:APART; 2,0,0,0,0 ;1,1,0,0,0; a1 = LEFT\r\n\r\n\
        5x5:2:apart;2,0,0,0,0;1,1,0,0,0;F1=water\n\
        5x5:2:apart;2,0,0,0,0;1,0,1,0,0;";
    let output = lighthouse("solve", input.as_bytes());
    let expected = [
        json!({"answers": 1, "ships": ["A1", "B1"], "grade": "easy"}),
        json!({"error": "the given at F1 is off the grid"}),
        json!({"answers": 0, "ships": [], "grade": null}),
    ];
    assert_eq!(printed(&output), expected);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 3: the given at F1"));
}
