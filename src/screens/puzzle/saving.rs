//! Joins the work on one puzzle to storage.

use battleship_profile::{
    progress::puzzles::{PuzzleProgress, Puzzles, Which},
    store::Key,
};
use battleship_puzzles::Puzzle;
use leptos::prelude::*;

use crate::{
    platform::{clock, page},
    route::Route,
    state::App,
};

/// The work as it is stored, and a way to replace it. A change is dropped if another tab has moved
/// on, because it was meant for a position that no longer stands.
pub fn stored_progress(
    app: &'static App,
    which: Which,
    puzzle: StoredValue<Puzzle>,
) -> (Memo<PuzzleProgress>, Callback<PuzzleProgress>) {
    let is_late = which.date().is_some_and(|date| date < clock::today());
    let read = move |puzzles: &Puzzles| match puzzles.progress(which) {
        Some(progress) => progress.clone().within(&puzzle.read_value()),
        None => PuzzleProgress { is_late, ..PuzzleProgress::default() },
    };
    let progress = Memo::new(move |_| read(&app.watch(Key::Puzzles)));
    let edit = move |changed| {
        let seen = progress.get_untracked();
        app.store.update(Key::Puzzles, |puzzles: &mut Puzzles| {
            if read(puzzles) == seen {
                puzzles.set(which, changed);
            }
        });
        if let Which::Day(date) = which {
            // With its date in the address, a puzzle under way survives a reload after midnight.
            page::replace_fragment(&Route::Puzzle(Some(date)).to_string());
        }
    };
    (progress, Callback::new(edit))
}
