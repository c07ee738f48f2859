//! Two copies of a player's data, made one.

use battleship_core::{Knowledge, Report, Shot};

use super::*;
use crate::{
    formats::stored::{decode, encode},
    game::{against::Against, session::Slot},
    progress::streak::Streak,
    settings::Settings,
    store::{merging::Merged, profile::Profile},
    study::solver::Edit,
};

fn daily(day: u64) -> Session {
    daily_hunt(Daily { date: date(&format!("2027-01-{day:02}")), mode: Mode::Planes })
}

fn game(id: u64) -> Session {
    admiral(id, CLASSIC, Memory::default())
}

/// A browser that has played these in turn, each taking the slot of the last like it.
fn browser(device: u64, sessions: impl IntoIterator<Item = Session>) -> Profile {
    let mut profile = Profile::default();
    for (time, session) in (0..).zip(sessions) {
        if profile.record.entry(session.id).is_some() {
            continue;
        }
        if let Some(finished) = session.finished().filter(|_| session.computer().is_some()) {
            let mut memory = profile.memories.pop().map(|(_, it)| it).unwrap_or_default();
            memory.learn(session.id, &finished);
            profile.memories.push((CLASSIC.setup(), memory));
        }
        profile.saves.retain(|old| old.slot() != session.slot());
        profile.saves.push(session);
        profile.settle(time / 2, Id(device));
    }
    profile
}

fn merged(ours: &Profile, theirs: &Profile) -> (Profile, Merged) {
    // By way of storage, which must keep all that a merge goes by.
    let [mut ours, theirs] =
        [ours, theirs].map(|profile| decode::<Profile>(&encode(profile)).unwrap());
    let report = ours.merge(theirs);
    (ours, report)
}

/// Without what is rightly each browser's own: its name, and which of its games is in front.
fn contents(mut profile: Profile) -> Profile {
    profile.record.device = None;
    profile.saves.sort_by_key(|save| save.id);
    profile
}

/// Few ids and few ways to play them, so that browsers often hold copies of one game.
fn any_browser(device: u64) -> impl Strategy<Value = Profile> {
    let session = (0..3, 1..5u64, 0..2u64, 0..5usize).prop_map(|(kind, id, line, stage)| {
        let session = match kind {
            0 => game(id),
            1 => daily(id),
            _ => Session::challenge(Id(100 + id), CLASSIC, Id(id), Name::default())
                .with_fleet(Side::Two, fleet(CLASSIC.setup(), id)),
        };
        match stage {
            0 => session.dealt(&mut |setup| fleet(setup, line)),
            1 | 2 => played(session, line, stage),
            3 => given_up(played(session, line, 1)),
            _ => played(session, line, usize::MAX),
        }
    });
    prop::collection::vec(session, 0..8).prop_map(move |sessions| browser(device, sessions))
}

#[test]
fn a_game_further_on_beats_an_earlier_copy_of_itself() {
    let [early, late] = [4, 14].map(|shots| browser(shots as u64, [played(game(1), 1, shots)]));
    let (here, report) = merged(&early, &late);
    assert_eq!((here.saves, report.advanced_a_game), (late.saves.clone(), true));
    assert_eq!(merged(&late, &early), (late, Merged::default()));
}

#[test]
fn a_game_finished_elsewhere_is_over_here() {
    let here = browser(1, [played(game(1), 1, 4), played(daily(1), 1, 2)]);
    let mut elsewhere = browser(2, [finished(game(1)), given_up(daily(1))]);
    assert!(merged(&here, &elsewhere).0.saves.iter().all(Session::is_over));
    elsewhere.saves.clear();
    assert_eq!(merged(&here, &elsewhere).0.saves, []);
}

#[test]
fn a_daily_solved_in_one_browser_and_given_up_in_another_counts_once_as_solved() {
    let (solved, abandoned) = (browser(1, [finished(daily(1))]), browser(2, [given_up(daily(1))]));
    let (profile, _) = merged(&abandoned, &solved);
    let totals = |profile: &Profile| profile.record.totals(Mode::Planes.into(), Against::Daily);
    assert_eq!(totals(&profile), totals(&solved));
    assert_eq!(profile.record.games(), solved.record.games());
    let streak = Streak::of(&profile.dailies, &profile.puzzles);
    assert_eq!((streak.days(date("2027-01-01")), profile.saves), (1, solved.saves));
}

#[test]
fn untouched_things_give_way() {
    let mut fresh = browser(1, [game(1).dealt(&mut |setup| fleet(setup, 1))]);
    fresh.solver.setup = Mode::Retro.setup();
    let mut used = browser(2, [played(game(2), 1, 4)]);
    used.solver.apply(&Edit::Enter("A1 miss".parse().unwrap()));
    used.settings = Settings { face_up: true, opponent: Level::Hard, ..Settings::default() };
    assert_eq!(merged(&fresh, &used), (used, Merged::default()));
}

#[test]
fn a_running_score_does_not_give_way_to_an_untouched_fleet() {
    let fresh = browser(1, [game(1).dealt(&mut |setup| fleet(setup, 1))]);
    let series = browser(2, [finished(friends(2, CLASSIC, "Ann"))]);
    assert_eq!(merged(&fresh, &series).0.saves, series.saves);
}

#[test]
fn real_work_on_both_sides_is_kept_and_reported() {
    let shot = |text: &str| text.parse::<Shot>().unwrap();
    let [mut ours, mut theirs] = [1, 2].map(|id| browser(id, [played(game(id), 1, 4)]));
    for (profile, answer, aim_first) in
        [(&mut ours, "A1 miss", true), (&mut theirs, "B2 hit", false)]
    {
        profile.solver.apply(&Edit::Enter(Report::Square(shot(answer))));
        profile.settings.aim_first = Some(aim_first);
    }
    let (mut profile, report) = merged(&ours, &theirs);
    assert!(report.set_a_game_aside && report.set_a_position_aside && report.kept_a_setting);
    assert_eq!(profile.saves, [ours.saves, theirs.saves].concat());
    assert_eq!(profile.solver.knowledge().shots(), [shot("A1 miss")]);
    profile.solver.apply(&Edit::Clear);
    assert_eq!(
        Ok(profile.solver.knowledge()),
        Knowledge::with_shots(CLASSIC.setup(), &[shot("B2 hit")])
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn merging_is_commutative(one in any_browser(1), other in any_browser(2)) {
        prop_assert_eq!(contents(merged(&one, &other).0), contents(merged(&other, &one).0));
    }

    #[test]
    fn merging_is_idempotent(one in any_browser(1), other in any_browser(2)) {
        let (both, _) = merged(&one, &other);
        for again in [&one, &other, &both] {
            prop_assert_eq!(merged(&both, again), (both.clone(), Merged::default()));
        }
    }

    #[test]
    fn merging_loses_no_game_and_counts_each_once(browsers in (any_browser(1), any_browser(2), any_browser(3))) {
        let (one, two, three) = &browsers;
        let (all, _) = merged(&merged(one, two).0, &merged(three, two).0);
        for browser in [one, two, three] {
            prop_assert!(browser.record.games().iter().all(|entry| all.record.entry(entry.id).is_some()));
            let begun = browser.saves.iter().filter(|save| save.slot() == Slot::Current && save.battle().is_some());
            for save in begun {
                prop_assert!(all.record.entry(save.id).is_some() || all.saves.iter().any(|it| it.id == save.id));
            }
        }
        for entry in all.record.games() {
            let alike = all.record.games().iter().filter(|it| (it.kind, it.against) == (entry.kind, entry.against));
            let totals = all.record.totals(entry.kind, entry.against);
            prop_assert_eq!(totals.games as usize, alike.clone().count());
            prop_assert_eq!(totals.wins as usize, alike.filter(|it| it.won).count());
        }
    }
}
