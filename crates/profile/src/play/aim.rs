//! What a tap would do next. It is stored, so that a reload never turns an aimed bomb into a shot.

use battleship_core::{Move, Square, Weapon};

use super::Playable;
use crate::input::pencil::Tool;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aim {
    /// One square, or in Salvo a volley.
    pub squares: Vec<Square>,
    pub weapon: Option<Weapon>,
    /// The square that was tapped with the weapon, and the move whose footprint is on show.
    pub weapon_use: Option<(Square, Move)>,
    /// While the pencil is out, nothing fires.
    pub pencil: Option<Tool>,
}

impl Aim {
    /// Without whatever the answers have since made impossible.
    #[must_use]
    pub fn within(mut self, view: &impl Playable) -> Self {
        let knowledge = view.knowledge();
        self.squares.retain(|&square| knowledge.check(square).is_ok());
        self.weapon = self.weapon.filter(|weapon| view.loaded().contains(weapon));
        self.weapon_use.take_if(|(tapped, action)| {
            let is_on_board = knowledge.setup().grid().contains(*tapped);
            !is_on_board || action.weapon() != self.weapon || view.check_aim(action).is_err()
        });
        self
    }
}
