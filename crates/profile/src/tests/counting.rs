//! A game comes to the same figures wherever they are shown.

use battleship_core::{Facing, Square};
use battleship_voyage::{Sea, Stars};

use super::{races::race_after, *};
use crate::{
    formats::{
        link::Link,
        stored::{decode, encode},
    },
    game::{
        deployment::Deployment,
        finished::Finished,
        game_kind::GameKind,
        story::{Story, story},
        tally::Tally,
    },
    progress::{
        achievements::{Achievements, Medal},
        daily::Dailies,
        player_record::{Entry, PlayerRecord},
        voyage::Voyage,
    },
};

/// Plays to the end, aiming at a ship so many times in four, with any weapon that is loaded. Gives
/// whether each of the player's turns struck, as the hidden fleet and not the answers have it.
fn play(session: &mut Session, seed: u64, skill: usize) -> Vec<bool> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let (fleet, mut struck) = (session.fleet(Side::Two).unwrap().clone(), Vec::new());
    let is_ship = |square: Square| fleet.unit_at(square).is_some();
    let own = |session: &Session| session.battle().unwrap().knowledge(Side::One).unwrap().clone();
    while let Some(side) = session.to_act() {
        let size = session.battle().unwrap().volley_size();
        if side == Side::Two {
            let squares =
                session.battle().unwrap().knowledge(side).unwrap().unshot().sample(rng, size);
            assert!(session.apply(Action::Play(side, Move::Volley(squares))));
            continue;
        }
        let before = own(session);
        let is_true = (0..4).choose(rng) < Some(skill);
        let mut squares = before.unshot().sample(rng, before.setup().grid().area());
        squares.sort_by_key(|&square| is_ship(square) != is_true);
        let aims = Weapon::ALL.into_iter().flat_map(|it| it.aims(before.setup().grid()));
        let legal = aims.filter(|aim| before.check_move(aim).is_ok());
        let weapon = before.is_loaded().then(|| legal.choose(rng)).flatten();
        let action = weapon.unwrap_or_else(|| Move::Volley(squares[..size].to_vec()));
        assert!(session.apply(Action::Play(Side::One, action.clone())));
        let after = own(session);
        let mut reached = after.shots()[before.shots().len()..].iter().map(|it| is_ship(it.square));
        match action {
            Move::Volley(_) => struck.extend(reached),
            Move::Sonar(_) => {}
            _ => struck.push(reached.any(|is_ship| is_ship)),
        }
    }
    struck
}

fn longest_run(struck: &[bool]) -> usize {
    let runs = struck.iter().scan(0, |run, &struck| {
        *run = if struck { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}

fn check_result(finished: &Finished, struck: &[bool]) {
    let (tally, strikes) = (finished.tally(Side::One), struck.iter().filter(|&&it| it).count());
    assert_eq!((tally.turns(), tally.strikes()), (struck.len(), strikes));
    let rate = (100.0 * strikes as f64 / struck.len() as f64).round() as usize;
    assert_eq!(tally.hit_rate(), Some(rate));
    if let Some(Story::HitsRunning(run)) = story(finished) {
        assert_eq!(run, longest_run(struck));
    }
}

fn honours(session: &Session) -> (Entry, PlayerRecord, Achievements) {
    let (entry, mut record) = (Entry::of(session, 0).unwrap(), PlayerRecord::default());
    record.add(entry.clone(), Id(1));
    let mut achievements = Achievements::default();
    achievements.catch_up(&record, &Dailies::default());
    (entry, record, achievements)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, ..seeded() })]

    #[test]
    fn counts_agree_on_result_review_record_medals_and_share(seed: u64, skill in 1..4usize) {
        for kind in GameKind::presets() {
            let mut session = played(admiral(seed, kind.rules(), Memory::default()), seed, 0);
            let struck = play(&mut session, seed, skill);
            let finished = session.finished().unwrap();
            check_result(&finished, &struck);

            let (entry, record, achievements) = honours(&session);
            prop_assert_eq!(usize::from(entry.shots), struck.len());
            let best = record.totals(kind, entry.against).best;
            prop_assert_eq!(best, entry.won.then_some(entry.shots));

            let reviewed = entry.finished().unwrap();
            check_result(&reviewed, &struck);
            let known = reviewed.battle().knowledge(Side::One).unwrap();
            let last_turn = known.moves().iter().rposition(|it| it.action.takes_turn()).unwrap();
            prop_assert_eq!(Tally::turn_of_move(known, last_turn), struck.len());

            let is_sharp = entry.won && finished.tally(Side::One).hit_rate() >= Some(50);
            prop_assert_eq!(achievements.has(Medal::Sharpshooter), is_sharp);
            prop_assert_eq!(achievements.has(Medal::FiveRunning), longest_run(&struck) >= 5);
            prop_assert_eq!(achievements.has(Medal::OpeningHit), struck[0]);

            let Ok(Link::Game(shared)) = Link::from_payload(&Link::Game(finished).to_payload()) else {
                panic!("not a game");
            };
            check_result(&shared, &struck);
        }
    }

    #[test]
    fn a_race_counts_no_given_shot(seed: u64, skill in 1..4usize, given in 0..3usize) {
        for kind in GameKind::presets() {
            let hunt = Session::challenge(Id(seed), kind.rules(), Id(0), Name::default());
            let mut won = played(hunt, seed, 0);
            let theirs = play(&mut won, seed, 3).len() - given;
            let race = race_after(&won, given, &Weapon::ALL);
            let (ghost, mut session) = (race.ghost(), Session::race(Id(1), race).unwrap());
            let hits = |it: &Session| ghost.hits(it.battle().unwrap().knowledge(Side::One).unwrap());
            prop_assert_eq!(session.overview().tally(), Some(Tally::default()));
            prop_assert_eq!(hits(&session), BySide::new(0, 0));

            let struck = play(&mut session, !seed, skill);
            check_result(&session.finished().unwrap(), &struck);
            prop_assert_eq!(session.overview().tally().unwrap().turns(), struck.len());
            prop_assert_eq!(hits(&session)[Side::One], ghost.hits_needed());
            let result = session.race_result().unwrap();
            let turns = (result.turns.map(usize::from), usize::from(result.turns_to_beat));
            prop_assert_eq!(turns, (Some(struck.len()), theirs));
        }
    }
}

#[test]
fn seventeen_strikes_in_23_turns_are_74_per_cent_however_far_the_torpedoes_ran() {
    let rules: Rules = "arsenal".parse().unwrap();
    let mut deployment = Deployment::cleared(rules.setup());
    for head in ["F1", "G3", "H5", "H7", "I9"] {
        deployment.tap(head.parse().unwrap());
    }
    let target = Fleet::try_from(deployment.draft().clone()).unwrap();
    let mut session = admiral(1, rules, Memory::default())
        .with_fleet(Side::One, target.clone())
        .with_fleet(Side::Two, target.clone());
    let square = |text: &str| text.parse::<Square>().unwrap();
    let misses = |squares: [&str; 3]| squares.map(|it| Move::shot(square(it)));
    let torpedo = |from| [Move::Torpedo(square(from), Facing::Right)];
    let opening = [
        &misses(["A2", "B2", "C2"])[..],
        &torpedo("A9"),
        &misses(["A4", "B4", "C4"]),
        &torpedo("A7"),
    ];
    let rest = target.squares().filter(|it| ![square("I9"), square("H7")].contains(it));
    let mut water = rules.setup().grid().squares().filter(|&it| target.unit_at(it).is_none());
    for action in opening.concat().into_iter().chain(rest.map(Move::shot)) {
        assert!(session.apply(Action::Play(Side::One, action)));
        session.apply(Action::Play(Side::Two, Move::shot(water.next().unwrap())));
    }
    let tally = session.finished().unwrap().tally(Side::One);
    assert_eq!((tally.turns(), tally.strikes(), tally.hit_rate()), (23, 17, Some(74)));
    assert!(honours(&session).2.has(Medal::Sharpshooter));
}

#[test]
fn a_win_on_the_voyage_counts_under_the_name_of_its_mission() {
    let (duel, mut voyage) = (Sea::Harbour.duel(), Voyage::default());
    let win = |level| {
        scripted(1, duel.rules(), level, &hits(duel.rules().setup().vital_squares()), &hits(0))
    };
    let (entry, record, achievements) = honours(&win(Level::Easy));
    assert_eq!(entry.kind.voyage_duel(), Some(duel));
    let as_released = GameKind::of("6x6:3,2,2:islands=A1,B1,E1,F1".parse().unwrap());
    assert_eq!(as_released.voyage_duel(), Some(duel));
    assert!(achievements.has(Medal::FirstWin));
    assert!(!honours(&win(Level::Admiral)).2.has(Medal::GiantKiller));

    let mut released = json(&encode(&Achievements::default()));
    (released["version"], released["games_read"]) = (2.into(), 1.into());
    let mut released: Achievements = decode(&released.to_string()).unwrap();
    released.catch_up(&record, &Dailies::default());
    assert_eq!(released, achievements);

    voyage.add(duel, Stars::ALL);
    let held = |level| achievements.stars_held(Mode::Classic.into(), level, &voyage);
    assert_eq!([Level::Easy, Level::Casual].map(held), [1, 0]);
}
