//! A puzzle as one line: `MODE;SHELLS;WRECKS;HITS;MISSES`.
//!
//! `WRECKS` has an entry for each unit, which is empty if it is afloat. `MISSES` is a number in
//! hexadecimal, with a bit for each square and A1 the lowest.

use battleship_core::{Mode, Square};

use crate::Puzzle;

impl Puzzle {
    /// As it stands in `puzzles.txt`.
    pub fn to_line(&self) -> String {
        let Self { mode, shells, .. } = self;
        let grid = mode.setup().grid();
        let wrecks = self.wrecks.iter().map(|at| at.map(|at| at.to_string()).unwrap_or_default());
        let wrecks = wrecks.collect::<Vec<_>>().join(",");
        let hits = self.hits.iter().map(Square::to_string).collect::<Vec<_>>().join(",");
        let misses = self.misses.iter().fold(0_u128, |bits, &at| bits | 1 << grid.index(at));
        format!("{mode};{shells};{wrecks};{hits};{misses:x}")
    }

    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let [mode, shells, wrecks, hits, misses] = line.split(';').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (mode, misses): (Mode, _) =
            (mode.parse().ok()?, u128::from_str_radix(misses, 16).ok()?);
        let grid = mode.setup().grid();
        let wreck =
            |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
        Some(Self {
            mode,
            shells: shells.parse().ok()?,
            wrecks: wrecks.split(',').map(wreck).collect::<Option<_>>()?,
            hits: hits.split_terminator(',').map(|it| it.parse().ok()).collect::<Option<_>>()?,
            misses: grid.squares().filter(|&at| misses >> grid.index(at) & 1 == 1).collect(),
        })
    }
}
