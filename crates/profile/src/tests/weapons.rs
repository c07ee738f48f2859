//! Weapons, islands, bent ships and named hits, in the parts of the client that have rules of their own.

use battleship_core::{Knowledge, Report, Weapon};
use battleship_engine::Engine;

use super::*;
use crate::{
    formats::{
        export,
        link::Link,
        stored::{decode, encode},
    },
    game::{
        deployment::{Deployment, Refusal, Step},
        rules_sheet::RulesSheet,
    },
    input::weapon_aim::moves_at,
    progress::player_record::Entry,
    store::profile::Profile,
    study::{
        review::Analysis,
        solver::{Edit, History, Worksheet},
    },
};

const ARMED: &str = "8x8:U,T,2:islands=C3,D3:named:armed";

fn armed() -> Rules {
    ARMED.parse().unwrap()
}

#[test]
fn a_torpedo_comes_from_the_nearest_edge_that_it_can_reach_the_square_from() {
    let knowledge = Knowledge::blank(armed().setup());
    let first =
        |at: &str| moves_at(&knowledge, Weapon::Torpedo, at.parse().unwrap())[0].to_string();
    assert_eq!(first("B6"), "torpedo A6 right");
    assert_eq!(first("F8"), "torpedo F8 up");
    // The islands bar the way from the top.
    assert_eq!(first("D4"), "torpedo A4 right");
    assert_eq!(first("E3"), "torpedo E1 down");
}

#[test]
fn each_weapon_can_be_aimed() {
    for weapon in Weapon::ALL {
        let moves = moves_at(&Knowledge::blank(armed().setup()), weapon, "E5".parse().unwrap());
        assert_eq!(moves[0].weapon(), Some(weapon));
    }
}

#[test]
fn a_weapon_cannot_be_aimed_where_it_would_do_nothing() {
    let setup: Setup = "7x7:2:islands=A1,A2,B1,B2:armed".parse().unwrap();
    for weapon in [Weapon::Bomb, Weapon::Sonar] {
        assert_eq!(moves_at(&Knowledge::blank(setup), weapon, "A1".parse().unwrap()), []);
    }
}

#[test]
fn bent_ships_are_typed_by_heading_and_kept_off_islands() {
    let (setup, mut deployment) = (armed().setup(), Deployment::cleared(armed().setup()));
    let mut place = |text| deployment.place_typed(setup.grid().parse_command(text).unwrap());
    assert_eq!(place("C2 up"), Step::Refused(Refusal::Island("C3".parse().unwrap())));
    for (unit, text) in [(2, "A8 B8"), (0, "A5 up"), (1, "G1 up")] {
        assert!(matches!(place(text), Step::Placed(placed, _) if placed == unit), "{text}");
    }
}

#[test]
fn the_sheet_holds_every_option_and_keeps_islands_that_the_grid_cuts_off() {
    let mut sheet = RulesSheet::of(armed()).unwrap();
    sheet.set_island("H8".parse().unwrap(), true);
    let smaller = RulesSheet { width: 7, ..sheet };
    assert_eq!(smaller.rules().unwrap().setup().islands(), armed().setup().islands());
    assert_eq!(sheet.rules().unwrap().setup().islands().len(), 3);
}

#[test]
fn review_judges_every_move_and_counts_its_luck() {
    let session = finished(admiral(3, armed(), Memory::default()));
    let mut analysis = Analysis::of(session.battle().unwrap(), Side::One).unwrap();
    let mut engine = Engine::new();
    while let Some(step) = analysis.first_unjudged() {
        analysis.take_reply(step, &engine.answer(&analysis.question(step).unwrap()));
        assert!(analysis.judgements[step].is_some(), "{}", analysis.steps[step]);
    }
    assert!(analysis.steps.iter().any(|it| it.action.weapon().is_some()));
    assert_eq!(analysis.luck().len(), analysis.steps.len());
    assert_eq!(usize::from(Entry::of(&session, 0).unwrap().shots), analysis.knowledge.turns());
}

#[test]
fn the_solver_takes_weapons_and_keeps_them_loaded() {
    let (mut sheet, mut history) =
        (Worksheet { setup: armed().setup(), positions: Vec::new() }, History::default());
    for text in ["A1 miss", "A2 miss", "A3 miss", "torpedo A5 right: A5 miss, B5 hit carrier"] {
        history.edit(&mut sheet, &Edit::Insert(usize::MAX, text.parse().unwrap()));
    }
    let whole = sheet.knowledge();
    assert_eq!(whole.moves().len(), 4);
    assert_eq!(sheet.apply(&Edit::Erase("A2".parse().unwrap())), None);

    let corrected: Report = "B5 hit destroyer".parse().unwrap();
    history.edit(&mut sheet, &Edit::Enter(corrected));
    assert_eq!(sheet.knowledge().reports().last(), Some(&corrected));
    history.edit(&mut sheet, &Edit::Clear);
    let mut history: History = decode(&encode(&history)).unwrap();
    (0..2).for_each(|_| history.undo(&mut sheet));
    assert_eq!(decode::<Worksheet>(&encode(&sheet)).unwrap().knowledge(), whole);
}

#[test]
fn even_an_empty_document_is_written_in_the_current_version() {
    let written = json(&encode(&Profile::default()));
    assert_eq!(written["version"], 4);
    for (part, version) in [("record", 4), ("settings", 4), ("dailies", 3), ("voyage", 2)] {
        assert_eq!(written[part]["version"], version, "{part}");
    }
}

#[test]
fn the_frozen_samples_of_version_3_still_open() {
    let profile = export::read(include_str!("../../../../tests/fixtures/export-v3.json")).unwrap();
    let replayed: Vec<_> = profile.record.games().iter().map(|it| it.finished().unwrap()).collect();
    assert!(replayed.iter().any(|it| it.kind().to_string() == "arsenal"));
    assert!(
        profile
            .saves
            .iter()
            .any(|save| save.live().is_some_and(|it| it.avatar(Side::Two).is_some()))
    );
    assert!(profile.solver.knowledge().soundings().len() == 1 && profile.settings.knows_weapons);

    let links: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/links-v3.json")).unwrap();
    let open = |kind: &str| Link::find(links[kind].as_str().unwrap()).unwrap();
    assert!(matches!(open("invite"), Link::Live(invite) if invite.rules().is_armed()));
    assert!(matches!(open("challenge"), Link::Challenge { rules, .. } if rules == armed()));
    assert!(
        matches!(open("game"), Link::Game(game) if replayed.iter().any(|it| it.game() == game.game()))
    );
}
