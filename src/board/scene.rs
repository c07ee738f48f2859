//! What a board shows, as plain data. The enemy's side is built from [`Knowledge`] alone.

use battleship_core::{Answer, Fleet, Hunt, Knowledge, Mode, Placement, Square, Unit};
use battleship_engine::Advice;

use super::Mark;
use crate::{
    model::{
        deployment::Deployment,
        pencil::{self, Pencil},
    },
    text::{percent, text},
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
    pub(super) mode: Mode,
    pub(super) figures: Vec<Figure>,
    pub(super) marks: Vec<(Square, Mark)>,
    /// The latest shot: its number, square and mark.
    pub(super) latest: Option<(usize, Square, Mark)>,
    cells: Vec<Cell>,
    /// What to call a square about which there is nothing else to say.
    blank: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Figure {
    pub unit: Unit,
    pub at: Placement,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Whole,
    Wrecked,
    Held,
    Refused,
    Sketched,
    SketchedAndHeld,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Cell {
    /// What a screen reader says after the square's name.
    words: Vec<String>,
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
    fn new(mode: Mode, blank: &'static str) -> Self {
        let cells = vec![Cell::default(); mode.grid().area()];
        Self { mode, figures: Vec::new(), marks: Vec::new(), latest: None, cells, blank }
    }

    /// The other side's waters, as the shooter knows them.
    pub fn enemy(knowledge: &Knowledge) -> Self {
        let mut scene = Self::new(knowledge.mode(), text().unknown).with_shots(knowledge);
        let wrecks = knowledge.wrecks();
        for shot in knowledge.shots() {
            scene.say(shot.square, text().answer(shot.answer));
            if let Answer::Sunk(class) = shot.answer
                && !wrecks.iter().any(|(unit, _)| unit.class() == class)
            {
                scene.cell_mut(shot.square).note = Some((text().class)(class).to_owned());
            }
        }
        scene.figures.extend(wrecks.into_iter().map(|(unit, at)| Figure {
            unit,
            at,
            look: Look::Wrecked,
        }));
        scene
    }

    /// The other side's waters once the game is over.
    pub fn revealed(hunt: &Hunt) -> Self {
        let mut scene = Self::new(hunt.fleet().mode(), text().empty(hunt.fleet().mode()));
        for shot in hunt.knowledge().shots() {
            scene.say(shot.square, text().answer(shot.answer));
        }
        scene.with_fleet(hunt.fleet(), hunt.knowledge()).with_shots(hunt.knowledge())
    }

    /// A player's own waters under the enemy's fire, with the fleet if it may be shown.
    pub fn own(incoming: &Knowledge, fleet: Option<&Fleet>) -> Self {
        let mode = incoming.mode();
        let mut scene = match fleet {
            Some(fleet) => Self::new(mode, text().empty(mode)).with_fleet(fleet, incoming),
            None => {
                Self { figures: Self::enemy(incoming).figures, ..Self::new(mode, text().hidden) }
            }
        };
        for shot in incoming.shots() {
            let plain = if shot.answer.struck() { Answer::Hit } else { Answer::Miss };
            scene.say(shot.square, text().answer(plain));
        }
        scene.with_shots(incoming)
    }

    pub fn deploying(deployment: &Deployment) -> Self {
        let (draft, hand) = (deployment.draft(), deployment.hand());
        let mode = draft.mode();
        let mut scene = Self::new(mode, text().empty(mode));
        for (index, (&unit, &place)) in mode.units().iter().zip(draft.places()).enumerate() {
            let Some(at) = place else { continue };
            let is_held = hand.is_some_and(|hand| hand.unit == index);
            scene.add_unit(unit, at, if is_held { Look::Held } else { Look::Whole });
            for square in unit.squares(mode.grid(), at) {
                scene.cell_mut(square).has_grip = true;
                if is_held {
                    scene.say(square, text().in_hand);
                }
            }
        }
        if let Some((index, at)) = hand.and_then(|hand| Some((hand.unit, hand.refused?))) {
            let unit = mode.units()[index];
            scene.figures.push(Figure { unit, at, look: Look::Refused });
            let is_taken = |&square: &Square| draft.unit_at(square).is_some_and(|it| it != index);
            scene
                .marks
                .extend(unit.squares(mode.grid(), at).filter(is_taken).map(|it| (it, Mark::Clash)));
        }
        scene
    }

    /// How many times something was on each square, row by row.
    pub fn tally(mode: Mode, times: &[u16]) -> Self {
        Self::new(mode, "0").with_heat(times, |times| times.to_string(), Self::say)
    }

    /// Shades each square by its chance, and marks the engine's choice.
    pub fn with_advice(mut self, advice: &Advice) -> Self {
        self = self.with_heat(&advice.vital, percent, Self::add_detail);
        match advice.best {
            Some(best) => self.with_mark(best, Mark::Best, text().suggested),
            None => self,
        }
    }

    /// `editing` selects the last trial plane and lets them all be dragged.
    pub fn with_pencil(mut self, pencil: &Pencil, knowledge: &Knowledge, editing: bool) -> Self {
        let notes = [
            (&pencil.suspected, Mark::Suspected, text().suspected),
            (&pencil.ruled_out, Mark::RuledOut, text().ruled_out),
        ];
        for (squares, mark, word) in notes {
            for &square in squares.iter().filter(|&&square| knowledge.check(square).is_ok()) {
                self = self.with_mark(square, mark, word);
            }
        }
        let Some(unit) = pencil::trial_plane(self.mode) else { return self };
        for (index, &at) in pencil.planes.iter().enumerate() {
            let is_held = editing && index + 1 == pencil.planes.len();
            let look = if is_held { Look::SketchedAndHeld } else { Look::Sketched };
            self.figures.push(Figure { unit, at, look });
            for square in unit.squares(self.mode.grid(), at) {
                self.cell_mut(square).has_grip = editing;
                self.add_detail(square, text().trial_plane);
            }
            for square in pencil.clashes(index, knowledge) {
                self = self.with_mark(square, Mark::Clash, text().contradicted);
            }
        }
        self
    }

    pub fn with_mark(mut self, square: Square, mark: Mark, word: &str) -> Self {
        self.marks.push((square, mark));
        self.add_detail(square, word);
        self
    }

    /// Without the corners and the splash that point out the latest shot.
    pub fn at_rest(mut self) -> Self {
        self.marks.retain(|&(_, mark)| mark != Mark::Last);
        Self { latest: None, ..self }
    }

    /// The row in words, passing over the squares that there is nothing to say about.
    pub fn read_row(&self, row: u8) -> String {
        let in_row = self.mode.grid().squares().filter(|square| square.row() == row);
        let notable = in_row.filter(|&square| !self.cell(square).words.is_empty());
        let names: Vec<_> = notable.map(|square| self.name(square)).collect();
        (text().row_reading)(row + 1, &names.join(text().semicolon), self.blank)
    }

    pub(super) fn cell(&self, square: Square) -> &Cell {
        &self.cells[self.mode.grid().index(square)]
    }

    pub(super) fn name(&self, square: Square) -> String {
        match &self.cell(square).words[..] {
            [] => format!("{square}, {}", self.blank),
            words => format!("{square}, {}", words.join(", ")),
        }
    }

    /// Spreads the shades from the least value above zero to the greatest.
    fn with_heat(
        mut self,
        values: &[u16],
        label: fn(u16) -> String,
        say: fn(&mut Self, Square, String),
    ) -> Self {
        let (coolest, hottest) = heat_range(values);
        for (square, &value) in self.mode.grid().squares().zip(values).filter(|&(_, &it)| it > 0) {
            let cell = self.cell_mut(square);
            let below_hottest = usize::from(hottest - value) * HEAT_LEVELS.len();
            cell.heat = HEAT_LEVELS.len() - below_hottest / (usize::from(hottest - coolest) + 1);
            cell.note = Some(label(value).trim_end_matches('%').to_owned());
            say(&mut self, square, label(value));
        }
        self
    }

    fn with_shots(mut self, knowledge: &Knowledge) -> Self {
        for (number, shot) in knowledge.shots().iter().enumerate() {
            let mark = match shot.answer {
                Answer::Miss => Mark::Miss,
                Answer::Hit => Mark::Hit,
                Answer::Sunk(_) => Mark::Sunk,
                Answer::Nose => Mark::Nose,
            };
            self.marks.push((shot.square, mark));
            self.latest = Some((number, shot.square, mark));
        }
        self.marks.extend(self.latest.map(|(_, square, _)| (square, Mark::Last)));
        self
    }

    /// A unit looks wrecked only if its end was announced, which in 1986 it never is.
    fn with_fleet(mut self, fleet: &Fleet, knowledge: &Knowledge) -> Self {
        for (unit, at) in fleet.units() {
            let is_fatal = |square| {
                matches!(knowledge.answer_at(square), Some(Answer::Sunk(_) | Answer::Nose))
            };
            let is_wrecked = unit.squares(self.mode.grid(), at).any(is_fatal);
            self.add_unit(unit, at, if is_wrecked { Look::Wrecked } else { Look::Whole });
        }
        self
    }

    fn add_unit(&mut self, unit: Unit, at: Placement, look: Look) {
        self.figures.push(Figure { unit, at, look });
        for square in unit.squares(self.mode.grid(), at) {
            let is_nose = square == at.head && pencil::trial_plane(self.mode).is_some();
            self.say(
                square,
                if is_nose { text().plane_nose } else { (text().class)(unit.class()) },
            );
        }
    }

    fn say(&mut self, square: Square, word: impl Into<String>) {
        self.cell_mut(square).words.push(word.into());
    }

    /// Adds a word after the square's state, never in its place.
    fn add_detail(&mut self, square: Square, word: impl Into<String>) {
        if self.cell(square).words.is_empty() {
            self.say(square, self.blank);
        }
        self.say(square, word);
    }

    fn cell_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[self.mode.grid().index(square)]
    }
}
