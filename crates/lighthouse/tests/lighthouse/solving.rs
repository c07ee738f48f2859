use battleship_lighthouse::{Budget, Puzzle, TooOpen, Verdict, count, verdict};

use crate::{plain_search, samples::rough_puzzle};

#[test]
fn counts_agree_with_a_plain_search() {
    let mut met = [0; 3];
    for puzzle in (0..240).map(rough_puzzle) {
        let answers = plain_search::answers(&puzzle);
        let counted = count(&puzzle, u64::MAX, Budget::LONG).unwrap();
        assert_eq!(counted.answers, answers.len() as u64, "{puzzle}");
        let ships = counted.fleet.map(|fleet| fleet.squares().collect());
        assert!(ships.map_or(answers.is_empty(), |ships| answers.contains(&ships)), "{puzzle}");
        assert!(counted.grade.is_none() || answers.len() == 1, "{puzzle}");
        let kind = answers.len().min(2);
        let expected = [Verdict::NoAnswer, Verdict::One(counted.grade), Verdict::Several];
        assert_eq!(verdict(&puzzle), expected[kind], "{puzzle}");
        met[kind] += 1;
    }
    assert!(met.iter().all(|&times| times > 15), "{met:?}");
}

#[test]
fn ships_of_one_shape_are_interchangeable_whatever_their_names() {
    let puzzle = "5x9:5,4,3,3,2:apart;5,0,4,0,3,0,3,0,2;5,5,4,2,1;".parse().unwrap();
    assert_eq!(count(&puzzle, 9, Budget::BRIEF).unwrap().answers, 1);
}

#[test]
fn counting_stops_at_the_most_asked_for_or_when_its_budget_is_spent() {
    let hidden = ["?"; 12].join(",");
    let text = format!("12x12:5,4,4,3,3,3,2,2,2,1,1,1:apart;{hidden};{hidden};");
    let puzzle: Puzzle = text.parse().unwrap();
    assert_eq!(verdict(&puzzle), Verdict::Several);
    assert_eq!(count(&puzzle, 1000, Budget::BRIEF).unwrap().answers, 1000);
    assert_eq!(count(&puzzle, u64::MAX, Budget::BRIEF), Err(TooOpen));
}

#[test]
fn a_given_that_points_off_the_grid_has_no_answer() {
    for given in ["A1=right", "A1=bottom", "A1=middle", "L12=left", "L12=top"] {
        let hidden = ["?"; 12].join(",");
        let puzzle = format!("12x12:3,2:apart;{hidden};{hidden};{given}").parse().unwrap();
        assert_eq!(verdict(&puzzle), Verdict::NoAnswer, "{given}");
    }
}
