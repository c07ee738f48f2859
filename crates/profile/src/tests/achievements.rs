//! Stars and medals.

use super::*;
use crate::{
    formats::{
        export,
        stored::{decode, encode},
    },
    progress::{
        achievements::{Achievements, Medal, stars_for},
        daily::Dailies,
        player_record::{Entry, PlayerRecord},
    },
    store::profile::Profile,
};

fn honours_of(sessions: impl IntoIterator<Item = Session>) -> Achievements {
    let (mut record, mut achievements) = (PlayerRecord::default(), Achievements::default());
    for session in sessions {
        record.add(Entry::of(&session, 0).unwrap(), Id(1));
        achievements.catch_up(&record, &Dailies::default());
    }
    achievements
}

fn medals(session: Session) -> Vec<Medal> {
    let id = session.id;
    honours_of([session]).earned_by(id).collect()
}

fn hinted(mut session: Session) -> Session {
    session.hinted = true;
    session
}

#[test]
fn stars_are_for_a_win_no_hints_and_a_margin_of_five() {
    let stars = |session: Session| stars_for(&session.finished().unwrap());
    let win = |conceded| scripted(1, CLASSIC, Level::Hard, &hits(17), &hits(conceded));
    assert_eq!(stars(scripted(1, CLASSIC, Level::Hard, &hits(16), &hits(17))), 0);
    assert_eq!(stars(hinted(win(0))), 1);
    assert_eq!(stars(win(13)), 2);
    assert_eq!(stars(win(12)), 3);
}

#[test]
fn each_game_and_level_keeps_its_best_stars() {
    let win = |id, conceded| scripted(id, CLASSIC, Level::Hard, &hits(17), &hits(conceded));
    let achievements = honours_of([win(1, 0), win(2, 16)]);
    assert_eq!(achievements.stars(Mode::Classic.into(), Level::Hard), 3);
    assert_eq!(achievements.stars(Mode::Classic.into(), Level::Easy), 0);
    assert_eq!(achievements.stars(Mode::Retro.into(), Level::Hard), 0);
}

#[test]
fn medals_go_to_the_games_that_earn_them() {
    use Medal::*;
    let game = |level, ours: &str, theirs: &str| scripted(1, CLASSIC, level, ours, theirs);
    let plodding = "..H".repeat(17);
    assert_eq!(
        medals(game(Level::Admiral, &hits(17), &hits(4))),
        [FirstWin, OpeningHit, FiveRunning, Sharpshooter, Untouched, GiantKiller]
    );
    assert_eq!(medals(game(Level::Easy, &plodding, &hits(16))), [FirstWin, Comeback, LastSquare]);
    assert_eq!(medals(game(Level::Easy, &plodding, &hits(5))), [FirstWin]);
    assert_eq!(medals(game(Level::Easy, &plodding, &hits(17))), []);
    assert_eq!(medals(hinted(game(Level::Admiral, &hits(17), &hits(0)))), [FirstWin]);
    let planes = given_up(scripted(1, Rules::new(Mode::Planes), Level::Easy, ".H", ".."));
    assert_eq!(medals(planes), [CleanKill]);
}

#[test]
fn rules_of_ones_own_earn_stars_but_no_medals() {
    let rules = "5x5:1".parse().unwrap();
    let achievements = honours_of([scripted(1, rules, Level::Admiral, "H", "")]);
    assert_eq!(achievements.stars(GameKind::of(rules), Level::Admiral), 3);
    assert!(Medal::ALL.into_iter().all(|medal| !achievements.has(medal)));
}

#[test]
fn honours_outlast_the_record_and_travel_in_an_export() {
    let win = scripted(5000, CLASSIC, Level::Admiral, &hits(17), &hits(0));
    let mut profile = Profile { saves: vec![win], ..Profile::default() };
    profile.settle(0, Id(1));
    let loss = given_up(scripted(0, CLASSIC, Level::Easy, "", ""));
    for id in 0..PlayerRecord::GAMES_KEPT as u64 {
        let entry = Entry { id: Id(id), ..Entry::of(&loss, 1).unwrap() };
        profile.record.add(entry, Id(1));
    }
    assert_eq!(profile.record.entry(Id(5000)), None);

    let mut elsewhere = Profile::default();
    elsewhere.merge(decode(&encode(&Profile { saves: Vec::new(), ..profile })).unwrap());
    assert_eq!(elsewhere.achievements.stars(Mode::Classic.into(), Level::Admiral), 3);
    assert!(elsewhere.achievements.has(Medal::GiantKiller));
}

#[test]
fn games_of_version_1_count() {
    let mut profile =
        export::read(include_str!("../../../../tests/fixtures/export-v1.json")).unwrap();
    assert!(profile.achievements.is_empty());
    profile.settle(0, Id(1));
    let won: Vec<_> = profile.record.levels_beaten().collect();
    assert!(!won.is_empty() && profile.achievements.has(Medal::FirstWin));
    assert!(won.into_iter().all(|(kind, level)| profile.achievements.stars(kind, level) > 0));
}

#[test]
fn a_hint_after_the_last_shot_costs_nothing() {
    let mut won = scripted(1, CLASSIC, Level::Hard, &hits(17), &hits(0));
    assert!(!won.apply(Action::UseHint) && !won.hinted);
}
