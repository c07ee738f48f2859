//! The odds against plain enumeration: every legal fleet is asked every move, and those that give
//! the same reports are counted.

use battleship_core::{
    Answer, AnsweredMove, Facing, Fleet, Hunt, Knowledge, Move, Placement, Setup, Shape, Spacing,
    Square, SquareSet, Weapon,
};
use battleship_engine::{Advice, Engine, Reply, Request};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::support::*;

/// Every fleet that gives these reports. Units of one name are laid in one order only.
fn fitting(known: &Knowledge) -> Vec<Fleet> {
    let (setup, moves) = (known.setup(), known.moves());
    let mut fleets: Vec<Vec<(usize, Placement)>> = vec![Vec::new()];
    for (nth, unit) in setup.units().into_iter().enumerate() {
        let squares = |nth, at| setup.unit(nth).squares(setup.grid(), at);
        let mut places = setup.placements(unit);
        // This only saves time.
        places.retain(|&at| squares(nth, at).all(|own| known.answer_at(own) != Some(Answer::Miss)));
        let extend = |laid: &Vec<(usize, Placement)>| {
            let taken: SquareSet = (0..nth).flat_map(|it| squares(it, laid[it].1)).collect();
            let first =
                if nth > 0 && setup.unit(nth - 1) == unit { laid[nth - 1].0 + 1 } else { 0 };
            let options = places.iter().copied().enumerate().skip(first);
            let clear = options.filter(|&(_, at)| squares(nth, at).all(|own| !taken.contains(own)));
            clear.map(|place| [&laid[..], &[place]].concat()).collect::<Vec<_>>()
        };
        fleets = fleets.iter().flat_map(extend).collect();
    }
    let legal = fleets.iter().filter_map(|laid| {
        Fleet::placed(setup, &laid.iter().map(|&(_, at)| at).collect::<Vec<_>>()).ok()
    });
    let agrees = |fleet: &Fleet| {
        let mut hunt = Hunt::new(fleet.clone());
        moves.iter().all(|it| hunt.play(&it.action).is_ok_and(|reports| reports == it.reports))
    };
    legal.filter(agrees).collect()
}

fn share(fleets: &[Fleet], squares: &[Square]) -> f32 {
    let is_found = |fleet: &&Fleet| fleet.squares().any(|own| squares.contains(&own));
    fleets.iter().filter(is_found).count() as f32 / fleets.len() as f32
}

/// Whether a figure that is shown is right, and is 0% or 100% exactly when that is true.
fn is_shown_truly(parts: u16, chance: f32) -> bool {
    let is_near = (f32::from(parts) - chance * f32::from(Advice::CERTAIN)).abs() <= 1.0;
    is_near && (parts == 0) == (chance == 0.0) && (parts == Advice::CERTAIN) == (chance == 1.0)
}

/// Fires mostly at water and spends most loads on sonar, so that several counts are open at once.
fn play(setup: Setup, moves: usize, random: &mut Random) -> Hunt {
    let mut hunt = Hunt::new(Fleet::random_in(setup, random));
    for _ in 0..moves {
        let known = hunt.knowledge();
        let action = if known.is_loaded() {
            let weapons = [Weapon::Bomb, Weapon::Torpedo].into_iter().chain([Weapon::Sonar; 6]);
            let aims = weapons.choose(random).unwrap().aims(setup.grid());
            aims.choose(random).unwrap().clone()
        } else {
            let tries = known.unshot().sample(random, 2);
            let Some(&square) = tries.iter().min_by_key(|&&at| hunt.fleet().unit_at(at).is_some())
            else {
                break;
            };
            Move::shot(square)
        };
        // A weapon with nothing to strike is refused, and so is any move after the win.
        hunt.play(&action).ok();
    }
    hunt
}

/// The same moves against the fleet's mirror image, on the mirrored sea.
fn mirrored(hunt: &Hunt) -> Knowledge {
    let (setup, grid) = (hunt.knowledge().setup(), hunt.knowledge().setup().grid());
    let flip = |at: Square| {
        grid.square(i32::from(grid.width() - 1 - at.column()), at.row().into()).unwrap()
    };
    let image = Setup::builder(grid.width(), grid.height(), &setup.shapes())
        .islands(setup.islands().iter().map(flip))
        .spacing(setup.spacing())
        .named(setup.names_hits())
        .armed(setup.is_armed());
    let image = image.build().unwrap();
    let places = hunt.fleet().units().map(|(unit, at)| {
        let wanted: SquareSet = unit.squares(grid, at).map(flip).collect();
        image.placements(unit).into_iter().find(|&at| wanted == unit.squares(grid, at).collect())
    });
    let fleet = Fleet::placed(image, &places.flatten().collect::<Vec<_>>()).unwrap();
    let mut mirrored = Hunt::new(fleet);
    for AnsweredMove { action, .. } in hunt.knowledge().moves() {
        let action = match action {
            Move::Bomb(at) => Move::Bomb(flip(at)),
            Move::Sonar(at) => Move::Sonar(flip(at)),
            Move::Torpedo(at, Facing::Left) => Move::Torpedo(flip(at), Facing::Right),
            Move::Torpedo(at, Facing::Right) => Move::Torpedo(flip(at), Facing::Left),
            Move::Torpedo(at, way) => Move::Torpedo(flip(at), way),
            shot => Move::shot(flip(shot.targets()[0])),
        };
        mirrored.play(&action).unwrap();
    }
    mirrored.knowledge().clone()
}

fn check(computer: &mut Computer, known: &Knowledge) {
    let (fleets, grid) = (&fitting(known), known.setup().grid());
    let about = serde_json::to_string(known).unwrap();
    let cover = computer.engine.cover(known).expect(&about);
    assert_eq!(cover.fleets, Some(fleets.len() as u64), "{about}");
    for (square, found) in grid.squares().zip(cover.chances) {
        assert!((found - share(fleets, &[square])).abs() < 1e-5, "{square} in {about}");
    }
    let advice = computer.advise(known);
    for square in known.unshot().filter(|_| !known.setup().has_planes()) {
        let chance = share(fleets, &[square]);
        assert!(is_shown_truly(advice.vital[grid.index(square)], chance), "{square} in {about}");
    }
    if let Some(weapon) = advice.weapon {
        let chance = share(fleets, &known.footprint(&weapon.action).unwrap());
        assert!(is_shown_truly(weapon.finds, chance), "{} in {about}", weapon.action);
    }
}

fn ships() -> impl Strategy<Value = Vec<Shape>> {
    let ships = Shape::ALL.iter().copied().filter(|shape| !shape.is_plane());
    vec(select(ships.collect::<Vec<_>>()), 1..=3)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_odds_of_ships_agree_with_enumeration(
        sides in [5..=6_u8, 5..=6],
        shapes in ships(),
        islands in 0..5_usize,
        is_apart in prop::bool::weighted(0.25),
        is_named: bool,
        moves in 3..20_usize,
        seed: u64,
    ) {
        let random = &mut Random::seed_from_u64(seed);
        let grid = rules(&format!("{}x{}:1", sides[0], sides[1])).setup().grid();
        let setup = Setup::builder(sides[0], sides[1], &shapes)
            .islands(grid.squares().sample(random, islands))
            .spacing(if is_apart { Spacing::Apart } else { Spacing::MayTouch })
            .named(is_named)
            .armed(true)
            .build();
        prop_assume!(setup.is_ok());
        let hunt = play(setup?, moves, random);
        // One engine sees both, so that a cache that confused them would be caught.
        let computer = &mut Computer::default();
        check(computer, hunt.knowledge());
        check(computer, &mirrored(&hunt));
    }
}

#[test]
fn the_odds_of_planes_on_other_grids_agree_with_enumeration() {
    for (seed, text) in (0..).zip(["7x7:plane", "8x7:plane-10,plane-10", "12x11:plane"]) {
        let hunt = play(rules(text).setup(), 6, &mut Random::seed_from_u64(seed));
        let computer = &mut Computer::default();
        check(computer, hunt.knowledge());
        check(computer, &mirrored(&hunt));
    }
}

/// These are counted in closed form, and the last has two ships of one shape with their own names.
#[test]
fn late_positions_on_a_full_grid_agree_with_enumeration() {
    for (text, moves) in [
        ("10x10:5,4:islands=C3,D3,F6:armed", 12),
        ("10x10:5,4,3:named:armed", 50),
        ("arsenal", 85),
        ("5x5:5,4,3,3,2:islands=A1,B2,E4:named:armed", 2),
    ] {
        for seed in 0..3 {
            let hunt = play(rules(text).setup(), moves, &mut Random::seed_from_u64(seed));
            check(&mut Computer::default(), hunt.knowledge());
        }
    }
}

#[test]
fn a_count_that_cannot_be_true_is_reported() {
    let moves = "A1 miss; A2 miss; A3 miss; sonar E5: 0; E5 hit";
    for text in ["arsenal", "quick:armed", "10x10:U,T,V,V,2:armed"] {
        let known = after_moves(text, moves);
        assert_eq!(Engine::new().answer(&Request::Advise(known)), Reply::Impossible(4), "{text}");
    }
}
