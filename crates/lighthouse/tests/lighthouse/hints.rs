use std::{collections::HashSet, mem};

use battleship_lighthouse::{
    Axis, Conflict, Deal, Grade, Hint, Line, Mark, NoHint, Reason, Reply, Request, Rule, Sheet,
    Size, Tally, Twist, Verdict, hint,
};

use crate::{
    plain_search::{self, Answer},
    samples::{deals, partly_marked, rough_puzzle, square, squares},
};

fn agrees(sheet: &Sheet, answer: &Answer) -> bool {
    let wrong = |square| if answer.contains(&square) { Mark::Water } else { Mark::Ship };
    sheet.puzzle().setup().grid().squares().all(|square| sheet.mark_at(square) != wrong(square))
}

/// Takes hints to the end. Each must be new, and true of every answer that the marks allow.
fn follow_hints(mut sheet: Sheet, answers: &[Answer]) -> Vec<Hint> {
    let mut taken = Vec::new();
    while !sheet.is_solved() {
        let hint = hint(&sheet).unwrap();
        let mut settled = hint.ships.iter().chain(&hint.water);
        assert!(settled.all(|&it| sheet.mark_at(it) == Mark::Unknown), "{sheet} {hint:?}");
        assert!(!hint.clues.lines.is_empty() || !hint.clues.squares.is_empty(), "{hint:?}");
        let allowed = |sheet: &Sheet| answers.iter().filter(|it| agrees(sheet, it)).count();
        let before = allowed(&sheet);
        assert!(sheet.take_hint(&hint));
        let kept = if hint.reason == Reason::Chosen { 1 } else { before };
        assert!(allowed(&sheet) >= kept, "{sheet} {hint:?}");
        taken.push(hint);
    }
    assert!(answers.contains(&sheet.fleet().unwrap().squares().collect()));
    assert_eq!(hint(&sheet), Err(NoHint::Solved));
    taken
}

#[test]
fn hints_alone_finish_a_deal_within_its_grade_from_any_correct_marks() {
    for deal in deals(Size::Small, 6).chain(deals(Size::Medium, 1)) {
        let puzzle = deal.puzzle();
        let answers = plain_search::answers(&puzzle);
        let hardest = |sheet| {
            let hints = follow_hints(sheet, &answers);
            hints.iter().map(|hint| hint.reason.grade().expect("a deduction")).max()
        };
        assert_eq!(hardest(Sheet::new(puzzle.clone())), Some(deal.grade), "{puzzle}");
        for seed in 0..3 {
            let sheet = partly_marked(&puzzle, &answers[0], 3 * deal.seed + seed);
            assert!(hardest(sheet) <= Some(deal.grade), "{puzzle}");
        }
    }
}

#[test]
fn no_hint_is_false_in_a_puzzle_with_any_number_of_answers() {
    let (mut rules, mut chosen) = (HashSet::new(), 0);
    for seed in 1000..1200 {
        let puzzle = rough_puzzle(seed);
        let answers = plain_search::answers(&puzzle);
        let Some(answer) = answers.last() else {
            assert_eq!(hint(&Sheet::new(puzzle)), Err(NoHint::NoAnswer));
            continue;
        };
        for hint in follow_hints(partly_marked(&puzzle, answer, seed), &answers) {
            match hint.reason {
                Reason::Rule(rule) => drop(rules.insert(mem::discriminant(&rule))),
                reason => chosen += usize::from(reason == Reason::Chosen),
            }
        }
    }
    assert_eq!(rules.len(), 14, "every rule is tried");
    assert!(chosen > 0);
}

#[test]
fn a_wrong_mark_comes_first_and_only_when_no_answer_allows_the_marks() {
    let mut wrong = 0;
    for seed in 2000..2080 {
        let puzzle = rough_puzzle(seed);
        let answers = plain_search::answers(&puzzle);
        let Some(answer) = answers.last() else { continue };
        let mut sheet = partly_marked(&puzzle, answer, seed);
        for square in puzzle.setup().grid().squares().skip(seed as usize % 17).step_by(17) {
            sheet.cycle(square);
        }
        while !answers.iter().any(|answer| agrees(&sheet, answer)) {
            let hint = hint(&sheet).unwrap();
            assert_eq!((&hint.reason, hint.clues.squares.len()), (&Reason::WrongMark, 1));
            assert_ne!(sheet.mark_at(hint.clues.squares[0]), Mark::Unknown);
            assert!(sheet.take_hint(&hint));
            wrong += 1;
        }
        assert_ne!(hint(&sheet).map(|hint| hint.reason), Ok(Reason::WrongMark), "{sheet}");
    }
    assert!(wrong > 20);
}

#[test]
fn a_hint_starts_from_the_marks_and_lights_its_clues() {
    let mut sheet: Sheet = "5x5:3,1:apart;3,0,0,0,1;1,1,1,0,1;|~A2B2C2D2E2 ~A3B3".parse().unwrap();
    let first = hint(&sheet).unwrap();
    assert_eq!(first.reason, Reason::Rule(Rule::LineFull(Line::Row(2))));
    assert_eq!((first.clues.lines, first.water), (vec![Line::Row(2)], squares("C3 D3 E3")));
    sheet.mark(&[square("A5")], Mark::Ship);
    let second = hint(&sheet).unwrap();
    assert_eq!((second.reason, second.water), (Reason::WrongMark, squares("A5")));
}

#[test]
fn hidden_totals_hold_what_the_others_leave() {
    let sheet = "5x5:1,1:apart;?,?,1,0,1;?,?,?,?,?;|~A4B4C4D4E4".parse().unwrap();
    let hint = hint(&sheet).unwrap();
    assert_eq!(hint.reason, Reason::Rule(Rule::HiddenTotals(Axis::Rows)));
    assert_eq!((hint.clues.lines, hint.water.len()), (vec![Line::Row(0), Line::Row(1)], 10));
}

#[test]
fn a_supposition_can_be_played_out_on_the_sheet_to_its_conflict() {
    let mut shown = 0;
    for deal in deals(Size::Small, 6).filter(|deal| deal.grade == Grade::Hard) {
        let mut sheet = Sheet::new(deal.puzzle());
        while let Ok(hint) = hint(&sheet) {
            if let Reason::Supposing(supposition) = &hint.reason {
                let mut trial = sheet.clone();
                assert!(trial.mark(&[supposition.square], supposition.mark));
                assert!(supposition.steps.iter().all(|step| trial.take_hint(step)));
                match supposition.conflict {
                    Conflict::TooMany(line) => assert_eq!(trial.tally(line), Tally::Exceeded),
                    Conflict::TooFew(line) => assert_eq!(trial.tally(line), Tally::Starved),
                    Conflict::Touching(square) => assert!(trial.touching().contains(&square)),
                    _ => assert_ne!(supposition.clues, Default::default()),
                }
                shown += 1;
            }
            sheet.take_hint(&hint);
        }
    }
    assert!(shown >= 18);
}

#[test]
fn requests_and_replies_travel_as_text() {
    let ask = |request: Request| {
        let text = serde_json_wasm::to_string(&request).unwrap();
        assert_eq!(serde_json_wasm::from_str::<Request>(&text).unwrap(), request);
        let reply = request.answer();
        let text = serde_json_wasm::to_string(&reply).unwrap();
        assert_eq!(serde_json_wasm::from_str::<Reply>(&text).unwrap(), reply);
        reply
    };
    let deal =
        Deal { size: Size::Medium, grade: Grade::Hard, twist: Twist::Islands, seed: u64::MAX };
    let Reply::Dealt(puzzle) = ask(Request::Deal(deal)) else { panic!("a deal is dealt") };
    let verdict = Verdict::One(Some(Grade::Hard));
    assert_eq!(ask(Request::Check(puzzle.clone())), Reply::Verdict(verdict));
    let mut sheet = Sheet::new(puzzle);
    while let Reply::Hint(hint) = ask(Request::Hint(sheet.clone())) {
        sheet.take_hint(&hint);
    }
    assert!(sheet.is_solved());
}
