use battleship_core::{Placement, Square};
use battleship_puzzles::Weekday;
use serde::{Deserialize, Serialize};

use super::{Document, Version};
use crate::{
    date::Date,
    input::pencil::{Pencil, Trial},
    progress::puzzles::{PuzzleProgress, Puzzles, Step, Which},
};

#[derive(Serialize, Deserialize)]
pub struct StoredPuzzles {
    version: Version,
    /// The one with no date is for practice.
    efforts: Vec<StoredPuzzleProgress>,
    practised: u32,
    /// From 0, which is Monday's.
    grade: usize,
    /// The levels that practice has risen since it reached Sunday's grade.
    #[serde(default)]
    beyond: u32,
    /// Its highest level, from 0.
    #[serde(default)]
    best: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzleProgress {
    date: Option<Date>,
    failures: u16,
    squares: Vec<Square>,
    solved: bool,
    late: bool,
    suspected: Vec<Square>,
    ruled_out: Vec<Square>,
    trials: Vec<(usize, Placement)>,
}

impl Document for Puzzles {
    type Shape = StoredPuzzles;
    const VERSION: Version = Version(2);

    fn version(shape: &StoredPuzzles) -> Version {
        shape.version
    }

    fn to_shape(&self) -> StoredPuzzles {
        let (step, practice) = &self.practice;
        let days = self.days.iter().map(|(date, progress)| store(Some(*date), progress.clone()));
        let efforts = days.chain([store(None, practice.clone())]).collect();
        let grade = step.grade().index();
        let (practised, beyond) = (step.number, step.rung - grade as u32);
        StoredPuzzles {
            version: Self::VERSION,
            efforts,
            practised,
            grade,
            beyond,
            best: self.best_rung,
        }
    }

    fn from_shape(shape: StoredPuzzles) -> Option<Self> {
        let rung = (Weekday::ALL.get(shape.grade)?.index() as u32).checked_add(shape.beyond)?;
        let step = Step { number: shape.practised, rung };
        let practice = (step, PuzzleProgress::default());
        let mut puzzles = Self { days: Vec::new(), practice, best_rung: shape.best.max(rung) };
        for stored in shape.efforts {
            puzzles.set(stored.date.map_or(Which::Practice(step), Which::Day), read(stored));
        }
        Some(puzzles)
    }
}

fn store(date: Option<Date>, progress: PuzzleProgress) -> StoredPuzzleProgress {
    let PuzzleProgress { failures, squares, is_solved: solved, is_late: late, pencil } = progress;
    let Pencil { suspected, ruled_out, trials } = pencil;
    let trials = trials.iter().map(|trial| (trial.unit, trial.at)).collect();
    StoredPuzzleProgress { date, failures, squares, solved, late, suspected, ruled_out, trials }
}

fn read(stored: StoredPuzzleProgress) -> PuzzleProgress {
    let StoredPuzzleProgress {
        failures, squares, solved, late, suspected, ruled_out, trials, ..
    } = stored;
    let trials = trials.into_iter().map(|(unit, at)| Trial { unit, at }).collect();
    let pencil = Pencil { suspected, ruled_out, trials };
    PuzzleProgress { failures, squares, is_solved: solved, is_late: late, pencil }
}
