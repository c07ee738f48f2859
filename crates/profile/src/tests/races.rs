//! A friend's win, played again as a race.

use battleship_voyage::Mission;

use super::*;
use crate::{
    formats::{
        export,
        link::Link,
        stored::{decode, encode},
    },
    game::{
        duel::could_spoil,
        race::{Race, RaceResult},
        standings::Mood,
    },
    progress::player_record::PlayerRecord,
};

pub fn race_after(won: &Session, given: usize, weapons: &[Weapon]) -> Race {
    let (game, winner) = (won.game().unwrap(), won.settled_winner().unwrap());
    let known = game.battle().knowledge(winner).unwrap();
    Race::of(game.fleet(!winner).unwrap(), known, given, weapons).unwrap().signed(Name::new("Ann"))
}

fn result_of(race: &Session) -> RaceResult {
    race.race_result().unwrap()
}

#[test]
fn the_ghost_keeps_pace_and_fewer_shots_win() {
    let won = scripted(1, CLASSIC, Level::Easy, &format!("..{}", hits(17)), &hits(0));
    let race = Session::race(Id(2), race_after(&won, 0, &[])).unwrap();
    let fleet = won.game().unwrap().fleet(Side::Two).unwrap();
    let water = || fleet.setup().grid().squares().filter(|&it| fleet.unit_at(it).is_none());
    for (misses, winner) in [(1, Some(Side::One)), (2, None), (3, Some(Side::Two))] {
        let mut race = race.clone();
        for (fired, square) in (1..).zip(water().take(misses).chain(fleet.squares())) {
            assert!(race.apply(Action::Play(Side::One, Move::shot(square))));
            let known = race.battle().unwrap().knowledge(Side::One).unwrap();
            assert_eq!(race.info().ghost.unwrap().hits(known)[Side::Two], fired.clamp(2, 19) - 2);
        }
        assert_eq!(result_of(&race).winner(), winner);
        assert_eq!(result_of(&race).mood(Side::One) == Mood::Glad, winner == Some(Side::One));
    }
    assert_eq!(result_of(&given_up(race)).winner(), Some(Side::Two));
}

#[test]
fn a_race_starts_from_the_given_shots_and_has_only_its_own_weapons() {
    let script = format!("...{}", hits(17));
    let won = scripted(1, "arsenal".parse().unwrap(), Level::Easy, &script, &hits(0));
    let mut race = Session::race(Id(2), race_after(&won, 3, &[Weapon::Sonar])).unwrap();
    assert_eq!(race.info().ghost.unwrap().turns(), 17);
    let centre = "E5".parse().unwrap();
    assert!(!race.apply(Action::Play(Side::One, Move::Bomb(centre))));
    assert!(race.apply(Action::Play(Side::One, Move::Sonar(centre))));
}

#[test]
fn the_game_behind_an_unfinished_race_asks_before_it_is_shown() {
    let won = scripted(1, CLASSIC, Level::Easy, &hits(17), &hits(0));
    let race = Session::race(Id(2), race_after(&won, 0, &[])).unwrap();
    let spoils = |race| could_spoil(&won.finished().unwrap(), &[race], &PlayerRecord::default());
    assert!(spoils(race.clone()) && !spoils(given_up(race)));
}

#[test]
fn the_frozen_race_still_opens() {
    let golden: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/race-v3.json")).unwrap();
    let open = |kind: &str| Link::find(golden[kind].as_str().unwrap()).unwrap();
    let Link::Race(id, race) = open("race") else { panic!("not a race") };
    let saves = export::read(golden["export"].as_str().unwrap()).unwrap().saves;
    assert_eq!((saves[0].id, saves[0].info().ghost), (id, Some(race.ghost())));
    assert_eq!(
        open("reply"),
        Link::RaceResult(RaceResult { course: None, ..result_of(&saves[0]) })
    );
}

#[test]
fn links_of_version_4_name_their_mission_for_ever() {
    let golden: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/links-v4.json")).unwrap();
    let open = |kind: &str| Link::find(golden[kind].as_str().unwrap()).unwrap();
    let Link::Race(id, race) = open("race") else { panic!("not a race") };
    let ghost = race.ghost();
    assert_eq!((id, race.name.as_str(), race.mission), (Id(77), "Ann", Mission::find("2-3")));
    assert_eq!((ghost.given, ghost.turns(), ghost.weapons), (2, 18, vec![Weapon::Sonar]));

    let names = BySide::new("小波", "Ann").map(Name::new);
    assert_eq!(open("reply"), Link::RaceResult(RaceResult { names, ..race.result(id, Some(16)) }));
    let of_a_battle = race.in_mission(None).result(id, None);
    assert_eq!(open("given_up"), Link::RaceResult(of_a_battle));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn any_win_makes_a_race_that_outlasts_its_link_and_its_save(
        seed: u64, rules in any_rules(), moves in 0..120usize, mission in 0..60usize,
    ) {
        let race = race_after(&finished(admiral(seed, rules, Memory::default())), 0, &Weapon::ALL);
        let race = race.in_mission(Mission::all().nth(mission));
        let link = Link::Race(Id(seed), race.clone());
        prop_assert_eq!(Link::from_payload(&link.to_payload()), Ok(link));
        let session = played(Session::race(Id(seed), race).unwrap(), !seed, moves);
        prop_assert_eq!(decode(&encode(&session)), Ok(session.clone()));
        let reply = Link::RaceResult(result_of(&finished(session)));
        prop_assert_eq!(Link::from_payload(&reply.to_payload()), Ok(reply));
    }
}

#[test]
fn a_race_is_of_the_preset_that_was_won() {
    let german: Rules = "german".parse().unwrap();
    let won = scripted(1, german, Level::Easy, &hits(german.setup().vital_squares()), "");
    let race = Session::race(Id(2), race_after(&won, 0, &[])).unwrap();
    assert_eq!(race.info().kind().rules(), german);
}
