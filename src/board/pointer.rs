//! Tells taps from drags.

use std::mem;

use battleship_core::Square;

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap(Square),
    /// Enter or Space on a square.
    Key(Square),
    /// A drag in progress. `from` is `None` if it began outside the board.
    Drag {
        from: Option<Square>,
        to: Square,
    },
    Drop,
    CancelDrag,
    /// A tap on the handle.
    Turn,
    /// A mouse has come over another square, or has left the board.
    Hover(Option<Square>),
}

#[derive(Clone, Copy, Default)]
pub struct Pointer {
    /// Where it went down on this board, and whether there is something to drag there.
    pressed: Option<(Square, bool)>,
    dragged_to: Option<Square>,
    /// A drag ends with a click that must not count as a tap.
    swallows_click: bool,
    hovered: Option<Square>,
}

impl Pointer {
    pub fn press(&mut self, square: Square, has_grip: bool) {
        *self =
            Self { pressed: Some((square, has_grip)), hovered: self.hovered, ..Self::default() };
    }

    pub fn move_to(&mut self, to: Square) -> Option<Gesture> {
        let from = self.pressed.map(|(square, _)| square);
        let may_drag = self.pressed.is_none_or(|(_, has_grip)| has_grip);
        (may_drag && self.dragged_to.or(from) != Some(to)).then(|| {
            self.dragged_to = Some(to);
            Gesture::Drag { from, to }
        })
    }

    pub fn hover(&mut self, over: Option<Square>) -> Option<Gesture> {
        (mem::replace(&mut self.hovered, over) != over).then_some(Gesture::Hover(over))
    }

    /// Ends any drag with that gesture.
    pub fn lift(&mut self, ending: Gesture) -> Option<Gesture> {
        let dragged = self.dragged_to.is_some();
        *self = Self { swallows_click: dragged, hovered: self.hovered, ..Self::default() };
        dragged.then_some(ending)
    }

    /// A mouse that leaves in mid-drag drops its load at the edge. A finger leaves after every lift.
    pub fn leave(&mut self) -> Option<Gesture> {
        self.pressed = None;
        self.dragged_to.take().map(|_| Gesture::Drop)
    }

    /// `by_pointer` is false for a screen reader's click, which no press comes before.
    pub fn click(self, square: Square, by_pointer: bool) -> Option<Gesture> {
        (!(self.swallows_click && by_pointer)).then_some(Gesture::Tap(square))
    }
}
