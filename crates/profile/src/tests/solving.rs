use battleship_core::{Hunt, Knowledge, Setup, Shot};
use battleship_engine::{Engine, Request};
use rand::seq::SliceRandom;

use super::*;
use crate::{
    formats::stored::{Document, Unreadable, decode, encode},
    study::solver::{Edit, Finding, History, Worksheet, sinkings_last},
};

fn shots(text: &str) -> Vec<Shot> {
    text.split_terminator(',').map(|shot| shot.parse().unwrap()).collect()
}

fn find(setup: Setup, shots: &[Shot]) -> Finding {
    let (entered, mut engine) = (Knowledge::with_shots(setup, shots).unwrap(), Engine::new());
    let [reply, reordered] = [entered.clone(), sinkings_last(&entered)]
        .map(|knowledge| engine.answer(&Request::Advise(knowledge)));
    Finding::of(&entered, reply, Some(reordered)).unwrap()
}

fn classic(text: &str) -> Finding {
    find(CLASSIC.setup(), &shots(text))
}

/// A sheet and its history, reloaded from their stored form before every step.
#[derive(Default)]
struct Solver {
    sheet: Worksheet,
    history: History,
}

impl Solver {
    fn step(&mut self, step: impl FnOnce(&mut History, &mut Worksheet)) -> Vec<Shot> {
        fn reloaded<T: Document>(document: &T) -> T {
            decode(&encode(document)).unwrap()
        }
        (self.sheet, self.history) = (reloaded(&self.sheet), reloaded(&self.history));
        step(&mut self.history, &mut self.sheet);
        self.sheet.knowledge().shots().to_vec()
    }

    fn edit(&mut self, edit: &Edit) -> Vec<Shot> {
        self.step(|history, sheet| history.edit(sheet, edit))
    }

    fn enter(mut self, text: &str) -> Self {
        shots(text).into_iter().for_each(|shot| _ = self.edit(&Edit::Enter(shot.into())));
        self
    }
}

#[test]
fn a_forgotten_hit_is_read_before_its_sinking() {
    assert_eq!(classic("C3 hit, E3 sunk cruiser"), Finding::Impossible(1));
    let Finding::Fits(advice) = classic("C3 hit, D3 hit, E3 sunk cruiser") else { panic!() };
    assert_eq!(classic("C3 hit, E3 sunk cruiser, D3 hit"), Finding::FitsReordered(advice));
}

#[test]
fn the_order_given_is_kept_where_it_fits() {
    // Only the order says that the Destroyer lies on A1 and not on C1.
    let entered = "A1 hit, B1 sunk destroyer, C1 hit";
    let Finding::Fits(advice) = classic(entered) else { panic!("it fits") };
    let any_order = classic("A1 hit, C1 hit, B1 sunk destroyer");
    assert!(advice.fleets < any_order.advice().unwrap().fleets);
}

#[test]
fn what_no_order_mends_is_blamed_and_not_what_one_does() {
    let corner = "C3 hit, E3 sunk cruiser, D3 hit, A2 miss, B1 miss, A1 hit, J9 miss";
    assert_eq!(classic(corner), Finding::Impossible(5));
    let twice = "A1 hit, B1 sunk destroyer, J9 miss, A5 hit, B5 sunk destroyer";
    assert_eq!(classic(twice), Finding::Impossible(4));
}

#[test]
fn a_true_game_fits_row_by_row_or_shuffled() {
    let mut reordered = 0;
    for (rules, seed) in ["classic", "quick", "sea-battle", "german"].into_iter().zip(1..) {
        let setup = rules.parse::<GameKind>().unwrap().setup();
        let (mut hunt, rng) =
            (Hunt::new(fleet(setup, seed)), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        while hunt.knowledge().vital_hits() + 2 < setup.vital_squares() {
            hunt.fire(hunt.knowledge().unshot().choose(rng).unwrap()).unwrap();
        }
        let mut copied = hunt.knowledge().shots().to_vec();
        copied.sort_by_key(|shot| setup.grid().index(shot.square));
        for _ in 0..4 {
            let finding = find(setup, &copied);
            let vital = &finding.advice().expect(rules).vital;
            for left in hunt.fleet().squares().filter(|&it| hunt.knowledge().check(it).is_ok()) {
                assert!(vital[setup.grid().index(left)] > 0, "{rules}: {left}");
            }
            reordered += usize::from(matches!(finding, Finding::FitsReordered(_)));
            copied.shuffle(rng);
        }
    }
    assert!(reordered >= 8, "{reordered}");
}

#[test]
fn undo_takes_back_corrections_before_answers() {
    let mut solver = Solver::default().enter("A1 miss, B2 miss, C3 miss, A1 hit, B2 hit");
    assert_eq!(solver.step(History::undo), shots("A1 hit, B2 miss, C3 miss"));
    assert_eq!(solver.step(History::undo), shots("A1 miss, B2 miss, C3 miss"));
    assert_eq!(solver.step(History::redo), shots("A1 hit, B2 miss, C3 miss"));
    let solver = solver.enter("D4 miss");
    assert!(!solver.history.can_redo(&solver.sheet));
}

#[test]
fn answers_that_came_from_elsewhere_are_undone_from_the_last() {
    let mut solver = Solver::default().enter("A1 miss, A1 hit, B2 miss");
    solver.step(History::undo);
    solver.sheet.merge(Solver::default().enter("A1 hit, C3 miss, D4 miss").sheet);
    assert!(solver.history.can_undo(&solver.sheet) && !solver.history.can_redo(&solver.sheet));
    assert_eq!(solver.step(History::undo), shots("A1 hit, C3 miss"));
    assert_eq!(solver.step(History::redo), shots("A1 hit, C3 miss, D4 miss"));
}

#[test]
fn undoing_clear_loses_no_position_that_was_waiting() {
    let mut solver = Solver::default().enter("A1 miss");
    assert!(solver.sheet.merge(Solver::default().enter("B2 hit").sheet));
    let both = solver.sheet.clone();
    assert_eq!(solver.edit(&Edit::Clear), shots("B2 hit"));
    solver.step(History::undo);
    assert_eq!(solver.sheet, both);
}

#[test]
fn a_half_entered_bomb_is_kept_and_undone_one_answer_at_a_time() {
    let mut solver = Solver::default();
    solver.sheet.setup = "arsenal".parse::<GameKind>().unwrap().setup();
    let mut solver = solver.enter("E5 miss, F7 miss, C4 miss");
    let add = |solver: &mut Solver, shot: &str| {
        let (bomb, report) = ("bomb A1".parse().unwrap(), shot.parse().unwrap());
        solver.step(|history, sheet| history.add_report(sheet, bomb, report)).len()
    };
    assert_eq!(["A1 miss", "B1 hit"].map(|shot| add(&mut solver, shot)), [3, 3]);

    let mut count_after = |step: fn(&mut History, &mut Worksheet)| {
        let shots = solver.step(step).len();
        (shots, solver.history.half_entered(&solver.sheet).map(|it| it.reports.len()))
    };
    assert_eq!([(); 3].map(|()| count_after(History::undo)), [(3, Some(1)), (3, None), (2, None)]);
    assert_eq!(
        [(); 3].map(|()| count_after(History::redo)),
        [(3, None), (3, Some(1)), (3, Some(2))]
    );
    assert_eq!(add(&mut solver, "A2 miss"), 6);
    assert_eq!(solver.history.half_entered(&solver.sheet), None);
}

#[test]
fn a_history_with_an_unknown_edit_is_damaged() {
    let stored = r#"{"version":1,"answers":[],"undo":["insert x A1 miss"],"redo":[]}"#;
    assert_eq!(decode::<History>(stored), Err(Unreadable::Damaged));
    assert!(decode::<History>(&stored.replace(" x ", " 0 ")).is_ok());
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let pool = "A1 miss, A1 hit, B1 hit, B1 sunk destroyer, C3 miss, D4 miss, D4 hit, E5 nose";
    let shot = || prop::sample::select(shots(pool));
    prop_oneof![
        6 => shot().prop_map(|shot| Edit::Enter(shot.into())),
        3 => shot().prop_map(|shot| Edit::Erase(shot.square)),
        1 => Just(Edit::Clear),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_and_redo_retrace_every_edit(edits in prop::collection::vec(any_edit(), 0..30)) {
        let mut solver = Solver::default();
        let mut seen = vec![Vec::new()];
        seen.extend(edits.iter().map(|edit| solver.edit(edit)));
        seen.dedup();
        for earlier in seen.iter().rev().skip(1) {
            prop_assert_eq!(&solver.step(History::undo), earlier);
        }
        prop_assert!(!solver.history.can_undo(&solver.sheet));
        for later in &seen[1..] {
            prop_assert_eq!(&solver.step(History::redo), later);
        }
        prop_assert!(!solver.history.can_redo(&solver.sheet));
    }
}
