//! Sentences put together about units, squares and deployment.
//!
//! "Across" and "down" follow the screen, as the arrow keys do. `upright` says that the sea is turned.

use battleship_core::{Class, Draft, Facing, Grid, Knowledge, Placement, Setup, Square, Unit};
use battleship_profile::game::deployment::{Deployment, Refusal, Step};

use super::{square, squares, t};

pub fn class(class: Class) -> &'static str {
    t!(class, id = class.id())
}

/// A name that is short enough for one square.
pub fn class_tag(class: Class) -> &'static str {
    t!(class_tag, id = class.id())
}

/// A unit's name, numbered if the fleet has several of its class.
pub fn unit(setup: Setup, index: usize) -> String {
    let (units, own) = (setup.units(), setup.unit(index).class());
    let alike = |among: &[Unit]| among.iter().filter(|unit| unit.class() == own).count();
    match alike(&units) {
        1 => class(own).to_owned(),
        _ => format!("{} {}", class(own), alike(&units[..=index])),
    }
}

/// A ship's name and length, or a plane's outline.
pub fn sized(unit: Unit) -> String {
    match unit.class() {
        Class::Plane => plane_shape(unit).to_owned(),
        own if !unit.is_straight() => t!(bent_ship, ship = class(own), shape = unit.shape().id()),
        own => t!(ship_of_length, ship = class(own), count = unit.size()),
    }
}

/// Picks the member of a family of sentences that has one for ships and one for planes.
pub fn craft(setup: Setup) -> &'static str {
    if setup.has_planes() { "planes" } else { "ships" }
}

pub fn has_bent_ships(setup: Setup) -> bool {
    !setup.has_planes() && setup.units().iter().any(|unit| !unit.is_straight())
}

/// What a square with no unit on it is.
pub fn empty(setup: Setup) -> &'static str {
    if setup.has_planes() { t!(sky) } else { t!(water) }
}

pub fn plane_shape(plane: Unit) -> &'static str {
    if plane.size() == 10 { t!(plane_shape_10) } else { t!(plane_shape_12) }
}

pub fn place(grid: Grid, unit: Unit, at: Option<Placement>, upright: bool) -> String {
    at.map_or(t!(not_placed).to_owned(), |at| {
        format!("{} {}", square(grid, at.head), lie(unit, at.facing, upright))
    })
}

pub fn draft(draft: &Draft, upright: bool) -> String {
    let units = draft.places().iter().enumerate();
    units
        .map(|(index, &at)| unit_at(draft.setup(), index, at, upright))
        .collect::<Vec<_>>()
        .join(" ")
}

/// What a step did, given how it left the deployment.
pub fn step(after: &Deployment, step: Step, upright: bool) -> String {
    let setup = after.draft().setup();
    match step {
        Step::Held(index, facing) => {
            t!(holding, unit = unit(setup, index), lie = lie(setup.unit(index), facing, upright))
        }
        Step::Placed(index, at) => {
            let next = match after.hand().map(|hand| hand.unit) {
                Some(next) if next == index => String::new(),
                Some(next) => {
                    t!(next_unit, unit = unit(setup, next), count = setup.unit(next).size())
                }
                None => t!(fleet_ready).to_owned(),
            };
            format!("{} {next}", unit_at(setup, index, Some(at), upright))
        }
        Step::Refused(cause) => refusal(setup, cause),
    }
}

pub fn sketch(grid: Grid, unit: Unit, at: Placement, clashes: &[Square]) -> String {
    let place = place(grid, unit, Some(at), false);
    match clashes {
        [] => t!(sketch_fits, place),
        _ => t!(sketch_clashes, place, squares = squares(grid, clashes)),
    }
}

fn unit_at(setup: Setup, index: usize, at: Option<Placement>, upright: bool) -> String {
    t!(
        labelled,
        label = unit(setup, index),
        value = place(setup.grid(), setup.unit(index), at, upright)
    )
}

fn facing(facing: Facing) -> &'static str {
    match facing {
        Facing::Up => t!(facing_up),
        Facing::Right => t!(facing_right),
        Facing::Down => t!(facing_down),
        Facing::Left => t!(facing_left),
    }
}

fn lie(unit: Unit, way: Facing, upright: bool) -> &'static str {
    let is_along_row = matches!(way, Facing::Left | Facing::Right);
    match unit.is_straight() {
        false => facing(way),
        true if is_along_row == upright => t!(down),
        true => t!(across),
    }
}

fn refusal(setup: Setup, refusal: Refusal) -> String {
    match refusal {
        Refusal::NothingInHand => t!(nothing_in_hand, id = craft(setup)).to_owned(),
        Refusal::OffBoard => t!(leaves_board).to_owned(),
        Refusal::Island(at) => t!(is_island, square = square(setup.grid(), at)),
        Refusal::Overlaps(other) => t!(overlaps, unit = class(other)),
        Refusal::TooClose(other) => t!(too_close, unit = class(other)),
        Refusal::NotStraight => t!(not_straight).to_owned(),
        Refusal::WrongLength { class: own, needs, got } => {
            t!(wrong_length, unit = class(own), count = needs, got)
        }
        Refusal::WrongForm if setup.has_planes() => t!(type_heading).to_owned(),
        Refusal::WrongForm if has_bent_ships(setup) => t!(type_ends_or_heading).to_owned(),
        Refusal::WrongForm => t!(type_ends).to_owned(),
    }
}

/// The units that have yet to be destroyed.
pub fn afloat(knowledge: &Knowledge) -> String {
    let units = knowledge.setup().units().into_iter().enumerate();
    let afloat = units.filter(|&(nth, _)| !knowledge.is_destroyed(nth));
    afloat.map(|(_, unit)| sized(unit)).collect::<Vec<_>>().join(t!(semicolon))
}
