//! Rules in words, and what is wrong with those that cannot be played.

use battleship_core::{Announce, Rules, Setup, SetupError, Spacing, TurnRule};

use super::t;

/// All that a player needs to know of the rules before deploying.
pub fn rules(rules: Rules) -> String {
    let (setup, grid) = (rules.setup(), rules.setup().grid());
    let sizes: Vec<_> = setup.units().iter().map(|unit| unit.size().to_string()).collect();
    let (width, height, sizes) = (grid.width(), grid.height(), sizes.join(t!(comma)));
    let fleet = t!(rules_fleet, id = super::craft(setup), width, height, sizes);
    let clauses = [
        (setup.spacing() == Spacing::Apart, t!(rules_apart)),
        (setup.announce() == Announce::Nothing, t!(rules_silent)),
        (rules.turn() == TurnRule::Again, t!(rules_again)),
        (rules.turn() == TurnRule::Salvo, t!(rules_salvo)),
    ];
    let applying = clauses.into_iter().filter(|&(applies, _)| applies);
    applying.fold(fleet, |told, (_, clause)| format!("{told} {clause}"))
}

pub fn setup_error(error: SetupError) -> String {
    let (sides, ships, lengths) = (Setup::SIDES, Setup::SHIPS, Setup::LENGTHS);
    match error {
        SetupError::GridSize => t!(bad_grid_size, least = sides.start(), most = sides.end()),
        SetupError::ShipCount => t!(bad_ship_count, least = ships.start(), most = ships.end()),
        SetupError::ShipLength => {
            t!(bad_ship_length, least = lengths.start(), most = lengths.end())
        }
        SetupError::DoesNotFit => t!(fleet_does_not_fit).to_owned(),
        SetupError::SilentSalvo => t!(silent_salvo).to_owned(),
        SetupError::TwoTurnRules => t!(two_turn_rules).to_owned(),
        SetupError::OnlyAgain => t!(only_again).to_owned(),
        _ => t!(unreadable_rules).to_owned(),
    }
}
