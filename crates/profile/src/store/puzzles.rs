//! Puzzles: the one way in which the work on one changes.

use battleship_puzzles::{Collection, Dodging};

use super::{Key, Store};
use crate::{
    input::pencil::Kit,
    play::{Playable, SoloAction},
    progress::puzzles::{PuzzleProgress, Puzzles, Which},
    route::Route,
};

/// The latest try at a puzzle, with its answers.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTry {
    pub which: Which,
    pub progress: PuzzleProgress,
    pub game: Dodging,
}

impl Store {
    /// One that `was_opened_in_time` is not late, even if its first shot comes after midnight.
    pub fn puzzle(&self, which: Which, was_opened_in_time: bool) -> PuzzleTry {
        let is_past = which.date().is_some_and(|date| date < self.surroundings.today());
        let is_late = is_past && !was_opened_in_time;
        let stored = self.puzzles().progress(which).cloned();
        let mut progress = stored.unwrap_or(PuzzleProgress { is_late, ..Default::default() });
        // A file may claim what could not have been done to this puzzle.
        let puzzle = which.puzzle(Collection::shipped());
        let game = puzzle.begin().with_shots(&progress.squares);
        progress.squares = game.squares();
        progress.pencil = progress.pencil.within(&Kit::for_puzzle(&puzzle));
        PuzzleTry { which, progress, game }
    }

    /// Counts a win that version 1 had left uncounted.
    pub fn open_puzzle(&self, which: Which) {
        let stored = self.puzzle(which, false);
        if stored.game.knowledge().is_won() && !stored.progress.is_solved {
            self.keep_puzzle(stored);
        }
    }

    /// The action is dropped if another tab has moved on from what was `seen`.
    pub fn act_on_puzzle(&self, seen: &PuzzleTry, action: SoloAction) {
        let mut changed = seen.clone();
        let is_in_order = match action {
            SoloAction::Play(action) => match action.targets() {
                &[square] => {
                    seen.game.check_move(&action).is_ok() && changed.game.fire(square).is_ok()
                }
                _ => false,
            },
            SoloAction::Sketch(pencil) => {
                changed.progress.pencil = pencil;
                true
            }
            SoloAction::Mark(_) => false,
        };
        if is_in_order && self.puzzle(seen.which, !seen.progress.is_late) == *seen {
            self.keep_puzzle(changed);
        } else {
            self.surroundings.changed(Key::Puzzles);
        }
    }

    /// Begins another try, if the latest was lost.
    pub fn retry_puzzle(&self, which: Which) {
        let PuzzleTry { mut progress, game, .. } = self.puzzle(which, false);
        if game.is_lost() {
            progress.try_again();
            self.update(Key::Puzzles, |it: &mut Puzzles| it.set(which, progress));
        }
    }

    pub fn practise_on(&self) {
        self.update(Key::Puzzles, Puzzles::practise_on);
    }

    pub fn puzzles(&self) -> Puzzles {
        self.load_or_default(Key::Puzzles)
    }

    /// A winning shot and its win are one write.
    fn keep_puzzle(&self, PuzzleTry { which, mut progress, game }: PuzzleTry) {
        progress.squares = game.squares();
        let is_won = game.knowledge().is_won();
        if is_won {
            progress.solve();
        }
        self.update(Key::Puzzles, |it: &mut Puzzles| it.set(which, progress));
        self.note_latest(Route::to_puzzle(which));
        if is_won {
            // The streak may have earned a medal.
            self.archive();
        }
    }
}
