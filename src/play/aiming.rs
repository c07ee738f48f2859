//! The squares that are aimed at but not yet fired on: one, or in Salvo a volley.

use std::mem;

use battleship_core::{Grid, Square};
use battleship_profile::play::{Playable, aim::Aim};
use leptos::prelude::*;

use crate::{
    app::use_app,
    text::{self, t},
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct Aiming {
    pub(super) aim: RwSignal<Aim>,
    pub(super) status: Status,
    volley_size: Option<Signal<usize>>,
    grid: Grid,
}

impl Aiming {
    /// The aim starts as this `owner` last left it, and is stored at each change.
    pub fn restore(
        owner: String,
        view: &impl Playable,
        volley_size: Option<Signal<usize>>,
        status: Status,
    ) -> Self {
        let app = use_app();
        let aim = RwSignal::new(app.aim(&owner).within(view));
        Effect::watch(move || aim.get(), move |aim, _, _| app.keep_aim(&owner, aim.clone()), false);
        Self { aim, status, volley_size, grid: view.knowledge().setup().grid() }
    }

    /// Whether squares are gathered, and then fired together.
    pub fn is_volley(self) -> bool {
        self.volley_size.is_some()
    }

    /// How many squares the next volley has, as far as is known.
    pub fn size(self) -> usize {
        self.volley_size.get().unwrap_or(1)
    }

    pub fn squares(self) -> Vec<Square> {
        self.aim.read().squares.clone()
    }

    pub fn clear(self) {
        self.set(&[]);
    }

    pub fn set(self, squares: &[Square]) {
        // Every shot clears the aim, and most have none to redraw.
        self.aim.maybe_update(|aim| mem::replace(&mut aim.squares, squares.to_vec()) != squares);
    }

    pub fn point_at(self, square: Square) {
        self.set(&[square]);
        self.status.say(t!(aiming_at, square = text::square(self.grid, square)));
    }

    /// Adds the square to the volley, or takes it out. Says whether there was room.
    pub fn toggle(self, square: Square) -> bool {
        let (mut squares, size) = (self.squares(), self.size());
        let was_aimed = squares.contains(&square);
        if was_aimed {
            squares.retain(|&other| other != square);
        } else if squares.len() < size {
            squares.push(square);
        } else {
            self.status.say(t!(volley_full));
            return false;
        }
        let square = text::square(self.grid, square);
        self.status.say(match size.saturating_sub(squares.len()) {
            count if was_aimed => t!(taken_back, square, count),
            0 => t!(volley_ready, square),
            count => t!(aim_more, square, count),
        });
        self.set(&squares);
        true
    }

    /// The squares to fire at, or else it says what is amiss.
    pub fn complete(self) -> Option<Vec<Square>> {
        let (squares, count) = (self.squares(), self.size());
        if squares.len() != count {
            self.status.say(t!(aim_at_something, count));
        }
        (squares.len() == count).then_some(squares)
    }
}
