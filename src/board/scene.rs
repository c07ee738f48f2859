//! What a board shows, as plain data.

use std::sync::Arc;

use battleship_core::{Grid, Placement, Square, SquareSet, Unit};

use crate::{
    skin::{Mark, Skin},
    text,
};

/// The classes of the heatmap's bands, coolest first.
pub const HEAT_LEVELS: [&str; 5] = ["heat-1", "heat-2", "heat-3", "heat-4", "heat-5"];

/// The values that the coolest and the hottest band stand for.
pub fn heat_range(values: &[u16]) -> (u16, u16) {
    let shaded = || values.iter().copied().filter(|&value| value > 0);
    (shaded().min().unwrap_or(0), shaded().max().unwrap_or(0))
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub grid: Grid,
    pub skin: Skin,
    /// Whether these are the other side's waters, whose ships have the enemy's colour.
    pub is_theirs: bool,
    pub islands: SquareSet,
    /// The squares of their waters that may still be fired at.
    pub unknown: SquareSet,
    /// The first and the last corner of the part that is drawn, if that is not the whole grid.
    pub corners: Option<[Square; 2]>,
    pub figures: Vec<Figure>,
    /// Numbers that each stand for the 3×3 block round their square.
    pub counts: Vec<(Square, u8)>,
    pub marks: Vec<(Square, Mark)>,
    /// Squares to bring into view, when the board does not fit its pane.
    pub spotlight: Vec<Square>,
    /// Whether taps go to the pencil.
    pub is_sketched_on: bool,
    cells: Vec<Cell>,
    /// What to call a square about which there is nothing else to say.
    pub blank: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Figure {
    pub unit: Unit,
    pub at: Placement,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Whole,
    Wrecked,
    Held,
    Refused,
    Sketched,
    SketchedAndHeld,
}

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    /// What a screen reader says after the square's name. It is shared, as scenes are often cloned.
    pub words: Option<Arc<str>>,
    /// Small print on the square.
    pub note: Option<String>,
    /// From 1 up to the number of [`HEAT_LEVELS`], or 0 for none.
    pub heat: usize,
    pub has_grip: bool,
}

impl Look {
    pub fn class(self) -> &'static str {
        match self {
            Self::Whole => "unit",
            Self::Wrecked => "unit wrecked",
            Self::Held => "unit held",
            Self::Refused => "unit refused",
            Self::Sketched => "unit sketched",
            Self::SketchedAndHeld => "unit sketched held",
        }
    }
}

impl Cell {
    pub fn class(&self) -> String {
        let heat = self.heat.checked_sub(1).map_or("", |level| HEAT_LEVELS[level]);
        [heat, if self.has_grip { " grip" } else { "" }].concat()
    }
}

impl Scene {
    pub fn new(grid: Grid, skin: Skin, blank: &'static str) -> Self {
        let cells = vec![Cell::default(); grid.area()];
        Self {
            grid,
            skin,
            is_theirs: false,
            islands: SquareSet::default(),
            unknown: SquareSet::default(),
            corners: None,
            figures: Vec::new(),
            counts: Vec::new(),
            marks: Vec::new(),
            spotlight: Vec::new(),
            is_sketched_on: false,
            cells,
            blank,
        }
    }

    pub fn with_mark(mut self, square: Square, mark: Mark, word: &str) -> Self {
        self.marks.push((square, mark));
        self.add_detail(square, word);
        self
    }

    /// Without the corners that point out the latest shot.
    pub fn at_rest(mut self) -> Self {
        self.marks.retain(|&(_, mark)| mark != Mark::Last);
        self
    }

    /// The spotlight, or else the square that matters most.
    pub fn in_view(&self) -> Vec<Square> {
        let marked = [Mark::Aim, Mark::Best, Mark::Last]
            .into_iter()
            .find_map(|kind| self.marked(kind).next());
        self.spotlight.iter().copied().chain(marked).collect()
    }

    pub fn marked(&self, kind: Mark) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(move |&&(_, mark)| mark == kind).map(|&(square, _)| square)
    }

    /// The unknown squares whose tiles have not settled.
    pub fn raised(&self) -> SquareSet {
        let settled: SquareSet = self.marked(Mark::Shade).chain(self.marked(Mark::Water)).collect();
        self.unknown.iter().filter(|&square| !settled.contains(square)).collect()
    }

    pub fn cell(&self, square: Square) -> &Cell {
        &self.cells[self.grid.index(square)]
    }

    /// Whether the square's cell or name is not what it is in the other scene.
    pub fn differs_at(&self, other: &Self, square: Square) -> bool {
        self.cell(square) != other.cell(square) || self.blank != other.blank
    }

    pub fn name(&self, square: Square) -> String {
        let words = self.cell(square).words.as_deref().unwrap_or(self.blank);
        format!("{}, {words}", text::square(self.grid, square))
    }

    /// Spreads the shades from the least value above zero to the greatest.
    pub fn with_heat(
        mut self,
        values: &[u16],
        label: fn(u16) -> String,
        say: fn(&mut Self, Square, String),
    ) -> Self {
        let (coolest, hottest) = heat_range(values);
        for (square, &value) in self.grid.squares().zip(values).filter(|&(_, &it)| it > 0) {
            let cell = self.cell_mut(square);
            let below_hottest = usize::from(hottest - value) * HEAT_LEVELS.len();
            cell.heat = HEAT_LEVELS.len() - below_hottest / (usize::from(hottest - coolest) + 1);
            cell.note = Some(label(value).trim_end_matches('%').to_owned());
            say(&mut self, square, label(value));
        }
        self
    }

    pub fn say(&mut self, square: Square, word: impl Into<String>) {
        let (words, word) = (&mut self.cell_mut(square).words, word.into());
        *words =
            Some(words.take().map(|before| format!("{before}, {word}")).unwrap_or(word).into());
    }

    /// Adds a word after the square's state, never in its place.
    pub fn add_detail(&mut self, square: Square, word: impl Into<String>) {
        if self.cell(square).words.is_none() {
            self.say(square, self.blank);
        }
        self.say(square, word);
    }

    pub fn cell_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.grid.index(square)]
    }
}
