//! What a finger, a mouse or a key does to a square.

use battleship_core::{Facing, Square};
use battleship_lighthouse::{Mark, Sheet, Stroke};
use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};

use super::Marking;
use crate::{
    board::{Gesture, Input, focus_square, square_of},
    text::{self, t},
};

/// A drag spreads the mark that it begins on, or the pen's from a square that has none.
pub fn spread_from(sheet: &Sheet, from: Square, pen: Mark) -> Mark {
    Some(sheet.mark_at(from)).filter(|&mark| mark != Mark::Unknown).unwrap_or(pen)
}

impl Marking {
    pub(super) fn input(self) -> Input {
        let on_gesture = move |gesture| match gesture {
            _ if self.is_solved.get() => {}
            Gesture::Tap(square) | Gesture::Key(square) => {
                self.app.prefers_typing.set_value(false);
                self.tap(square);
            }
            Gesture::Drag { from: Some(from), to } => self.drag.set(Some((from, to))),
            Gesture::Drop => {
                let drag = self.drag.write().take();
                drag.into_iter().for_each(|(from, to)| self.spread(from, to));
            }
            Gesture::CancelDrag => self.drag.set(None),
            _ => {}
        };
        Input { cursor: self.cursor, on_gesture: Callback::new(on_gesture) }
    }

    /// Goes round the marks, and the other way round with the ship pen.
    pub(super) fn tap(self, square: Square) {
        let next = self.work.read().sheet.mark_at(square).next();
        self.put(square, if self.pen.get() == Mark::Water { next } else { next.next() });
    }

    /// A right click or a long press.
    pub(super) fn toggle_ship(self, event: &MouseEvent) {
        let Some(square) = square_of(event) else { return };
        event.prevent_default();
        let is_ship = self.work.read().sheet.mark_at(square) == Mark::Ship;
        self.put(square, if is_ship { Mark::Unknown } else { Mark::Ship });
    }

    /// The keys that only a Lighthouse has.
    pub(super) fn press(self, event: &KeyboardEvent) {
        let Some(square) = square_of(event).filter(|_| !event.default_prevented()) else { return };
        let (key, is_command) = (event.key(), event.ctrl_key() || event.meta_key());
        let arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
        let ways = [Facing::Up, Facing::Right, Facing::Down, Facing::Left];
        let way = arrows.iter().position(|&arrow| arrow == key && event.shift_key());
        match (key.as_str(), way) {
            ("z" | "Z", _) if is_command => self.undo(),
            _ if is_command || event.alt_key() => return,
            ("+", _) => self.put(square, Mark::Ship),
            ("-", _) => self.put(square, Mark::Water),
            ("Delete" | "Backspace", _) => self.put(square, Mark::Unknown),
            (_, Some(way)) => {
                if let Some(next) = self.setup.grid().offset(square, ways[way].step()) {
                    self.spread(square, next);
                    focus_square(next);
                }
            }
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }

    fn put(self, square: Square, mark: Mark) {
        if self.work.read().sheet.is_free(square) {
            return self.apply(Stroke::Mark(vec![square], mark));
        }
        let name = text::square(self.setup.grid(), square);
        self.status.say(match self.setup.is_island(square) {
            true => t!(is_island, square = name),
            false => t!(is_given, square = name),
        });
    }

    fn spread(self, from: Square, to: Square) {
        let sheet = self.work.get().sheet;
        self.apply(Stroke::Mark(
            sheet.dragged(from, to),
            spread_from(&sheet, from, self.pen.get()),
        ));
    }
}
