//! A player's private notes on the enemy board.

use battleship_core::{Answer, Facing, Knowledge, Placement, Setup, Square, Unit};

use super::handling;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pencil {
    pub suspected: Vec<Square>,
    pub ruled_out: Vec<Square>,
    /// Trial planes. The last is the selected one.
    pub planes: Vec<Placement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Suspect,
    RuleOut,
    /// The next tap lays a trial plane.
    NewPlane,
    /// A tap selects a trial plane, or moves the selected one.
    MovePlane,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Suspect, Self::RuleOut, Self::NewPlane, Self::MovePlane];
}

/// The outline to sketch with, in the games that have one.
pub fn trial_plane(setup: Setup) -> Option<Unit> {
    setup.has_planes().then(|| setup.unit(0))
}

impl Pencil {
    /// Without whatever does not lie on the board.
    pub fn within(mut self, setup: Setup) -> Self {
        self.planes
            .retain(|&at| trial_plane(setup).is_some_and(|plane| plane.fits(setup.grid(), at)));
        for marks in [&mut self.suspected, &mut self.ruled_out] {
            marks.retain(|&square| setup.grid().contains(square));
        }
        self
    }

    pub fn tap(&mut self, setup: Setup, tool: Tool, square: Square) {
        match tool {
            Tool::Suspect => toggle(&mut self.suspected, &mut self.ruled_out, square),
            Tool::RuleOut => toggle(&mut self.ruled_out, &mut self.suspected, square),
            Tool::NewPlane => {
                if self.planes.len() >= setup.unit_count() {
                    self.planes.remove(0);
                }
                self.lay(setup, square, Facing::Up);
            }
            Tool::MovePlane => match self.plane_at(setup, square) {
                Some(other) if other + 1 != self.planes.len() => self.select(other),
                _ => {
                    let facing = self.planes.pop().map_or(Facing::Up, |at| at.facing);
                    self.lay(setup, square, facing);
                }
            },
        }
    }

    pub fn turn(&mut self, setup: Setup) {
        if let (Some(plane), Some(at)) = (trial_plane(setup), self.planes.last_mut()) {
            *at = handling::turn(plane, setup.grid(), *at);
        }
    }

    pub fn drag(&mut self, setup: Setup, from: Square, to: Square) {
        if let (Some(plane), Some(index)) = (trial_plane(setup), self.plane_at(setup, from)) {
            let at = self.planes.remove(index);
            self.planes.push(handling::drag(plane, setup.grid(), at, from, to));
        }
    }

    /// Rubs out the selected plane, or every mark of the tool's kind.
    pub fn erase(&mut self, tool: Tool) {
        match tool {
            Tool::Suspect => self.suspected.clear(),
            Tool::RuleOut => self.ruled_out.clear(),
            Tool::NewPlane | Tool::MovePlane => self.planes.truncate(self.planes.len().max(1) - 1),
        }
    }

    /// The squares where that trial plane contradicts an answer or crosses another.
    pub fn clashes(&self, index: usize, knowledge: &Knowledge) -> Vec<Square> {
        let (setup, at) = (knowledge.setup(), self.planes[index]);
        let contradicts = |square| {
            let expected = if square == at.head { Answer::Nose } else { Answer::Hit };
            knowledge.answer_at(square).is_some_and(|answer| answer != expected)
        };
        let crosses = |square| {
            let mut planes = self.planes.iter().enumerate();
            planes.any(|(other, &at)| other != index && covers(setup, at, square))
        };
        let squares = setup.unit(0).squares(setup.grid(), at);
        squares.filter(|&square| contradicts(square) || crosses(square)).collect()
    }

    fn lay(&mut self, setup: Setup, nose: Square, facing: Facing) {
        self.planes
            .extend(trial_plane(setup).map(|it| handling::put(it, setup.grid(), nose, facing)));
    }

    fn select(&mut self, index: usize) {
        let at = self.planes.remove(index);
        self.planes.push(at);
    }

    fn plane_at(&self, setup: Setup, square: Square) -> Option<usize> {
        self.planes.iter().rposition(|&at| covers(setup, at, square))
    }
}

fn covers(setup: Setup, at: Placement, square: Square) -> bool {
    setup.unit(0).covers(at, square)
}

fn toggle(marks: &mut Vec<Square>, opposite: &mut Vec<Square>, square: Square) {
    opposite.retain(|&other| other != square);
    match marks.iter().position(|&other| other == square) {
        Some(index) => drop(marks.remove(index)),
        None => marks.push(square),
    }
}
