//! A hint lights its clues at the first press, explains at the second, and marks at a third.
//! A supposition takes one more press for each of its steps.

use battleship_core::Square;
use battleship_lighthouse::{
    Hint, Mark, Reason, Reply, Request, Rule, Sheet, Stroke, Supposition, Work,
};
use leptos::prelude::*;

use crate::{
    app::ask_engine,
    text::{self, t},
    widgets::Status,
};

#[derive(Clone, PartialEq)]
pub enum Shown {
    Nothing,
    /// The worker has yet to answer. A press meanwhile asks for the explanation too.
    Awaited {
        is_explained: bool,
    },
    Hint {
        hint: Hint,
        /// Zero while only its clues are lit. Then come any steps, and last the conclusion.
        page: usize,
    },
}

#[derive(Clone, Copy)]
pub struct Hinting(pub RwSignal<Shown>);

impl Hinting {
    pub fn new(work: Memo<Work>, on_stroke: Callback<Stroke>, status: Status) -> Self {
        let shown = RwSignal::new(Shown::Nothing);
        let request = move |()| {
            let is_awaited = matches!(*shown.read(), Shown::Awaited { .. });
            is_awaited.then(|| Request::Hint(work.read().sheet.clone()))
        };
        let on_reply = move |reply| match (reply, shown.get()) {
            (Reply::Hint(hint), Shown::Awaited { is_explained }) => {
                shown.set(Shown::Hint { hint, page: is_explained.into() });
                on_stroke.run(Stroke::SeeHint);
            }
            (Reply::NoHint(cause), _) => {
                shown.set(Shown::Nothing);
                status.say(text::no_hint(cause));
            }
            _ => {}
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));
        Self(shown)
    }

    /// The stroke to make, once there is nothing more to tell.
    pub fn press(self) -> Option<Stroke> {
        self.0.set(match self.0.get() {
            Shown::Nothing => Shown::Awaited { is_explained: false },
            Shown::Awaited { .. } => Shown::Awaited { is_explained: true },
            Shown::Hint { hint, page } if page <= steps(&hint).len() => {
                Shown::Hint { hint, page: page + 1 }
            }
            Shown::Hint { hint, .. } => return Some(Stroke::TakeHint(hint.into())),
        });
        None
    }

    pub fn dismiss(self) {
        self.0.set(Shown::Nothing);
    }

    /// A hint stays for as long as the player is marking its squares, and they are not all right.
    pub fn follow(self, sheet: &Sheet, changed: &[Square]) {
        let Shown::Hint { hint, .. } = self.0.get() else { return };
        let is_its_own = |square| hint.ships.contains(square) || hint.water.contains(square);
        let are = |squares: &[Square], mark| squares.iter().all(|&it| sheet.mark_at(it) == mark);
        let is_done = are(&hint.ships, Mark::Ship) && are(&hint.water, Mark::Water);
        let is_mended = hint.reason == Reason::WrongMark && !changed.is_empty();
        if is_done || is_mended || !changed.iter().all(is_its_own) {
            self.dismiss();
        }
    }

    /// As much of the hint as has been told, and whether that goes beyond its clues.
    pub fn hint(self) -> Option<(Hint, bool)> {
        let Shown::Hint { mut hint, page } = self.0.get() else { return None };
        match &mut hint.reason {
            // Its lit squares are the answer.
            Reason::Rule(Rule::OnlyPlace(_)) if page == 0 => hint.clues.squares.clear(),
            Reason::Supposing(Supposition { steps, .. }) if (1..=steps.len()).contains(&page) => {
                steps.truncate(page);
                hint.clues = steps[page - 1].clues.clone();
                (hint.ships, hint.water) = Default::default();
            }
            _ => {}
        }
        Some((hint, page > 0))
    }

    pub fn words(self, sheet: &Sheet) -> Option<String> {
        let Shown::Hint { hint, page } = self.0.get() else { return None };
        Some(match &hint.reason {
            _ if page == 0 => text::hint_clues(sheet.puzzle(), &hint),
            Reason::Supposing(guess) if page <= guess.steps.len() => {
                text::supposition_step(sheet, guess, page)
            }
            _ => text::hint_explained(sheet, &hint),
        })
    }

    /// What the next press does.
    pub fn label(self) -> &'static str {
        match &*self.0.read() {
            Shown::Nothing => t!(hint),
            Shown::Awaited { .. } | Shown::Hint { page: 0, .. } => t!(explain),
            Shown::Hint { hint, page } if *page <= steps(hint).len() => t!(next),
            Shown::Hint { .. } => t!(mark_it),
        }
    }
}

fn steps(hint: &Hint) -> &[Hint] {
    if let Reason::Supposing(guess) = &hint.reason { &guess.steps } else { &[] }
}
