use std::{collections::BTreeMap, fs, iter};

use battleship_core::{Preset, Weapon};
use battleship_voyage::{Attempt, Goal, Kind, Mission, Sea};

#[test]
fn thirty_missions_follow_one_another() {
    let sailed: Vec<_> = iter::successors(Some(Mission::FIRST), |it| it.next()).collect();
    assert_eq!(sailed, Vec::from_iter(Mission::all()));
    assert_eq!(sailed.len(), Mission::COUNT);
    for (nth, mission) in sailed.into_iter().enumerate() {
        assert_eq!(mission.number(), nth + 1);
        assert_eq!(mission.id(), format!("{}-{}", nth / 6 + 1, nth % 6 + 1));
        assert_eq!(Mission::find(mission.id()), Some(mission));
    }
}

#[test]
fn each_sea_ends_in_its_one_duel_and_all_but_the_first_have_a_lighthouse() {
    for sea in Sea::ALL {
        let count = |kind| sea.missions().iter().filter(|it| it.kind() == kind).count();
        assert_eq!((sea.duel().kind(), count(Kind::Duel)), (Kind::Duel, 1));
        assert_eq!(count(Kind::Lighthouse), usize::from(sea != Sea::Harbour));
        // An ordinary battle has every weapon or none.
        assert!([&[][..], &Weapon::ALL].contains(&sea.duel().weapons()));
    }
    assert_eq!(Mission::FIRST.rules().to_string(), "6x6:3,2");
    assert_eq!(Sea::Deep.duel().rules().preset().map(Preset::id), Some("arsenal"));
}

#[test]
fn each_host_before_the_last_bends_a_different_rule() {
    for (sea, twist) in Sea::ALL.into_iter().zip([":named", ":salvo", ":apart", ":again"]) {
        assert!(sea.duel().rules().to_string().contains(twist), "{sea:?}");
    }
}

#[test]
fn every_try_begins_on_a_small_board_with_a_full_rack() {
    for mission in Mission::all().filter(|it| it.kind() != Kind::Lighthouse) {
        let grid = mission.rules().setup().grid();
        let Some(view) = Attempt::new(mission, 1).map(|it| it.view()) else { continue };
        assert!([grid.width(), grid.height()].iter().all(|side| (6..=8).contains(side)));
        assert_eq!((Some(view.rack.left), view.own_moves), (mission.shells(), 0), "{mission}");
        assert!(view.outcome.is_none());
        if let [_, Goal::Spare(spare), _] = mission.goals() {
            assert!(spare < view.rack.size, "{mission}");
        }
    }
}

#[test]
fn the_missions_that_say_so_start_loaded() {
    let is_loaded = |it: &Attempt| it.view().knowledge.is_loaded();
    let loaded = Mission::all().filter_map(|mission| Attempt::new(mission, 1)).filter(is_loaded);
    assert_eq!(Vec::from_iter(loaded.map(|it| it.mission().id())), ["1-5", "2-2", "3-2"]);
}

#[test]
fn every_mission_has_a_name_and_a_short_briefing_in_every_language() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let sentences: BTreeMap<String, String> = serde_json::from_str(&text).unwrap();
        for mission in Mission::all() {
            assert!(sentences.contains_key(&format!("mission_name.{mission}")), "{mission}");
            let briefing = &sentences[&format!("mission_briefing.{mission}")];
            assert!(briefing.chars().count() <= 85, "{briefing}");
        }
    }
}
