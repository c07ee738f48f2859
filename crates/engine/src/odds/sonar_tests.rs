//! The methods against each other where sonar has been used.

use battleship_core::{Fleet, Hunt, Knowledge, Move, Setup, Weapon};
use rand::{SeedableRng, seq::IteratorRandom};

use super::{cover_graph::CoverGraph, tests::distance, *};
use crate::{Engine, Habits, Level, geometry::Geometry, random::Random};

/// Three counts, of which two overlap and one has been partly found.
const SOUNDED: &str = "A1 miss; B4 miss; F6 miss; sonar C3: 3; A6 miss; F1 miss; C6 miss; \
                       sonar D4: 3; E2 hit; A3 miss; B1 miss; F4 miss; sonar B5: 1";

fn after_moves(setup: Setup, moves: &str) -> Knowledge {
    let moves: Vec<_> = moves.split("; ").map(|it| it.parse().unwrap()).collect();
    Knowledge::with_moves(setup, &moves).unwrap()
}

#[test]
fn every_method_agrees_with_listing_under_several_counts() {
    for rules in
        ["10x10:5,4,3,2:armed", "7x7:U,T,2,2:islands=G7,D6:armed", "8x8:V,V,2,1,1:apart:armed"]
    {
        let geometry = &Geometry::new(rules.parse().unwrap());
        let position = &Position::of(geometry, &after_moves(geometry.setup, SOUNDED));
        let (prior, kinds) = (&Prior::uniform(geometry), &Kind::all(position));
        let graph = &CoverGraph::new(position, kinds, prior);
        let listed = &Weights::listed(position, prior, None, usize::MAX);
        assert!(listed.total > 1_000.0, "{rules}: {}", listed.total);
        assert_eq!(Weights::listed(position, prior, Some(graph), usize::MAX).places, listed.places);
        if let Method::Count(lengths) = Method::of(geometry) {
            assert_eq!(counting::count(position, prior, &lengths).places, listed.places);
        }
        let sampled = population::sample(position, kinds, graph, prior, 30_000, 1).unwrap();
        assert!(distance(position, listed, &sampled) < 0.02, "{rules}");
        assert!((sampled.total / listed.total - 1.0).abs() < 0.04, "{rules}");
    }
}

#[test]
fn sampling_has_no_bias_where_several_ships_share_a_count() {
    let geometry = &Geometry::new("10x10:5,4,3,2:armed".parse().unwrap());
    let known = after_moves(geometry.setup, "A1 miss; A2 miss; A3 miss; sonar G9: 5");
    let (position, prior) = (&Position::of(geometry, &known), &Prior::uniform(geometry));
    let sampled =
        sampling::sample(position, prior, SampleSizes { listed: 0.0, ..SampleSizes::TO_SHOW });
    assert!(distance(position, &exact(position, prior).unwrap(), &sampled) < 0.015);
}

#[test]
fn a_sample_gives_the_chance_of_each_outcome() {
    let geometry = &Geometry::new("5x5:5:armed".parse().unwrap());
    let sample = Sample::draw(&Position::empty(geometry), &Prior::uniform(geometry)).unwrap();
    // Of ten places, one lies along the top row and one more crosses each of its squares.
    for (weapon, expected) in [
        (Weapon::Torpedo, &[0.2, 0.1, 0.7][..]),
        (Weapon::Sonar, &[0.7, 0.2, 0.1]),
        (Weapon::Bomb, &[0.7, 0.1, 0.1, 0.1]),
    ] {
        let found = sample.outcomes(weapon, &[0, 1]);
        assert_eq!(found.len(), expected.len());
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.04), "{found:?}");
    }
}

/// `None` if that would take more than a few seconds.
fn exact(position: &Position, prior: &Prior) -> Option<Weights> {
    const STEPS: usize = 100_000_000;
    if let Method::Count(lengths) = &Method::of(position.geometry) {
        let is_within = counting::is_within(position, prior, lengths, STEPS);
        return is_within.then(|| counting::count(position, prior, lengths));
    }
    let graph = CoverGraph::new(position, &Kind::all(position), prior);
    let is_within = graph.total() < STEPS as f32 / 10.0;
    is_within.then(|| Weights::listed(position, prior, Some(&graph), usize::MAX))
}

/// Every position of one of Admiral's games.
fn played(mut hunt: Hunt, _: &mut Random) -> Vec<Knowledge> {
    let (mut engine, habits, mut positions) = (Engine::new(), Habits::default(), Vec::new());
    while !hunt.knowledge().is_won() {
        let known = hunt.knowledge().clone();
        let action = engine.choose(Level::Admiral, 1, &known, &habits, 1);
        hunt.play(&action.unwrap()).unwrap();
        positions.push(known);
    }
    positions
}

/// The hardest positions: those after each of four counts, with nothing but misses between them.
fn sounded(mut hunt: Hunt, random: &mut Random) -> Vec<Knowledge> {
    let sound = |_| {
        let water = hunt.knowledge().unshot().filter(|&at| hunt.fleet().unit_at(at).is_none());
        let misses = water.sample(random, 3).into_iter().map(Move::shot);
        let sonar = hunt.knowledge().unshot().choose(random).map(Move::Sonar);
        misses.chain(sonar).for_each(|action| drop(hunt.play(&action).unwrap()));
        hunt.knowledge().clone()
    };
    (0..4).map(sound).collect()
}

#[test]
#[ignore = "it measures the errors in docs/engine.md, which takes a minute"]
fn errors_of_sampled_odds() {
    for (rules, positions_of, games) in [
        ("arsenal", played as fn(Hunt, &mut Random) -> _, 100),
        ("arsenal", sounded, 300),
        ("8x8:U,T,2,2:islands=C3,D3,F6:named:armed", played, 30),
    ] {
        let geometry = &Geometry::new(rules.parse().unwrap());
        let (prior, random) = (&Prior::uniform(geometry), &mut Random::seed_from_u64(1));
        let game = |_| positions_of(Hunt::new(Fleet::random_in(geometry.setup, random)), random);
        let positions: Vec<_> = (0..games).flat_map(game).collect();
        let (mut sampled, mut errors) = (0, Vec::new());
        for position in positions.iter().map(|known| Position::of(geometry, known)) {
            let shown = weigh(&position, prior, SampleSizes::TO_SHOW).unwrap();
            if !shown.is_exact {
                sampled += 1;
                errors.extend(exact(&position, prior).map(|it| distance(&position, &it, &shown)));
            }
        }
        errors.sort_by(f32::total_cmp);
        let (all, checked) = (positions.len(), errors.len());
        println!("{rules}: {all} positions, {sampled} sampled, {checked} checked");
        if let Some(worst) = errors.last() {
            println!("  median {:.1}, worst {:.1}", 100.0 * errors[checked / 2], 100.0 * worst);
        }
    }
}
