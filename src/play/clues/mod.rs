//! The clues of a hunt that has an instrument: how they look, move and sound, and what they say
//! when they are tapped.

mod discs;
mod ripples;

use battleship_core::{Grid, Square, SquareSet};
use battleship_patrol::{Clue, Readings};
use battleship_profile::game::pace::Pace;
use leptos::prelude::*;

pub use discs::{ClueOverlay, middle, stamped};

use super::Play;
use crate::{
    app::use_app,
    board::{Layer, Scene},
    skin::{self, Mark},
    text::{self, t},
};

#[derive(Clone, Copy)]
pub struct Clues {
    play: Play,
    /// As far as the shots have landed.
    pub readings: Memo<Readings>,
    /// What the player has tapped to ask about, until the next shot.
    pub asked: RwSignal<Option<Explanation>>,
}

#[derive(Clone, PartialEq)]
pub struct Explanation {
    pub words: String,
    /// The squares that it speaks of.
    pub area: Option<SquareSet>,
}

impl Clues {
    pub fn new(play: Play, readings: Memo<Readings>) -> Self {
        let (app, asked) = (use_app(), RwSignal::new(None));
        let on_landing = move |_: &usize, _: Option<&usize>, _| {
            asked.set(None);
            let voices =
                Vec::from_iter(readings.read().events.iter().flat_map(skin::sound_of_event));
            app.play_sound(&voices);
        };
        let landed = Memo::new(move |_| play.moment.read().landed.len());
        Effect::watch(move || landed.get(), on_landing, false);
        Effect::new(move || {
            if play.control.weapons.chosen().is_some() || play.control.sketchpad.is_open() {
                asked.set(None);
            }
        });
        Self { play, readings, asked }
    }

    /// Asking about the same thing again puts the answer away.
    pub fn explain(self, words: String, area: Option<SquareSet>) {
        let answer = Some(Explanation { words, area });
        self.asked.update(|asked| *asked = if *asked == answer { None } else { answer });
    }

    /// Says whether the square had anything to explain.
    pub fn inspect(self, square: Square) -> bool {
        let Some(Explanation { words, area }) =
            about_square(self.play.setup.grid(), &self.readings.read(), square)
        else {
            self.asked.set(None);
            return false;
        };
        self.explain(words, area);
        true
    }

    /// The motion of the latest clue.
    pub fn ripples(self) -> Layer {
        let Self { play, readings, .. } = self;
        Memo::new(move |_| {
            let is_news = play.has_played() || play.enemy.knowledge.read().turns() == 0;
            let moves = is_news && play.pace.get() == Pace::Show;
            if moves { ripples::cues(&readings.read()) } else { Vec::new() }
        })
    }
}

impl Scene {
    /// With what the clues have settled and lit, and their words. The overlay draws their discs.
    pub fn with_readings(mut self, readings: &Readings, is_over: bool) -> Self {
        let has_clue = |square| readings.clues.iter().any(|clue| clue.square == square);
        self.marks.retain(|&(square, mark)| match mark {
            // A disc takes the place of the splash, and its newest needs no pointing out.
            Mark::Miss | Mark::Last => !has_clue(square),
            _ => true,
        });
        for square in readings.settled.iter() {
            self.marks.push((square, Mark::Shade));
            self.say(square, t!(water));
        }
        readings.lit.iter().filter(|_| !is_over).for_each(|square| self.light(square));
        for clue in &readings.clues {
            self.add_detail(clue.square, text::reading(clue.reading));
            if clue.is_spent() {
                self.say(clue.square, t!(used_up));
            }
        }
        self
    }
}

/// The clues on a square that cannot be fired at.
fn about_square(grid: Grid, readings: &Readings, square: Square) -> Option<Explanation> {
    let (spent, live): (Vec<_>, Vec<_>) =
        readings.clues.iter().filter(|clue| clue.square == square).partition(|it| it.is_spent());
    let say = |clue: &&Clue| text::clue(grid, clue);
    let words = match &live[..] {
        _ if readings.open.contains(square) => return None,
        [] if spent.is_empty() => return None,
        [] => t!(clue_is_used_up).to_owned(),
        [only] => format!("{} {}", say(only), t!(clues_ignore_hits)),
        several => several.iter().map(say).collect::<Vec<_>>().join(" "),
    };
    let told = if live.is_empty() { spent } else { live };
    let area: SquareSet = told.iter().flat_map(|clue| clue.area.iter()).chain([square]).collect();
    Some(Explanation { words, area: Some(area) })
}
