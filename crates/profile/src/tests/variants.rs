//! Choosing among games, and what the newer ones ask of the model.

use battleship_core::{Class, SetupError, TurnRule};
use battleship_engine::{Engine, Request};

use super::*;
use crate::{
    formats::stored::{decode, encode},
    game::{
        deployment::{Deployment, Refusal, Step},
        rules_sheet::RulesSheet,
    },
    settings::Settings,
    study::review::Analysis,
};

fn games(ids: &str) -> Vec<GameKind> {
    ids.split(' ').map(|id| id.parse().unwrap()).collect()
}

#[test]
fn home_shows_the_latest_games_in_places_that_stay_put() {
    let (usual, mut settings) = (games("classic planes 1986"), Settings::default());
    for (chosen, cards) in [
        ("1986", "classic planes 1986"),
        ("planes-10", "classic planes-10 1986"),
        ("salvo", "planes-10 1986 salvo"),
        ("1986", "planes-10 1986 salvo"),
        ("6x6:3", "1986 salvo 6x6:3"),
        ("6x6:2", "1986 salvo 6x6:2"),
    ] {
        settings.choose(chosen.parse().unwrap());
        assert_eq!(settings.cards(&usual), games(cards), "{chosen}");
    }
}

#[test]
fn seas_of_ones_own_outlast_other_choices_and_are_merged() {
    let after = |choices| {
        let mut settings = Settings::default();
        games(choices).into_iter().for_each(|game| settings.choose(game));
        decode::<Settings>(&encode(&settings)).unwrap()
    };
    let mut here = after("6x6:2 6x6:3 quick salvo german");
    assert_eq!(here.own_seas(), games("6x6:3 6x6:2"));
    here.merge(after("7x7:2 6x6:3"));
    assert_eq!(here.own_seas(), games("6x6:3 6x6:2 7x7:2"));
    here.remove_sea("6x6:3".parse().unwrap());
    assert_eq!(here.own_seas(), games("6x6:2 7x7:2"));
}

#[test]
fn an_outline_changes_plane_mode_and_not_the_choice_of_game() {
    let (usual, mut settings) = (games("classic planes 1986"), Settings::default());
    settings.choose(Mode::Retro.into());
    settings.set_outline(Mode::Planes10.into());
    assert_eq!(settings.games, games("1986"));
    assert_eq!(settings.cards(&usual), games("classic planes-10 1986"));
}

#[test]
fn the_sheet_gives_rules_or_their_fault() {
    let sheet = RulesSheet::default();
    assert_eq!(sheet.rules().unwrap().to_string(), "8x8:4,3,3,2,1");
    for (altered, fault) in [
        (RulesSheet { width: 13, ..sheet }, SetupError::GridSize),
        (RulesSheet { ships: [0; 5], ..sheet }, SetupError::ShipCount),
        (RulesSheet { ships: [255; 5], ..sheet }, SetupError::ShipCount),
        (RulesSheet { ships: [6, 0, 0, 0, 0], may_touch: false, ..sheet }, SetupError::DoesNotFit),
        (
            RulesSheet { announces_sinkings: false, turn: TurnRule::Salvo, ..sheet },
            SetupError::SilentSalvo,
        ),
    ] {
        assert_eq!(altered.rules(), Err(fault));
    }
    for rules in GameKind::presets().map(GameKind::rules) {
        let is_ships = !rules.setup().has_planes() && rules != Rules::new(Mode::Retro);
        assert_eq!(RulesSheet::of(rules).map(RulesSheet::rules), is_ships.then_some(Ok(rules)));
    }
}

#[test]
fn a_ship_claims_its_ring_and_a_refusal_names_it() {
    let mut deployment = Deployment::cleared("7x7:4,3:apart".parse().unwrap());
    deployment.tap("A1".parse().unwrap());
    let claimed: Vec<_> = deployment.claimed_water().iter().map(ToString::to_string).collect();
    assert_eq!(claimed, ["E1", "A2", "B2", "C2", "D2", "E2"]);
    let step = deployment.tap("E2".parse().unwrap());
    assert_eq!(step, Step::Refused(Refusal::TooClose(Class::Battleship)));
}

#[test]
fn turning_a_placed_ship_keeps_the_next_one_in_hand() {
    let mut deployment = Deployment::cleared(CLASSIC.setup());
    deployment.tap("A1".parse().unwrap());
    assert_eq!(deployment.turn(0), Step::Placed(0, "A1 up".parse().unwrap()));
    assert_eq!(deployment.hand().map(|hand| hand.unit), Some(1));
}

#[test]
fn a_volley_is_judged_by_what_was_known_before_all_of_it() {
    let session = played(admiral(1, "salvo".parse().unwrap(), Memory::default()), 1, 4);
    let mut analysis = Analysis::of(session.battle().unwrap(), Side::One).unwrap();
    let question = analysis.question(7).unwrap();
    assert!(
        matches!(&question, Request::JudgeMove(known, battleship_core::Move::Volley(squares)) if known.shots().len() == 5 && squares.len() == 5)
    );
    analysis.take_reply(7, &Engine::new().answer(&question));
    assert_eq!(analysis.judged().map(|(step, _)| step).collect::<Vec<_>>(), [5, 6, 7, 8, 9]);
}

#[test]
fn a_challenge_counts_as_its_preset() {
    for game in GameKind::presets().filter(|game| game.suits_a_duel()) {
        let hunt = finished(Session::challenge(Id(1), game.rules(), Id(2), Name::default()));
        assert_eq!(hunt.finished().unwrap().kind(), game);
    }
}
