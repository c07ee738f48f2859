//! Setups that no mode names.

use battleship_core::{Game, Knowledge, Phase, Rules, Side};
use battleship_engine::Level;

use crate::support::Computer;

#[test]
fn three_ships_on_seven_by_seven_play_through_to_a_record() {
    let (mut computer, rules) = (Computer::default(), "7x7:4,3,2".parse::<Rules>().unwrap());
    for &level in Level::ALL {
        let fleets = [1, 2].map(|seed| computer.deploy(level, seed, rules.setup()));
        let mut game = Game::new(rules, fleets, Side::One).unwrap();
        while let Phase::Turn(side) = game.phase() {
            let knowledge = game.battle().knowledge(side).unwrap();
            game.fire(computer.shot(level, 3, knowledge).unwrap()).unwrap();
        }
        let winner = game.outcome().unwrap().winner;
        assert_eq!(game.battle().knowledge(winner).unwrap().vital_hits(), 9);
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert_eq!(computer.advise(&Knowledge::blank(rules.setup())).fleets, Some(205_692));
}
