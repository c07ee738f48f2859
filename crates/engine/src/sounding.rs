//! What sonar has said.

use battleship_core::{Knowledge, Report};

use crate::{
    geometry::{Geometry, Symmetry},
    squares::Squares,
};

/// Some squares, and how many of them ships cover.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sounding {
    pub squares: Squares,
    pub count: usize,
}

impl Sounding {
    /// Each use of sonar. The hits made before it are added to its count, which then stays true
    /// whatever is hit later.
    pub fn all(geometry: &Geometry, knowledge: &Knowledge) -> Vec<Self> {
        let (mut soundings, mut hits) = (Vec::new(), Squares::default());
        for report in knowledge.reports() {
            if let Report::Sonar { centre, count } = report {
                let block = geometry.setup.grid().block(centre);
                let squares: Squares = block.map(|square| geometry.index(square)).collect();
                soundings
                    .push(Self { squares, count: usize::from(count) + (squares & hits).len() });
            } else if let Some(shot) = report.shot().filter(|shot| shot.answer.struck()) {
                hits.insert(geometry.index(shot.square));
            }
        }
        soundings
    }

    pub fn turned(self, symmetry: &Symmetry) -> Self {
        Self { squares: self.squares.turned(symmetry), ..self }
    }

    /// What it says of the `open` squares, given the hits. `None` if it cannot be true.
    pub fn within(self, open: Squares, hits: Squares) -> Option<Self> {
        let squares = self.squares & open;
        let count = self.count.checked_sub((self.squares & hits).len())?;
        (count <= squares.len()).then_some(Self { squares, count })
    }

    /// How many of its squares a unit covers.
    pub fn share_of(self, unit: Squares) -> usize {
        (self.squares & unit).len()
    }
}
