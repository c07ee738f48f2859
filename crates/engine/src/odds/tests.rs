//! Each method against listing every fleet.

use battleship_core::{Fleet, Hunt, Mode, Setup, Spacing};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, seq::IteratorRandom};

use super::{cover_graph::CoverGraph, kind::Kind, *};
use crate::{geometry::Geometry, position::Fired, random::Random};

/// A position with every square outside the top left `columns` by `rows` already missed.
fn small_sea<'a>(
    geometry: &'a Geometry,
    (columns, rows): (usize, usize),
    inside: &[(usize, usize, Answer)],
) -> Position<'a> {
    let outside = (0..geometry.area)
        .filter(|at| at % geometry.width >= columns || at / geometry.width >= rows);
    let inside =
        inside.iter().map(|&(column, row, answer)| (row * geometry.width + column, answer));
    Position::new(
        geometry,
        outside
            .map(|at| (at, Answer::Miss))
            .chain(inside)
            .map(|(square, answer)| Fired::new(square, answer))
            .collect(),
    )
}

fn after_random_shots(geometry: &Geometry, shots: usize, seed: u64) -> Position<'_> {
    let random = &mut Random::seed_from_u64(seed);
    let mut hunt = Hunt::new(Fleet::random_in(geometry.setup, random));
    while hunt.knowledge().shots().len() < shots && !hunt.knowledge().is_won() {
        hunt.fire(hunt.knowledge().unshot().choose(random).unwrap()).unwrap();
    }
    Position::of(geometry, hunt.knowledge())
}

fn uneven(geometry: &Geometry) -> Prior {
    let places = (0..geometry.places.len()).map(|id| 0.5 + (id % 7) as f32 / 4.0).collect();
    Prior { places, ..Prior::uniform(geometry) }
}

/// The most that the odds of any square differ from those found by listing every fleet.
fn error(position: &Position, prior: &Prior, weights: &Weights) -> f32 {
    let exact = Weights::listed(position, prior, None, usize::MAX);
    assert!(exact.is_exact && exact.total > 10_000.0, "only {} fleets", exact.total);
    distance(position, &exact, weights)
}

pub fn distance(position: &Position, exact: &Weights, weights: &Weights) -> f32 {
    let [exact, found] =
        [exact, weights].map(|weights| Odds::from_weights(position, weights).cover);
    exact.iter().zip(found).map(|(exact, found)| (exact - found).abs()).fold(0.0, f32::max)
}

#[test]
fn counting_weighs_places_as_listing_does() {
    for inside in [&[][..], &[(2, 2, Answer::Hit)], &[(1, 1, Answer::Hit), (4, 3, Answer::Hit)]] {
        let geometry = Geometry::new(Mode::Classic.setup());
        let position = small_sea(&geometry, (6, 5), inside);
        let prior = uneven(position.geometry);
        let Method::Count(lengths) = Method::of(&geometry) else { panic!("Classic is counted") };
        assert!(error(&position, &prior, &counting::count(&position, &prior, &lengths)) < 1e-5);
    }
}

#[test]
fn sampling_tends_to_the_exact_odds_on_a_small_grid() {
    let across = |column: usize, row, length| {
        (column..column + length).map(move |column| (column, row, Answer::Hit))
    };
    let runs = [(0, 0, 5), (3, 2, 5), (0, 4, 4), (4, 6, 4), (1, 2, 1), (6, 4, 1), (1, 6, 2)];
    let hits: Vec<_> =
        runs.into_iter().flat_map(|(column, row, length)| across(column, row, length)).collect();
    let geometry = Geometry::new(Mode::Retro.setup());
    let position = small_sea(&geometry, (8, 7), &hits);
    for prior in [Prior::uniform(position.geometry), uneven(position.geometry)] {
        let error = |samples| {
            error(
                &position,
                &prior,
                &sampling::sample(
                    &position,
                    &prior,
                    SampleSizes { listed: 0.0, dropped: samples, ..SampleSizes::TO_SHOW },
                ),
            )
        };
        assert!(error(2_000) < 0.05, "{}", error(2_000));
        assert!(error(100_000) < 0.008, "{}", error(100_000));
    }
}

#[test]
fn a_population_tends_to_the_exact_odds_and_count() {
    for (rules, shots) in [
        ("7x6:3,2,2,1,1:apart", 0),
        ("7x7:4,3,2,2,1,1:apart:silent", 6),
        ("8x7:3,3,2,2,1,1:apart", 12),
        ("6x5:4,3,3,2,2,1", 7),
        ("6x5:4,4,3,3,2,2:silent", 5),
    ] {
        let geometry = Geometry::new(rules.parse().unwrap());
        let position = &after_random_shots(&geometry, shots, 1);
        for prior in [&Prior::uniform(&geometry), &uneven(&geometry)] {
            let kinds = &Kind::all(position);
            let graph = &CoverGraph::new(position, kinds, prior);
            let found = population::sample(position, kinds, graph, prior, 30_000, 1).unwrap();
            let error = error(position, prior, &found);
            assert!(error < 0.02, "{rules}: {error}");
            let ratio =
                found.total / Weights::listed(position, prior, Some(graph), usize::MAX).total;
            assert!((ratio - 1.0).abs() < 0.04, "{rules}: {ratio}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn sampled_odds_agree_with_listing_in_any_rules(
        sides in [5..=6_u8, 5..=6],
        ships in vec(Setup::LENGTHS, 2..=5),
        is_apart: bool,
        is_silent: bool,
        shots in 4..12_usize,
        seed: u64,
    ) {
        let spacing = if is_apart { Spacing::Apart } else { Spacing::MayTouch };
        let announce = if is_silent { Announce::Nothing } else { Announce::Sinkings };
        let setup = Setup::ships(sides[0], sides[1], &ships, spacing, announce);
        prop_assume!(setup.is_ok());
        let geometry = &Geometry::new(setup?);
        let (position, prior) = (&after_random_shots(geometry, shots, seed), &Prior::uniform(geometry));
        let sizes = SampleSizes { listed: 0.0, ..SampleSizes::TO_SHOW };
        let sampled = sampling::sample(position, prior, sizes);
        let error = distance(position, &Weights::listed(position, prior, None, usize::MAX), &sampled);
        prop_assert!(error < 0.04, "{} in {}", error, geometry.setup);
    }
}
