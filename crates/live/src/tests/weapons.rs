//! Weapons, named hits and islands. The host is honest.

use battleship_core::{Answer, AnsweredMove, Report, Setup, Shape, Shot, Spacing, Square};

use super::*;
use crate::{Foul, Invite, move_bytes};

const RULES: &str = "7x7:T,3,2:islands=C3,F6:named:armed";
const SEEDS: std::ops::Range<u64> = 0..20;

/// Each side has missed that many times, and it is the guest's turn.
fn after_misses(count: usize, rng: &mut Rng) -> [Match; 2] {
    let mut both = pair(RULES, rng);
    for side in [1, 0].repeat(count) {
        miss(&mut both, side, rng);
    }
    both
}

fn miss(both: &mut [Match; 2], side: usize, rng: &mut Rng) {
    let open = both[side].battle().knowledge(Side::One).unwrap().unshot();
    let water = open.filter(|&it| both[1 - side].fleet().unwrap().unit_at(it).is_none());
    let action = Move::shot(water.choose(rng).unwrap());
    assert!(fire(&mut both[side], &action));
    exchange(both);
}

/// The host, who is loaded, makes a move. The guest changes their answer to it and gives up.
fn verdict_on_lie(
    rng: &mut Rng,
    choose: impl FnOnce(&Fleet, &mut Rng) -> Move,
    change: impl FnOnce(&mut Report),
) -> (Move, Standing) {
    let mut both = after_misses(3, rng);
    miss(&mut both, 1, rng);
    let [mut host, mut guest] = both;
    let action = choose(guest.fleet().unwrap(), rng);
    assert!(fire(&mut host, &action));
    guest.receive(&signed(&host), 0);
    let mut reports = guest.battle().moves().last().unwrap().reports.clone();
    change(&mut reports[0]);
    assert!(guest.play(&Move::GiveUp));
    host.receive(&forged(&guest, |log| log.answers[3] = move_bytes::write_reports(&reports)), 0);
    assert_eq!(Match::restore(&host.save()).as_ref(), Some(&host));
    (action, host.standing())
}

#[test]
fn a_false_count_is_named_with_its_centre() {
    for seed in SEEDS {
        let rng = &mut rng(seed);
        let error = rng.random_range(1..10);
        let (sonar, verdict) = verdict_on_lie(
            rng,
            |fleet, rng| Move::Sonar(fleet.setup().grid().squares().choose(rng).unwrap()),
            |report| {
                let Report::Sonar { count, .. } = report else { panic!("it is a count") };
                *count = (*count + error) % 10;
            },
        );
        assert_eq!(verdict, Standing::Foul(Foul::FalseCount(sonar.targets()[0])));
    }
}

#[test]
fn a_hit_under_a_false_name_is_named_with_its_square() {
    let classes: Vec<_> =
        RULES.parse::<Setup>().unwrap().units().iter().map(|unit| unit.class()).collect();
    for seed in SEEDS {
        let (shot, verdict) = verdict_on_lie(
            &mut rng(seed),
            |fleet, rng| Move::shot(fleet.squares().choose(rng).unwrap()),
            |report| {
                let Report::Square(Shot { answer: Answer::NamedHit(class), .. }) = report else {
                    panic!("it is a named hit")
                };
                *class = *classes.iter().find(|&other| other != class).unwrap();
            },
        );
        assert_eq!(verdict, Standing::Foul(Foul::FalseName(shot.targets()[0])));
    }
}

#[test]
fn a_weapon_that_is_not_loaded_is_named() {
    for seed in SEEDS {
        let (rng, misses) = (&mut rng(seed), seed as usize % 3);
        let [mut host, mut guest] = after_misses(misses, rng);
        let grid = host.battle().setup().grid();
        let action = Weapon::ALL.choose(rng).unwrap().aims(grid).choose(rng).unwrap().clone();
        assert!(!guest.play(&action));
        host.receive(
            &forged(&guest, |log| log.calls.push(move_bytes::write_move(grid, &action))),
            0,
        );
        assert_eq!(host.standing(), Standing::Foul(Foul::NotLoaded(misses + 1)));
    }
}

#[test]
fn a_sonar_keeps_the_turn_and_spends_the_load() {
    let mut both = after_misses(3, &mut rng(1));
    assert!(fire(&mut both[1], &"sonar D4".parse().unwrap()));
    assert_eq!(both[1].standing(), Standing::AwaitingAnswer);
    exchange(&mut both);
    assert_eq!(both.each_ref().map(Match::standing), [Standing::TheirTurn, Standing::OurTurn]);
    let [mut host, guest] = both;
    host.receive(&forged(&guest, |log| log.calls.push(log.calls[3].clone())), 0);
    assert_eq!(host.standing(), Standing::Foul(Foul::NotLoaded(5)));
}

#[test]
fn the_longest_rules_fit_an_invite_with_a_name() {
    let rng = &mut rng(1);
    let land = (0..48).map(|nth| Square::new(nth % 12, 8 + nth / 12).unwrap());
    let builder = Setup::builder(12, 12, &[Shape::Line1; 12]).islands(land);
    let rules = Rules::of(builder.spacing(Spacing::Apart).named(true).armed(true).build().unwrap());
    let name = "N".repeat(64);
    let host = Match::host(rules, player(&name), 0, &mut || rng.random());
    assert_eq!(Invite::from_bytes(&host.invite().to_bytes()).as_ref(), Some(host.invite()));
}

/// These bytes are never written again.
#[test]
fn protocol_2_is_frozen() {
    let grid = RULES.parse::<Setup>().unwrap().grid();
    for (text, call, footprint, answers) in [
        ("bomb A1: A1 hit cruiser, B1 miss", [240, 0], ["A1", "B1"], &[21, 0][..]),
        ("torpedo G2 left: G2 sunk destroyer", [247, 13], ["G2", "F2"], &[7]),
        ("sonar B1: 2", [241, 1], ["A1", "B1"], &[34]),
    ] {
        let AnsweredMove { action, reports } = text.parse().unwrap();
        assert_eq!(move_bytes::write_move(grid, &action), call);
        assert_eq!(move_bytes::read_move(grid, &call).as_ref(), Some(&action));
        assert_eq!(move_bytes::write_reports(&reports), answers);
        let footprint = footprint.map(|it| it.parse().unwrap());
        assert_eq!(move_bytes::read_reports(&action, &footprint, answers), Some(reports));
    }

    let rules = [7, 7, 4 + 8 + 16, 3, 6, 2, 1, 0, 0, 1, 0, 0, 1, 0, 0];
    let bytes = [&[1; 16][..], &[2; 32], &[0, 15], &rules, b"\x03Ann", &[9]].concat();
    let invite = Invite::from_bytes(&bytes).unwrap();
    assert_eq!((invite.rules().to_string().as_str(), invite.name()), (RULES, "Ann"));
    assert_eq!((invite.protocol(), invite.avatar()), (Protocol::Two, Some(9)));
    assert_eq!(invite.to_bytes(), bytes);
}

#[test]
fn any_report_may_come_as_text() {
    let read = |bytes: &[u8]| move_bytes::read_reports(&shot("E6"), &[], bytes);
    assert_eq!(read(b"\xff\x07E6 miss"), Some(vec!["E6 miss".parse().unwrap()]));
    assert_eq!(read(b"\xff\x09E6"), None);
}
