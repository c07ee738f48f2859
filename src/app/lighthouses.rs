//! The Lighthouses outside the Voyage.

use battleship_lighthouse::{Puzzle, Reply, Request, Stroke, Work};
use battleship_profile::{
    progress::lighthouses::{Lighthouses, WhichLighthouse},
    route::Route,
    store::Key,
};
use leptos::prelude::*;

use super::{App, ask_engine};

impl App {
    pub fn lighthouses(&self) -> Lighthouses {
        self.watch(Key::Lighthouses)
    }

    /// The marks on it. They are `None` while the worker deals it, as it does whenever there is no
    /// puzzle in its place. One that is `written` out is not dealt.
    pub fn open_lighthouse(
        &'static self,
        which: WhichLighthouse,
        written: Option<Puzzle>,
    ) -> Memo<Option<Work>> {
        let which = StoredValue::new(which);
        let work = Memo::new(move |_| {
            self.changes.progress.track();
            self.store.lighthouse(&which.read_value())
        });
        let is_missing = Memo::new(move |_| work.read().is_none());
        let begin = move |puzzle| self.store.begin_lighthouse(&which.read_value(), puzzle);
        Effect::new(move || _ = written.clone().filter(|_| is_missing.get()).map(begin));
        let deal = move |()| {
            let deal = is_missing.get().then(|| self.store.lighthouse_to_deal(&which.read_value()));
            deal.flatten().map(Request::Deal)
        };
        let on_reply = move |reply| {
            if let Reply::Dealt(puzzle) = reply {
                begin(puzzle);
            }
        };
        ask_engine(Callback::new(deal), Callback::new(on_reply));
        work
    }

    pub fn mark_lighthouse(&self, which: &WhichLighthouse, seen: &Work, stroke: &Stroke) {
        self.store.mark_lighthouse(which, seen, stroke);
    }

    /// Goes on with the one that is under way, or else has a new one dealt.
    pub fn start_lighthouse(&self, which: WhichLighthouse) {
        if let Some(solved) = self.store.lighthouse(&which).filter(|work| work.sheet.is_solved()) {
            self.store.leave_lighthouse(&which, &solved);
        }
        self.go(Route::Lighthouse(which));
    }

    pub fn leave_lighthouse(&self, which: &WhichLighthouse, seen: &Work) {
        self.store.leave_lighthouse(which, seen);
    }
}
