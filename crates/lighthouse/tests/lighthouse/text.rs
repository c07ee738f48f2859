use battleship_lighthouse::{Puzzle, Sheet};
use rand::RngExt;

use crate::samples::{random, rough_puzzle};

const CLEAN: &str = "6x5:V,1:islands=F1:apart;1,2,?,0,1;2,1,0,?,1,0;A1=top,C2=water,E5=single";

#[test]
fn a_puzzle_reads_back_from_its_text() {
    assert_eq!(CLEAN.parse::<Puzzle>().unwrap().to_string(), CLEAN);
    for puzzle in (0..40).map(rough_puzzle) {
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn case_spaces_and_the_order_of_givens_make_no_difference() {
    let spaced = CLEAN.replace(';', " ; ").replace(',', ",\t").replace('=', " = ") + " \r\n";
    let reordered = CLEAN.replace("A1=top,", "") + ",A1=top,A1=top,";
    for text in [CLEAN.to_uppercase(), CLEAN.to_lowercase(), spaced, reordered] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), CLEAN, "{text}");
    }
    let named: Puzzle = "sea-battle;2,2,2,2,2,2,2,2,2,2;2,2,2,2,2,2,2,2,2,2".parse().unwrap();
    assert!(named.to_string().starts_with("10x10:4,3,3,2,2,2,1,1,1,1:apart;2,"));
}

#[test]
fn an_error_names_its_cause() {
    for (right, wrong, message) in [
        (";A1", ";;A1", "a puzzle is written RULES;ROWS;COLUMNS;GIVENS"),
        ("6x5", "15x15", "each side of the grid must be 5 to 12 squares"),
        (":apart", "", "the rules must be of ships that lie apart"),
        ("1,2,?", "1,two,?", "the total `two` is neither a number of squares nor `?`"),
        ("1,2,?", "1,-2,?", "the total `-2` is neither"),
        ("1,2,?", "1,2", "the grid has 5 rows, but the number of their totals is 4"),
        ("1,2,?", "6,2,?", "the total of row 1 is 6, but it has room for only 5"),
        ("1,2,?", "1,1,0", "the rows come to 3, but the fleet's squares come to 4"),
        ("0,?,1", "1,?,1", "the columns come to 5, but the fleet's squares come to 4"),
        ("C2=water", "C2", "the given `C2` is not a square and what is there"),
        ("C2=water", "C2=whale", "left or right, not `whale`"),
        ("C2", "G2", "the given at G2 is off the grid"),
        ("C2", "z99", "the given at Z99 is off the grid"),
        ("C2", "F1", "the given at F1 is on an island"),
        ("C2", "A1", "A1 has two different givens"),
    ] {
        let error = CLEAN.replace(right, wrong).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn damaged_text_is_refused_or_read_whole() {
    let (mut random, mut read) = (random(1), 0);
    let clean: Vec<_> = format!("{CLEAN}|~B1C1 #A2 .B1#B2").chars().collect();
    let strays: Vec<_> = "0919;,?=|~#. AZé船".chars().collect();
    for _ in 0..3000 {
        let mut text = clean.clone();
        text[random.random_range(0..clean.len())] = strays[random.random_range(0..strays.len())];
        if let Ok(sheet) = String::from_iter(text).parse::<Sheet>() {
            assert_eq!(sheet.to_string().parse(), Ok(sheet));
            read += 1;
        }
    }
    assert!((1..1500).contains(&read));
}
