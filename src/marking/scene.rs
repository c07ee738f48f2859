//! What the board draws of a sheet, and what it calls each square.

use battleship_core::Fleet;
use battleship_lighthouse::{Given, Hint, Line, Mark, Reason, Sheet};

use crate::{
    board::{Figure, Look, Scene},
    skin::Skin,
    text::{self, t},
};

/// The water and the names, and the fleet once it `has_surfaced`. [`Pieces`](super::Pieces) draws
/// the ship squares.
pub fn sheet_scene(sheet: &Sheet, has_surfaced: bool) -> Scene {
    let (puzzle, setup) = (sheet.puzzle(), sheet.puzzle().setup());
    let mut scene = Scene::new(setup.grid(), Skin::Sea, t!(unknown)).with_islands(setup.islands());
    scene.is_theirs = true;
    let (touching, fleet) = (sheet.touching(), sheet.fleet().filter(|_| has_surfaced));
    for square in setup.grid().squares().filter(|&it| setup.is_open(it)) {
        scene.cell_mut(square).has_grip = fleet.is_none();
        let given = puzzle.given(square);
        match sheet.piece(square) {
            Some(piece) => scene.say(square, text::given(given.unwrap_or(piece.name()))),
            None if sheet.mark_at(square) == Mark::Unknown && fleet.is_none() => {
                scene.unknown.insert(square);
            }
            None => scene.say(square, text::given(Given::Water)),
        }
        if given.is_some() {
            scene.say(square, t!(given));
        }
        if touching.contains(&square) {
            scene.say(square, t!(touches_a_ship));
        }
    }
    let ships = fleet.iter().flat_map(Fleet::units);
    scene.figures.extend(ships.map(|(unit, at)| Figure { unit, at, look: Look::Whole }));
    scene
}

impl Scene {
    /// Numbers the steps of a supposition, and says what a hint shows of each square.
    pub(super) fn with_hint(mut self, hint: &Hint, is_explained: bool) -> Self {
        let is_lit = |it| {
            hint.clues.squares.contains(&it)
                || Line::through(it).iter().any(|line| hint.clues.lines.contains(line))
        };
        self.grid.squares().filter(|&it| is_lit(it)).for_each(|it| self.add_detail(it, t!(clue)));
        if !is_explained {
            return self;
        }
        hint.ships.iter().for_each(|&it| self.add_detail(it, t!(hinted_as, id = "ship")));
        hint.water.iter().for_each(|&it| self.add_detail(it, t!(hinted_as, id = "water")));
        if let Reason::Supposing(supposition) = &hint.reason {
            self.cell_mut(supposition.square).note = Some("?".to_owned());
            for (number, step) in (1..).zip(&supposition.steps) {
                for &square in step.ships.iter().chain(&step.water) {
                    self.cell_mut(square).note = Some(format!("{number}"));
                }
            }
        }
        self
    }
}
