use battleship_core::{Fleet, Hunt, Knowledge, Mode, Shot};
use battleship_engine::*;
use rand::SeedableRng;
use serde::Deserialize;

#[derive(Deserialize)]
struct Known {
    mode: Mode,
    name: String,
    shots: Vec<Shot>,
    layouts: u64,
}

#[test]
fn counts_match_plain_enumeration() {
    let known: Vec<Known> = serde_json::from_str(include_str!("fixtures/positions.json")).unwrap();
    for Known { mode, name, shots, layouts } in known {
        let fleets = match Engine::new()
            .answer(&Request::Advise(Knowledge::from_shots(mode, &shots).unwrap()))
        {
            Reply::Advice(advice) => advice.fleets,
            _ => Some(0),
        };
        assert_eq!(fleets, Some(layouts), "{mode}: {name}");
    }
}

#[test]
fn every_level_wins_every_mode() {
    for &mode in Mode::ALL {
        for &level in Level::ALL {
            let mut hunt = Hunt::new(Fleet::random(
                mode,
                &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1),
            ));
            while !hunt.knowledge().is_won() {
                let request = Request::Shot {
                    level,
                    seed: 2,
                    knowledge: hunt.knowledge().clone(),
                    habits: Habits::default(),
                };
                let Reply::Shot(Some(square)) = Engine::new().answer(&request) else {
                    panic!("no shot")
                };
                hunt.fire(square).unwrap();
            }
        }
    }
}
