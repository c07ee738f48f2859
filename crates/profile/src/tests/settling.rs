use battleship_core::{Fleet, Hunt, Mode, Move, Preset, Setup, Shape};
use proptest::{prelude::*, test_runner::Config};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{fleet, seeded};
use crate::{formats::stored::Document, game::settling::settled_water, settings::Settings};

fn settled(hunt: &Hunt) -> Vec<String> {
    let knowledge = hunt.knowledge();
    settled_water(knowledge, &knowledge.wrecks()).iter().map(|it| it.to_string()).collect()
}

fn fire(hunt: &mut Hunt, squares: &str) {
    for square in squares.split(' ') {
        hunt.play(&Move::shot(square.parse().unwrap())).unwrap();
    }
}

#[test]
fn a_gap_settles_once_the_last_ship_that_fits_it_is_sunk() {
    let places =
        ["A6 left", "A7 left", "A8 left", "A9 left", "A10 left"].map(|it| it.parse().unwrap());
    let mut hunt = Hunt::new(Fleet::placed(Mode::Classic.setup(), &places).unwrap());
    fire(&mut hunt, "A2 B2 C1 I1");
    assert!(settled(&hunt).is_empty());
    fire(&mut hunt, "J2");
    assert_eq!(settled(&hunt), ["J1"]);
    fire(&mut hunt, "A10 B10");
    assert_eq!(settled(&hunt), ["A1", "B1", "J1"]);
}

#[test]
fn water_settles_for_a_new_player_but_not_for_one_whose_settings_never_had_it() {
    let read = |text: &str| Settings::from_shape(serde_json::from_str(text).unwrap()).unwrap();
    let fresh = serde_json::to_string(&Settings::default().to_shape()).unwrap();
    assert!(read(&fresh).settles_water);
    assert!(!read(r#"{"version":3,"sound":false}"#).settles_water);
}

proptest! {
    #![proptest_config(Config { cases: 3, ..seeded() })]

    #[test]
    fn a_settled_square_never_hides_anything(seed: u64) {
        let bent = Setup::builder(8, 8, &[Shape::U, Shape::T, Shape::V]).named(true).build().unwrap();
        for setup in Preset::ALL.iter().map(|it| it.rules().setup()).chain([bent]) {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut hunt = Hunt::new(fleet(setup, seed));
            while !hunt.knowledge().is_won() {
                let knowledge = hunt.knowledge();
                let settled = settled_water(knowledge, &knowledge.wrecks());
                prop_assert!(!hunt.fleet().squares().any(|square| settled.contains(square)));
                let square = knowledge.unshot().choose(rng).unwrap();
                let sonar = Some(Move::Sonar(square)).filter(|it| knowledge.check_move(it).is_ok());
                hunt.play(&sonar.unwrap_or(Move::shot(square))).unwrap();
            }
        }
    }
}
