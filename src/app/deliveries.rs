//! How each live game's latest move is getting on. Screens read it without the code for relays.

use battleship_live::Delivery;
use battleship_profile::{game::session::shown::LiveView, id::Id};
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Deliveries(RwSignal<Vec<(Id, Delivery)>>);

impl Deliveries {
    /// Subscribes.
    pub fn of(self, game: Id) -> Delivery {
        self.0.read().iter().find(|(id, _)| *id == game).map_or(Delivery::Sending, |&(_, it)| it)
    }

    /// `None` once a relay has had all that the player has done in that game. Subscribes.
    pub fn of_unsent(self, game: &LiveView) -> Option<Delivery> {
        Some(self.of(game.id)).filter(|&it| it != Delivery::Sent && !game.is_delivered)
    }

    pub(super) fn set(self, all: Vec<(Id, Delivery)>) {
        if *self.0.read_untracked() != all {
            self.0.set(all);
        }
    }
}
