//! Loading, aiming and answering the weapons.

use battleship_core::*;

use crate::support::fire;

fn read<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn known(rules: &str, moves: &[&str]) -> Knowledge {
    let moves: Vec<_> = moves.iter().copied().map(read).collect();
    Knowledge::with_moves(read(rules), &moves).unwrap()
}

/// A Cruiser on C3 to E3 and a Destroyer on D4 and D5, with an island at B5.
fn fleet() -> Fleet {
    Fleet::placed(read("7x7:3,2:islands=B5:armed"), &[read("C3 left"), read("D4 up")]).unwrap()
}

/// After those shots, and then three misses.
fn loaded(shots: &[&str]) -> Hunt {
    let mut hunt = Hunt::new(fleet());
    shots.iter().chain(&["G5", "G6", "G7"]).for_each(|at| _ = hunt.fire(read(at)).unwrap());
    hunt
}

fn told(hunt: &mut Hunt, action: &str) -> String {
    let reports = hunt.play(&read(action)).unwrap();
    reports.iter().map(Report::to_string).collect::<Vec<_>>().join(", ")
}

#[test]
fn three_plain_misses_load_one_weapon() {
    let mut hunt = Hunt::new(fleet());
    assert_eq!(hunt.play(&read("bomb A1")), Err(ShotError::NotLoaded));
    for (action, charge) in [
        ("shot A1", 1),
        ("shot C3", 1),
        ("shot A2", 2),
        ("shot A3", 3),
        ("shot A4", 3),
        ("bomb F6", 0),
        ("shot A5", 1),
    ] {
        told(&mut hunt, action);
        assert_eq!(hunt.knowledge().charge(), charge, "{action}");
        assert_eq!(hunt.knowledge().is_loaded(), charge == 3);
    }
    let classic = known("classic", &["A1 miss", "A2 miss", "A3 miss"]);
    assert_eq!(classic.check_move(&read("sonar E5")), Err(ShotError::NotArmed));
    assert_eq!(classic.charge(), 0);
}

#[test]
fn a_bomb_strikes_its_open_squares_in_reading_order() {
    assert_eq!(told(&mut loaded(&["D3"]), "bomb D3"), "D2 miss, C3 hit, E3 sunk cruiser, D4 hit");
    assert_eq!(told(&mut loaded(&[]), "bomb B5"), "B4 miss, A5 miss, C5 miss, B6 miss");
    assert_eq!(told(&mut loaded(&[]), "bomb A1"), "A1 miss, B1 miss, A2 miss");
}

#[test]
fn a_torpedo_runs_until_a_hit_or_an_island() {
    assert_eq!(told(&mut loaded(&["C3"]), "torpedo A3 right"), "A3 miss, B3 miss, D3 hit");
    assert_eq!(told(&mut loaded(&[]), "torpedo B7 up"), "B7 miss, B6 miss");
    assert_eq!(told(&mut loaded(&[]), "torpedo G1 down"), "G1 miss, G2 miss, G3 miss, G4 miss");
}

#[test]
fn a_weapon_stops_at_the_winning_hit() {
    let mut hunt = loaded(&["C3", "E3", "D4", "D5"]);
    assert_eq!(told(&mut hunt, "bomb D2"), "D1 miss, C2 miss, D2 miss, E2 miss, D3 sunk cruiser");
    let mut hunt = loaded(&["C3", "E3", "D4", "D5"]);
    assert_eq!(told(&mut hunt, "bomb D4"), "D3 sunk cruiser");
}

#[test]
fn a_sonar_counts_what_is_not_yet_hit() {
    let mut hunt = loaded(&["C3"]);
    assert_eq!(told(&mut hunt, "sonar D3"), "sonar D3: 3");
    ["D4", "D5", "C4"].iter().for_each(|at| _ = hunt.fire(read(at)).unwrap());
    let [sounding] = hunt.knowledge().soundings()[..] else { panic!("there is one") };
    assert_eq!((sounding.centre, sounding.count, sounding.unfound), (read("D3"), 3, 2));
}

#[test]
fn only_a_sonar_keeps_the_turn() {
    let mut game = Game::new(Rules::of(fleet().setup()), [fleet(), fleet()], Side::One).unwrap();
    ["A1", "A1", "A2", "A2", "A3", "A3"].iter().for_each(|at| _ = fire(&mut game, at).unwrap());
    assert_eq!(game.play(Side::Two, &read("sonar D3")), Err(ShotError::OutOfTurn));
    game.play(Side::One, &read("sonar D3")).unwrap();
    assert_eq!((game.phase(), game.battle().turns(Side::One)), (Phase::Turn(Side::One), 3));
    assert_eq!(game.play(Side::One, &read("bomb D3")), Err(ShotError::NotLoaded));
    fire(&mut game, "D3").unwrap();
    game.play(Side::Two, &read("bomb D3")).unwrap();
    assert_eq!((game.phase(), game.battle().turns(Side::Two)), (Phase::Turn(Side::One), 4));
    assert_eq!(game.battle().strikes().last().unwrap().shots().count(), 5);
}

#[test]
fn a_weapon_that_cannot_go_there_says_why() {
    let known = known("7x7:3:islands=B1,A7:armed", &["A1 miss", "A2 miss"]);
    for (action, cause) in [
        ("bomb H1", ShotError::OffBoard(read("H1"))),
        ("bomb A1", ShotError::NothingToStrike),
        ("torpedo A1 right", ShotError::NothingToStrike),
        ("torpedo A7 right", ShotError::NothingToStrike),
        ("torpedo B3 right", ShotError::NotFromEdge(read("B3"))),
        ("torpedo A3 left", ShotError::NotFromEdge(read("A3"))),
        ("torpedo A3 down", ShotError::NotFromEdge(read("A3"))),
    ] {
        assert_eq!(known.footprint(&read(action)), Err(cause), "{action}");
    }
    assert_eq!(known.footprint(&read("sonar A1")), Ok(vec![read("B2")]));
    assert_eq!(Weapon::ALL.map(|it| it.aims(known.setup().grid()).len()), [49, 28, 49]);
}

#[test]
fn impossible_reports_are_refused_and_change_nothing() {
    let before = loaded(&[]).knowledge().clone();
    for (text, cause) in [
        ("bomb A1: A1 miss, B1 miss", ShotError::WrongReports),
        ("bomb A1: A1 miss, A2 miss, B1 miss", ShotError::WrongReports),
        ("bomb A1: A1 miss, B1 miss, A2 nose", ShotError::NeverAnnounced(Answer::Nose)),
        ("torpedo A1 right:", ShotError::WrongReports),
        ("torpedo A1 right: A1 miss", ShotError::WrongReports),
        ("torpedo A1 right: A1 hit, B1 miss", ShotError::WrongReports),
        (
            "torpedo A1 right: A1 hit cruiser",
            ShotError::NeverAnnounced(Answer::NamedHit(Class::Cruiser)),
        ),
        ("sonar A1: 5", ShotError::ImpossibleCount(5)),
        ("sonar D3: 6", ShotError::ImpossibleCount(6)),
    ] {
        let (mut after, AnsweredMove { action, reports }) = (before.clone(), read(text));
        assert_eq!(after.record_move(&action, &reports), Err(cause), "{text}");
        assert_eq!(after, before);
    }
}

#[test]
fn weapons_are_typed_as_freely_as_squares() {
    let grid = Mode::Classic.setup().grid();
    for (typed, written) in
        [("Bomb e5", "bomb E5"), ("TORPEDO 5a, r", "torpedo A5 right"), ("sonar ｅ５", "sonar E5")]
    {
        let action = grid.parse_command(typed).unwrap().weapon_move().unwrap();
        assert_eq!((action.to_string(), read::<Move>(typed)), (written.to_owned(), action));
    }
    assert_eq!(grid.parse_command("bomb k1"), Err(NotationError::OffBoard("K1".to_owned())));
    for text in ["bomb", "bomb e5 up", "torpedo a5"] {
        assert_eq!(grid.parse_command(text), Err(NotationError::Unreadable), "{text}");
    }
}

#[test]
fn earlier_knowledge_never_holds_part_of_a_weapon() {
    let moves = ["A1 miss", "A2 miss", "A3 miss", "torpedo A5 right: A5 miss, B5 hit", "C5 hit"];
    let all = known("arsenal", &moves);
    assert_eq!(all.after(4), known("arsenal", &moves[..3]));
    assert_eq!(all.after(5), known("arsenal", &moves[..4]));
}
