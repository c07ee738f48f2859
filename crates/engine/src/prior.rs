//! How likely each fleet is before the first shot.

use crate::chart::{Chart, PlaceId};

/// A fleet's weight is the product of a factor for each unit's place and for each unit that
/// touches another.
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
    pub fn uniform(chart: &Chart) -> Self {
        Self { places: vec![1.0; chart.places.len()], side: 1.0, corner: 1.0 }
    }

    pub fn is_uniform(&self) -> bool {
        !self.minds_touching() && self.places.iter().all(|&weight| weight == 1.0)
    }

    pub fn minds_touching(&self) -> bool {
        self.side != 1.0 || self.corner != 1.0
    }

    /// The factor for one more unit, given those already laid.
    pub fn factor(&self, chart: &Chart, laid: &[PlaceId], id: PlaceId) -> f32 {
        if !self.minds_touching() {
            return self.places[id];
        }
        let squares = chart.places[id].squares;
        let touch = |&other: &PlaceId| match &chart.places[other] {
            other if other.sides.intersects(squares) => self.side,
            other if other.corners.intersects(squares) => self.corner,
            _ => 1.0,
        };
        self.places[id] * laid.iter().map(touch).product::<f32>()
    }

    pub fn weight(&self, chart: &Chart, fleet: &[PlaceId]) -> f32 {
        (0..fleet.len()).map(|unit| self.factor(chart, &fleet[..unit], fleet[unit])).product()
    }
}
