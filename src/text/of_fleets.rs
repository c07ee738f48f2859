//! Sentences put together about units, squares and deployment.
//!
//! "Across" and "down" follow the screen, as the arrow keys do. `upright` says that the sea is turned.

use battleship_core::{Class, Draft, Facing, Mode, Placement, Square, Unit};

use super::Text;
use crate::model::deployment::{Deployment, Refusal, Step};

impl Text {
    /// A unit's name, numbered if the fleet has several of its class.
    pub fn unit(&self, mode: Mode, index: usize) -> String {
        let (units, class) = (mode.units(), mode.units()[index].class());
        let alike = |among: &[Unit]| among.iter().filter(|unit| unit.class() == class).count();
        match alike(units) {
            1 => (self.class)(class).to_owned(),
            _ => format!("{} {}", (self.class)(class), alike(&units[..=index])),
        }
    }

    /// What a square with no unit on it is.
    pub fn empty(&self, mode: Mode) -> &'static str {
        if mode.has_planes() { self.sky } else { self.water }
    }

    pub fn squares(&self, squares: &[Square]) -> String {
        squares.iter().map(Square::to_string).collect::<Vec<_>>().join(self.comma)
    }

    pub fn place(&self, unit: Unit, at: Option<Placement>, upright: bool) -> String {
        at.map_or(self.not_placed.to_owned(), |at| {
            format!("{} {}", at.head, self.lie(unit, at.facing, upright))
        })
    }

    pub fn draft(&self, draft: &Draft, upright: bool) -> String {
        let units = draft.places().iter().enumerate();
        units
            .map(|(index, &at)| self.unit_at(draft.mode(), index, at, upright))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// What a step did, given how it left the deployment.
    pub fn step(&self, after: &Deployment, step: Step, upright: bool) -> String {
        let mode = after.draft().mode();
        match step {
            Step::Held(index, facing) => {
                let lie = self.lie(mode.units()[index], facing, upright);
                (self.holding)(&self.unit(mode, index), lie)
            }
            Step::Placed(index, at) => {
                let next = match after.hand().map(|hand| hand.unit) {
                    Some(next) if next == index => String::new(),
                    Some(next) => {
                        (self.next_unit)(&self.unit(mode, next), mode.units()[next].size())
                    }
                    None => self.fleet_ready.to_owned(),
                };
                format!("{} {next}", self.unit_at(mode, index, Some(at), upright))
            }
            Step::Refused(refusal) => self.refusal(mode, refusal),
        }
    }

    pub fn sketch(&self, at: Placement, clashes: &[Square]) -> String {
        let place = format!("{} {}", at.head, (self.facing)(at.facing));
        match clashes {
            [] => (self.sketch_fits)(&place),
            _ => (self.sketch_clashes)(&place, &self.squares(clashes)),
        }
    }

    fn unit_at(&self, mode: Mode, index: usize, at: Option<Placement>, upright: bool) -> String {
        (self.labelled)(&self.unit(mode, index), &self.place(mode.units()[index], at, upright))
    }

    fn lie(&self, unit: Unit, facing: Facing, upright: bool) -> &'static str {
        let is_along_row = matches!(facing, Facing::Left | Facing::Right);
        match unit.class() {
            Class::Plane => (self.facing)(facing),
            _ if is_along_row == upright => self.down,
            _ => self.across,
        }
    }

    fn refusal(&self, mode: Mode, refusal: Refusal) -> String {
        match refusal {
            Refusal::NothingInHand => self.nothing_in_hand.to_owned(),
            Refusal::OffBoard => self.leaves_board.to_owned(),
            Refusal::Overlaps(class) => (self.overlaps)((self.class)(class)),
            Refusal::NotStraight => self.not_straight.to_owned(),
            Refusal::WrongLength { class, needs, got } => {
                (self.wrong_length)((self.class)(class), needs, got)
            }
            Refusal::WrongForm if mode.has_planes() => self.type_heading.to_owned(),
            Refusal::WrongForm => self.type_ends.to_owned(),
        }
    }
}
