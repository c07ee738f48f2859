//! The one way to solve a Lighthouse, in Puzzles and on the Voyage.
//!
//! A screen gives [`Marking::new`] the stored work and takes strokes. This layer turns taps, drags
//! and keys into them, asks the worker for hints, and draws the sheet.

mod hand;
mod hinting;
mod parts;
mod pieces;
mod scene;
mod totals;

use battleship_core::{Answer, Command as Notation, Setup, Square};
use battleship_lighthouse::{Line, Mark, Sheet, Stroke, Tally, Work};
use battleship_profile::input::command::Command;
use leptos::prelude::*;

pub use parts::{HowToSolve, MarkingScreen};
pub use pieces::{GivenIcon, Pieces};
pub use scene::sheet_scene;

use crate::{
    app::{App, use_app},
    platform::worker,
    skin::Skin,
    text::{self, t},
    widgets::{Console, Status},
};
use hinting::Hinting;

#[derive(Clone, Copy)]
pub struct Marking {
    app: &'static App,
    pub setup: Setup,
    pub work: Memo<Work>,
    /// The sheet, with any drag that is under way.
    shown: Memo<Sheet>,
    pub is_solved: Memo<bool>,
    /// Whether it was still unsolved when the screen opened.
    pub was_open: bool,
    status: Status,
    cursor: RwSignal<Square>,
    /// Where a drag began, and where it is.
    drag: RwSignal<Option<(Square, Square)>>,
    /// What a first tap marks.
    pen: RwSignal<Mark>,
    hinting: Hinting,
    on_stroke: Callback<Stroke>,
}

impl Marking {
    pub fn new(work: Memo<Work>, on_stroke: Callback<Stroke>) -> Self {
        let setup = work.read().sheet.puzzle().setup();
        let (drag, pen) = (RwSignal::new(None), RwSignal::new(Mark::Water));
        let shown = Memo::new(move |_| {
            let mut sheet = work.read().sheet.clone();
            if let Some((from, to)) = drag.get() {
                sheet.mark_line(from, to, hand::spread_from(&sheet, from, pen.get()));
            }
            sheet
        });
        let is_solved = Memo::new(move |_| work.read().sheet.is_solved());
        let status = Status::default();
        worker::warm_up();
        let marking = Self {
            app: use_app(),
            setup,
            work,
            shown,
            is_solved,
            was_open: !is_solved.get(),
            status,
            cursor: RwSignal::new(setup.grid().corner()),
            drag,
            pen,
            hinting: Hinting::new(work, on_stroke, status),
            on_stroke,
        };
        marking.follow_with_sound();
        marking
    }

    /// Makes the stroke, and tells what it changed.
    fn apply(self, stroke: Stroke) {
        let (grid, before) = (self.setup.grid(), self.work.get().sheet);
        self.on_stroke.run(stroke);
        let after = self.work.get().sheet;
        let changed = grid.squares().filter(|&it| before.mark_at(it) != after.mark_at(it));
        let changed: Vec<_> = changed.collect();
        self.hinting.follow(&after, &changed);
        match changed[..] {
            [] => self.status.clear(),
            _ => self.status.say(text::changed_marks(&after, &changed)),
        }
    }

    fn fill(self, line: Line) {
        let sheet = self.work.get().sheet;
        match sheet.tally(line) {
            _ if self.is_solved.get() => {}
            Tally::Met => self.apply(Stroke::Fill(line)),
            _ => self.status.say(text::line_standing(&sheet, line)),
        }
    }

    fn undo(self) {
        match self.work.get().sheet.steps() {
            0 => self.status.say(t!(no_mark_to_undo)),
            _ => self.apply(Stroke::Undo),
        }
    }

    fn press_hint(self) {
        if let Some(stroke) = self.hinting.press() {
            self.apply(stroke);
        }
    }

    /// How much is left.
    fn standing(self) -> String {
        let sheet = &self.work.read().sheet;
        match sheet.found().iter().filter(|it| it.is_none()).count() {
            _ if self.is_solved.get() => t!(fleet_found).to_owned(),
            count => t!(ships_to_find, count),
        }
    }

    fn console(self) -> Console {
        let run = move |command| {
            let sheet = self.work.get().sheet;
            match command {
                Command::Notation(Notation::Square(square)) => self.tap(square),
                Command::Fire => self.press_hint(),
                Command::Cancel => self.hinting.dismiss(),
                Command::Clear => self.apply(Stroke::Clear),
                Command::LastExchange => self.status.say(text::all_totals(&sheet)),
                Command::ReadFleets => self.status.say(text::ships_not_found(&sheet)),
                Command::ReadRow(row) => {
                    let row = row.unwrap_or(self.cursor.get().row());
                    let squares = sheet_scene(&sheet, false).read_row(row);
                    self.status
                        .say(format!("{squares} {}", text::line_standing(&sheet, Line::Row(row))));
                }
                _ => {
                    self.status.say(t!(type_a_square));
                    return false;
                }
            }
            true
        };
        Console::new(self.setup.grid(), self.status, Callback::new(run))
            .with_key_list(t!(marking_keys))
    }

    fn follow_with_sound(self) {
        let Self { app, work, is_solved, .. } = self;
        Effect::new(move |before: Option<usize>| {
            let found = work.read().sheet.found().iter().flatten().count();
            if before.is_some_and(|before| found > before) {
                if is_solved.get() {
                    app.play_sound(&Skin::Sea.closing_tune(true));
                    app.vibrate(140);
                } else {
                    app.play_sound(Skin::Sea.sound_of(Answer::Miss));
                    app.vibrate(20);
                }
            }
            found
        });
    }
}
