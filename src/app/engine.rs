//! Questions to the engine that follow the state.

use battleship_core::Knowledge;
use battleship_engine::{Reply, Request};
use battleship_wire::Askable;
use leptos::prelude::*;

use crate::platform::worker;

/// Keeps one question open: whatever `request` now gives. When that changes, or the screen closes,
/// the old question is cancelled, so `on_reply` hears only answers to the present one.
pub fn ask_engine<R>(request: Callback<(), Option<R>>, on_reply: Callback<R::Reply>)
where
    R: Askable + Clone + PartialEq + Send + Sync + 'static,
{
    let request = Memo::new(move |_| request.run(()));
    Effect::new(move |_| {
        let on_reply = Box::new(move |reply| on_reply.run(reply));
        request.get().map(|request| worker::ask(request, on_reply))
    });
}

/// The engine's view of a position, or `None` while there is no position or no answer yet.
pub fn follow_advice(position: Signal<Option<Knowledge>>) -> Memo<Option<Reply>> {
    let latest = RwSignal::new(None);
    ask_engine(
        Callback::new(move |()| position.get().map(Request::Advise)),
        Callback::new(move |reply| latest.set(Some((position.get_untracked(), reply)))),
    );
    Memo::new(move |_| {
        latest.get().filter(|(asked, _)| *asked == *position.read()).map(|(_, reply)| reply)
    })
}
