//! The squares that are aimed at but not yet fired on: one, or in Salvo a volley.

use battleship_core::{Grid, Knowledge, Square};
use leptos::prelude::*;

use crate::{
    state::kept_in_tab,
    text::{self, t},
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct Aim {
    squares: RwSignal<Option<Vec<Square>>>,
    /// How many squares the next volley has, as far as is known.
    pub size: Memo<usize>,
    grid: Grid,
    status: Status,
}

impl Aim {
    pub fn new(owner: String, size: Memo<usize>, knowledge: &Knowledge, status: Status) -> Self {
        let read = |text: &str| text.split_whitespace().map(|it| it.parse().ok()).collect();
        let write = |squares: Vec<Square>| squares.iter().map(|it| format!("{it} ")).collect();
        let squares = kept_in_tab("aim", owner, read, write);
        squares.write().get_or_insert_default().retain(|&square| knowledge.check(square).is_ok());
        Self { squares, size, grid: knowledge.setup().grid(), status }
    }

    pub fn squares(self) -> Vec<Square> {
        self.squares.get().unwrap_or_default()
    }

    pub fn clear(self) {
        self.squares.set(None);
    }

    pub fn set(self, squares: &[Square]) {
        self.squares.set(Some(squares.to_vec()));
    }

    pub fn point_at(self, square: Square) {
        self.set(&[square]);
        self.status.say(t!(aiming_at, square = text::square(self.grid, square)));
    }

    /// Adds the square to the volley, or takes it out. Says whether there was room.
    pub fn toggle(self, square: Square) -> bool {
        let (mut squares, size) = (untrack(|| self.squares()), self.size.get_untracked());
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
        self.squares.set(Some(squares));
        true
    }

    /// The squares to fire at, or else it says what is amiss.
    pub fn complete(self) -> Option<Vec<Square>> {
        let (squares, count) = (untrack(|| self.squares()), self.size.get_untracked());
        if squares.len() != count {
            self.status.say(t!(aim_at_something, count));
        }
        (squares.len() == count).then_some(squares)
    }
}
