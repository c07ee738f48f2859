//! A player's private notes on the enemy board.

use battleship_core::{Answer, Facing, Knowledge, Mode, Placement, Square, Unit};
use serde::{Deserialize, Serialize};

use super::handling;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

/// The outline to sketch with, in the modes that have one.
pub fn trial_plane(mode: Mode) -> Option<Unit> {
    mode.has_planes().then(|| mode.units()[0])
}

impl Pencil {
    pub fn is_sound(&self, mode: Mode) -> bool {
        let fits = |&at| trial_plane(mode).is_some_and(|plane| plane.fits(mode.grid(), at));
        self.planes.iter().all(fits)
            && self.suspected.iter().chain(&self.ruled_out).all(|&at| mode.grid().contains(at))
    }

    pub fn tap(&mut self, mode: Mode, tool: Tool, square: Square) {
        match tool {
            Tool::Suspect => toggle(&mut self.suspected, &mut self.ruled_out, square),
            Tool::RuleOut => toggle(&mut self.ruled_out, &mut self.suspected, square),
            Tool::NewPlane => {
                if self.planes.len() >= mode.units().len() {
                    self.planes.remove(0);
                }
                self.lay(mode, square, Facing::Up);
            }
            Tool::MovePlane => match self.plane_at(mode, square) {
                Some(other) if other + 1 != self.planes.len() => self.select(other),
                _ => {
                    let facing = self.planes.pop().map_or(Facing::Up, |at| at.facing);
                    self.lay(mode, square, facing);
                }
            },
        }
    }

    pub fn turn(&mut self, mode: Mode) {
        if let (Some(plane), Some(at)) = (trial_plane(mode), self.planes.last_mut()) {
            *at = handling::turn(plane, mode.grid(), *at);
        }
    }

    pub fn drag(&mut self, mode: Mode, from: Square, to: Square) {
        if let (Some(plane), Some(index)) = (trial_plane(mode), self.plane_at(mode, from)) {
            let at = self.planes.remove(index);
            self.planes.push(handling::drag(plane, mode.grid(), at, from, to));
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
        let (mode, at) = (knowledge.mode(), self.planes[index]);
        let contradicts = |square| {
            let expected = if square == at.head { Answer::Nose } else { Answer::Hit };
            knowledge.answer_at(square).is_some_and(|answer| answer != expected)
        };
        let crosses = |square| {
            let mut planes = self.planes.iter().enumerate();
            planes.any(|(other, &at)| other != index && covers(mode, at, square))
        };
        let squares = mode.units()[0].squares(mode.grid(), at);
        squares.filter(|&square| contradicts(square) || crosses(square)).collect()
    }

    fn lay(&mut self, mode: Mode, nose: Square, facing: Facing) {
        self.planes
            .extend(trial_plane(mode).map(|it| handling::put(it, mode.grid(), nose, facing)));
    }

    fn select(&mut self, index: usize) {
        let at = self.planes.remove(index);
        self.planes.push(at);
    }

    fn plane_at(&self, mode: Mode, square: Square) -> Option<usize> {
        self.planes.iter().rposition(|&at| covers(mode, at, square))
    }
}

fn covers(mode: Mode, at: Placement, square: Square) -> bool {
    mode.units()[0].covers(at, square)
}

fn toggle(marks: &mut Vec<Square>, opposite: &mut Vec<Square>, square: Square) {
    opposite.retain(|&other| other != square);
    match marks.iter().position(|&other| other == square) {
        Some(index) => drop(marks.remove(index)),
        None => marks.push(square),
    }
}
