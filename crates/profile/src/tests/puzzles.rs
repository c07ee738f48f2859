//! Work on puzzles, the streak that they share with the daily hunt, and par.

use battleship_core::Square;
use battleship_puzzles::Collection;

use super::*;
use crate::{
    formats::stored::{decode, encode},
    input::pencil::{Kit, Pencil, Tool, Trial},
    progress::{
        achievements::{Achievements, Medal},
        daily::{Dailies, stars_against_par},
        puzzles::{PuzzleProgress, Puzzles, Step, Which},
        streak::Streak,
    },
    store::{profile::Profile, retention},
};

fn day(day: u8) -> Date {
    date(&format!("2027-01-{day:02}"))
}

fn solved(failures: u16, is_late: bool) -> PuzzleProgress {
    PuzzleProgress { failures, is_late, is_solved: true, ..PuzzleProgress::default() }
}

fn hunt(of: u8, opened: u8) -> Session {
    finished(Session::daily_opened_on(day(opened), Daily { date: day(of), mode: Mode::Planes }))
}

fn with_hunts(saves: Vec<Session>) -> Profile {
    let mut profile = Profile { saves, ..Profile::default() };
    profile.settle(0, Id(1));
    profile
}

fn any_puzzles() -> impl Strategy<Value = Puzzles> {
    let square = || (0..3u8).prop_map(|column| Square::new(column, 0).unwrap());
    let squares = || prop::collection::vec(square(), 0..3);
    let progress = || {
        (0..3u16, squares(), any::<[bool; 2]>(), squares()).prop_map(
            |(failures, squares, [is_solved, is_late], ruled_out)| {
                let trials =
                    vec![Trial { unit: 4, at: "A1 up".parse().unwrap() }; ruled_out.len() / 2];
                let pencil = Pencil { ruled_out, trials, ..Pencil::default() };
                PuzzleProgress { failures, squares, is_solved, is_late, pencil }
            },
        )
    };
    let step = (0..2u32, 5..8u32).prop_map(|(number, rung)| Step { number, rung });
    (prop::collection::vec((1..4u8, progress()), 0..4), (step, progress())).prop_map(
        |(days, practice)| {
            let (best_rung, which) = (practice.0.rung, Which::Practice(practice.0));
            let mut puzzles = Puzzles { days: Vec::new(), practice: practice.clone(), best_rung };
            puzzles.set(which, practice.1);
            days.into_iter()
                .for_each(|(date, progress)| puzzles.set(Which::Day(day(date)), progress));
            puzzles
        },
    )
}

fn merged(mut ours: Puzzles, theirs: &Puzzles) -> Puzzles {
    ours.merge(theirs.clone());
    ours
}

#[test]
fn a_puzzle_or_a_hunt_keeps_the_streak() {
    let mut profile = with_hunts(vec![hunt(2, 2), hunt(6, 6)]);
    for date in [1, 3, 5, 7] {
        profile.puzzles.set(Which::Day(day(date)), solved(5, false));
    }
    profile
        .puzzles
        .set(Which::Day(day(8)), PuzzleProgress { failures: 2, ..PuzzleProgress::default() });
    let Profile { dailies, puzzles, .. } = decode(&encode(&profile)).unwrap();
    let streak = Streak::of(&dailies, &puzzles);
    assert_eq!([3, 4, 7].map(|last| streak.run_ending(day(last))), [3, 0, 3]);
    assert_eq!([8, 9].map(|today| streak.days(day(today))), [3, 0]);
}

/// From Monday the 4th: `x` was solved on its day, `l` later, and `.` never.
fn streak_of(days: &str) -> Streak {
    let mut puzzles = Puzzles::default();
    for (date, letter) in (4..).zip(days.chars()).filter(|&(_, letter)| letter != '.') {
        puzzles.set(Which::Day(day(date)), solved(0, letter == 'l'));
    }
    Streak::of(&Dailies::default(), &puzzles)
}

#[test]
fn one_missed_day_a_week_can_be_made_up() {
    for (days, run) in
        [("xx.xx", 2), ("xxlxx", 5), ("xlxlx", 3), ("xllx", 1), ("xxxxxlxxlx", 10), ("lx", 1)]
    {
        assert_eq!(streak_of(days).days(day(3 + days.len() as u8)), run, "{days}");
    }
    for (days, missed) in [("xx.", Some(6)), ("x.xx", Some(5)), ("xlx.", None), ("x..", None)] {
        let today = day(4 + days.len() as u8);
        assert_eq!(streak_of(days).day_to_make_up(today), missed.map(day), "{days}");
    }
}

#[test]
fn a_day_opens_once_it_has_begun_anywhere() {
    let ten_in_greenwich_on_the_first = 1_798_797_600;
    assert_eq!(Date::latest_begun(ten_in_greenwich_on_the_first - 1), day(1));
    assert_eq!(Date::latest_begun(ten_in_greenwich_on_the_first), day(2));
}

#[test]
fn a_save_keeps_whether_its_hunt_was_late() {
    for opened in [4, 5] {
        let profile = with_hunts(vec![hunt(4, opened)]);
        assert_eq!(decode(&encode(&profile.saves[0])).as_ref(), Ok(&profile.saves[0]));
    }
}

#[test]
fn the_save_of_an_old_hunt_lasts_until_another_game_ends() {
    let mut profile = with_hunts(vec![hunt(1, 20)]);
    let spent = |profile: &Profile| {
        let saves = retention::spent(&profile.saves, day(20), &profile.record, &profile.races);
        saves.into_iter().map(Session::slot).collect::<Vec<_>>()
    };
    assert_eq!(spent(&profile), []);
    profile.saves.push(hunt(20, 20));
    profile.settle(1, Id(1));
    assert_eq!(spent(&profile), [profile.saves[0].slot()]);
}

#[test]
fn a_week_of_puzzles_earns_the_medal() {
    let mut achievements = Achievements::default();
    achievements.read_streak(6, 0);
    assert!(achievements.is_empty());
    achievements.read_streak(7, 0);
    assert!(achievements.has(Medal::FullWeek));
}

#[test]
fn stars_count_the_tries_at_a_puzzle_and_the_shots_of_a_hunt() {
    assert_eq!([0, 1, 2, 9].map(|failures| solved(failures, false).stars()), [3, 2, 1, 1]);
    assert_eq!(PuzzleProgress::default().stars(), 0);
    assert_eq!(
        [34, 35, 36, 44, 45, 98].map(|shots| stars_against_par(shots, 35)),
        [3, 3, 2, 2, 1, 1]
    );
}

#[test]
fn practice_grows_harder_with_success_and_easier_with_failure() {
    let mut puzzles = Puzzles::default();
    puzzles.practise_on();
    assert_eq!(puzzles, Puzzles::default());
    let grades = [2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 4].map(|failures| {
        puzzles.set(puzzles.practice(), solved(failures, false));
        puzzles.practise_on();
        (puzzles.level(), puzzles.practice().grade().index())
    });
    assert_eq!(grades.map(|it| it.0), [1, 2, 3, 2, 3, 4, 5, 6, 7, 8, 7]);
    assert_eq!(grades.map(|it| it.1), [0, 1, 2, 1, 2, 3, 4, 5, 6, 6, 6]);
    assert_eq!(puzzles.best_level(), 8);
}

#[test]
fn a_merge_keeps_the_better_solution_and_forgets_no_failure() {
    let with = |progress| Puzzles { days: vec![(day(1), progress)], ..Puzzles::default() };
    let failed = |failures| PuzzleProgress { failures, ..PuzzleProgress::default() };
    assert_eq!(merged(with(solved(2, false)), &with(solved(0, true))), with(solved(0, false)));
    assert_eq!(merged(with(failed(3)), &with(solved(1, false))), with(solved(1, false)));
    assert_eq!(merged(with(failed(0)), &with(failed(2))), with(failed(2)));
}

#[test]
fn each_ship_afloat_can_be_tried_and_none_fits_over_a_wreck() {
    let sunday = Which::Day(day(3)).puzzle(Collection::shipped());
    let (kit, mut pencil) = (Kit::for_puzzle(&sunday), Pencil::default());
    let wreck = kit.wrecks[0].1.head;
    for _ in 0..3 {
        pencil.tap(&kit, Tool::NewTrial, wreck);
    }
    let laid: Vec<_> = pencil.trials.iter().map(|trial| trial.unit).collect();
    assert_eq!(laid, [kit.units[1], kit.units[0]]);
    pencil.erase(Tool::MoveTrial);
    assert!(pencil.clashes(0, &kit, &sunday.position()).contains(&wreck));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn puzzles_survive_an_export(puzzles in any_puzzles()) {
        let profile = Profile { puzzles, ..Profile::default() };
        prop_assert_eq!(decode(&encode(&profile)), Ok(profile));
    }

    #[test]
    fn puzzles_merge_in_any_order(one in any_puzzles(), two in any_puzzles(), three in any_puzzles()) {
        let both = merged(one.clone(), &two);
        prop_assert_eq!(&both, &merged(two.clone(), &one));
        prop_assert_eq!(&both, &merged(both.clone(), &one));
        prop_assert_eq!(merged(both, &three), merged(merged(three, &two), &one));
    }
}
