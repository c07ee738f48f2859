//! Plays for the computer, or for a friend's recorded hunt, whichever of the game's screens is open.

use battleship_core::Side;
use battleship_engine::Reply;
use battleship_profile::{
    game::session::{Action, Session},
    store::notice::Notice,
};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{App, ask_engine};
use crate::platform::{
    random,
    worker::{self, Trouble},
};

/// Leaves the next frames to the player's own shot. The screen shows a reply at its own pace.
const REPLY_DELAY_MS: u32 = 100;

pub fn run(app: &'static App) {
    worker::on_trouble(move |trouble| {
        let notices = [
            (Trouble::Downloading, Notice::EngineDownloading),
            (Trouble::Down, Notice::EngineDown),
        ];
        for (cause, notice) in notices {
            if trouble == Some(cause) {
                app.notices.tell(notice);
            } else {
                app.notices.withdraw(notice);
            }
        }
    });
    deploy(app);
    fire(app);
}

fn deploy(app: &'static App) {
    let waiting = Memo::new(move |_| {
        app.session.read().as_ref().filter(|it| it.awaits_computer_fleet()).map(|it| it.id)
    });
    let request = move |()| {
        waiting.get().and(app.session.read_untracked().as_ref()?.hiding_request(random::seed()))
    };
    let on_reply = move |reply| {
        let (Reply::Fleet(fleet), asked_for) = (reply, waiting.get_untracked()) else { return };
        app.catch_up();
        if waiting.get_untracked() == asked_for {
            app.act(Action::Deploy(Side::Two, fleet));
        }
    };
    ask_engine(Callback::new(request), Callback::new(on_reply));
}

fn fire(app: &'static App) {
    let request = Memo::new(move |_| app.session.read().as_ref().and_then(Session::aiming_request));
    let aimed = RwSignal::new(None);
    let on_reply = move |reply| match reply {
        Reply::Move(Some(chosen)) => aimed.set(Some((request.get_untracked(), chosen))),
        _ => app.notices.tell(Notice::EngineDown),
    };
    ask_engine(Callback::new(move |()| request.get()), Callback::new(on_reply));

    // Each run drops the timer of the last, so a move is never played into a later position.
    Effect::new(move |_| {
        let session = app.session.read();
        let session = session.as_ref().filter(|session| session.to_act() == Some(Side::Two))?;
        let aimed =
            || aimed.get().filter(|(asked, _)| *asked == *request.read()).map(|(_, shot)| shot);
        let next = session.recorded_move().or_else(aimed)?;
        let follows_player =
            session.battle()?.moves().last().is_some_and(|last| last.side == Side::One);
        let delay = if follows_player { REPLY_DELAY_MS } else { 0 };
        Some(Timeout::new(delay, move || app.act(Action::Play(Side::Two, next))))
    });
}
