//! Rules in words, and what is wrong with those that cannot be played.

use battleship_core::{Announce, Rules, Setup, SetupError, Spacing, TurnRule, Unit};

use super::t;

/// All that a player needs to know of the rules before deploying.
pub fn rules(rules: Rules) -> String {
    let (setup, grid) = (rules.setup(), rules.setup().grid());
    let (width, height) = (grid.width(), grid.height());
    let fleet = match setup.has_planes() {
        true => {
            t!(rules_planes, width, height, count = setup.unit_count(), size = setup.unit(0).size())
        }
        false => t!(rules_ships, width, height, sizes = sizes(setup, t!(comma))),
    };
    options(rules).fold(fleet, |told, id| format!("{told} {}", t!(about_option, id)))
}

pub(super) fn sizes(setup: Setup, between: &str) -> String {
    let size = |unit: &Unit| match setup.has_planes() {
        true => unit.size().to_string(),
        false => unit.shape().id().to_owned(),
    };
    setup.units().iter().map(size).collect::<Vec<_>>().join(between)
}

/// The ids of the ways in which the rules differ from the plainest.
pub(super) fn options(rules: Rules) -> impl Iterator<Item = &'static str> {
    let all = [
        (super::has_bent_ships(rules.setup()), "bent"),
        (!rules.setup().islands().is_empty(), "islands"),
        (rules.setup().spacing() == Spacing::Apart, "apart"),
        (rules.setup().announce() == Announce::Nothing, "silent"),
        (rules.setup().names_hits(), "named"),
        (rules.is_armed(), "armed"),
        (rules.turn() == TurnRule::Again, "again"),
        (rules.turn() == TurnRule::Salvo, "salvo"),
    ];
    all.into_iter().filter_map(|(applies, id)| applies.then_some(id))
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
        SetupError::IslandOffGrid => t!(island_off_grid).to_owned(),
        SetupError::TooMuchLand => t!(too_much_land).to_owned(),
        SetupError::TooCrowded => t!(too_crowded).to_owned(),
        SetupError::TwoShapes(size) => t!(two_shapes, size),
        SetupError::MixedFleet | SetupError::PlaneCount => t!(bad_plane_fleet).to_owned(),
        SetupError::NamedSilent => t!(named_silent).to_owned(),
        SetupError::ArmedSilent => t!(armed_silent).to_owned(),
        SetupError::ArmedAgain | SetupError::ArmedSalvo => t!(armed_one_shot).to_owned(),
        SetupError::Unreadable | SetupError::ShipsWithNoses => t!(unreadable_rules).to_owned(),
    }
}
