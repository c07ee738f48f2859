//! How likely each fleet is before the first shot.

use crate::{
    geometry::Geometry,
    place::{Place, PlaceId},
    squares::Squares,
};

/// The squares under and around the units laid so far.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    pub squares: Squares,
    pub sides: Squares,
    pub corners: Squares,
}

impl Footprint {
    pub fn of(geometry: &Geometry, places: &[PlaceId]) -> Self {
        places.iter().fold(Self::default(), |laid, &id| laid.with(&geometry.places[id]))
    }

    pub fn with(self, place: &Place) -> Self {
        Self {
            squares: self.squares | place.squares,
            sides: self.sides | place.sides,
            corners: self.corners | place.corners,
        }
    }
}

/// A fleet's weight is the product of a factor for each unit's place, and one for each unit that
/// touches those laid before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Prior {
    pub places: Vec<f32>,
    /// For lying side by side.
    pub side: f32,
    /// For meeting only at a corner.
    pub corner: f32,
}

impl Prior {
    /// Every fleet weighs one, so that weights are counts.
    pub fn uniform(geometry: &Geometry) -> Self {
        Self { places: vec![1.0; geometry.places.len()], side: 1.0, corner: 1.0 }
    }

    pub fn is_uniform(&self) -> bool {
        !self.weighs_contact() && self.places.iter().all(|&weight| weight == 1.0)
    }

    pub fn weighs_contact(&self) -> bool {
        self.side != 1.0 || self.corner != 1.0
    }

    /// The factor for how a unit on these squares meets those already laid: zero if they overlap.
    pub fn contact(&self, laid: &Footprint, squares: Squares) -> f32 {
        if laid.squares.intersects(squares) {
            0.0
        } else if self.side != 1.0 && laid.sides.intersects(squares) {
            self.side
        } else if self.corner != 1.0 && (laid.corners - laid.sides).intersects(squares) {
            self.corner
        } else {
            1.0
        }
    }

    pub fn weight(&self, geometry: &Geometry, fleet: &[PlaceId]) -> f32 {
        let mut laid = Footprint::default();
        let factors = fleet.iter().map(|&id| {
            let contact = self.contact(&laid, geometry.places[id].squares);
            laid = laid.with(&geometry.places[id]);
            self.places[id] * contact
        });
        factors.product()
    }
}
