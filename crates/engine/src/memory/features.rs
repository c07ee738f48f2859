//! The features of a place that a player may favour or shun.

use crate::{
    geometry::Geometry,
    place::{Place, PlaceId},
    squares::Squares,
};

/// Says of every place whether it has the feature, given the earlier fleets.
pub type Feature = fn(&Geometry, &[Vec<PlaceId>]) -> Vec<bool>;

/// Those looked for in the fleet as a whole.
pub const OF_FLEETS: [Feature; 7] =
    [on_an_edge, along_an_edge, across, on_the_left, at_the_top, used_before, in_usual_water];
/// Those looked for in the ships of each length.
pub const OF_SHIPS: [Feature; 5] =
    [in_a_corner, along_an_edge, on_an_edge, used_before, near_its_last];

fn in_a_corner(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    let (width, area) = (geometry.width, geometry.area);
    let corners = Squares::from_iter([0, width - 1, area - width, area - 1]);
    geometry.places.iter().map(|place| place.squares.intersects(corners)).collect()
}

/// Over or touching the place that a unit of its shape had in the last game.
fn near_its_last(geometry: &Geometry, earlier: &[Vec<PlaceId>]) -> Vec<bool> {
    let mut is_near = vec![false; geometry.places.len()];
    for (ids, &last) in geometry.units.iter().zip(earlier.last().into_iter().flatten()) {
        let Place { squares, sides, corners, .. } = geometry.places[last];
        for id in ids.clone() {
            is_near[id] |= geometry.places[id].squares.intersects(squares | sides | corners);
        }
    }
    is_near
}

fn on_an_edge(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    let rim = (0..geometry.area).filter(|&square| is_on_rim(geometry, square)).collect();
    geometry.places.iter().map(|place| place.squares.intersects(rim)).collect()
}

fn along_an_edge(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    mostly(geometry, |square| is_on_rim(geometry, square))
}

fn across(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    geometry.places.iter().map(Place::is_across).collect()
}

fn on_the_left(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    mostly(geometry, |square| square % geometry.width < geometry.width / 2)
}

fn at_the_top(geometry: &Geometry, _: &[Vec<PlaceId>]) -> Vec<bool> {
    mostly(geometry, |square| square < geometry.area / 2)
}

fn used_before(geometry: &Geometry, earlier: &[Vec<PlaceId>]) -> Vec<bool> {
    let mut used = vec![false; geometry.places.len()];
    earlier.iter().flatten().for_each(|&id| used[id] = true);
    used
}

/// Mostly on squares that earlier fleets covered more often than the average square.
fn in_usual_water(geometry: &Geometry, earlier: &[Vec<PlaceId>]) -> Vec<bool> {
    let mut visits = vec![0; geometry.area];
    let covered = earlier.iter().flatten().flat_map(|&id| geometry.places[id].squares.iter());
    covered.for_each(|square| visits[square] += 1);
    let total: usize = visits.iter().sum();
    mostly(geometry, |square| visits[square] * geometry.area > total)
}

fn is_on_rim(geometry: &Geometry, square: usize) -> bool {
    geometry.setup.grid().neighbours(geometry.square(square)).count() < 4
}

fn mostly(geometry: &Geometry, is_in: impl Fn(usize) -> bool) -> Vec<bool> {
    let region = (0..geometry.area).filter(|&square| is_in(square)).collect();
    let places = geometry.places.iter();
    places.map(|place| 2 * (place.squares & region).len() > place.squares.len()).collect()
}
