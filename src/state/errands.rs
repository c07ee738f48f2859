//! What the open session needs from the engine besides shots: Admiral's fleet, and a puzzle's par.

use battleship_core::{Hunt, Side};
use battleship_engine::{Habits, Level, Reply, Request};
use leptos::prelude::*;

use super::{App, Key, Notice, ask_engine};
use crate::{
    model::{
        daily::Puzzle,
        rival::Rival,
        session::{Berth, Session, Slot},
    },
    platform::{random, worker},
};

pub fn run(app: &'static App) {
    worker::on_giving_up(move || app.store.tell(Notice::EngineDown));
    fetch_fleet(app);
    set_par(app);
}

fn fetch_fleet(app: &'static App) {
    let awaits_fleet = |session: &&Session| {
        session.needs_engine() && session.berth(Side::Two) == Some(&Berth::Awaited)
    };
    let waiting =
        Memo::new(move |_| app.session.read().as_ref().filter(awaits_fleet).map(|it| it.id));
    let request = move |()| {
        waiting.get()?;
        let Session { rules, rival, .. } = app.session.get_untracked()?;
        let Rival::Computer { level, memory, .. } = rival else { return None };
        let habits = memory.unwrap_or_default().habits;
        Some(Request::Deploy { level, seed: random::seed(), mode: rules.mode, habits })
    };
    let on_reply = move |reply| {
        let (Reply::Fleet(fleet), asked_for) = (reply, waiting.get_untracked()) else { return };
        app.catch_up();
        if waiting.get_untracked() == asked_for {
            app.act(|session| session.set_berth(Side::Two, Berth::Ready(fleet)));
        }
    };
    ask_engine(Callback::new(request), Callback::new(on_reply));
}

/// The page referees Admiral's attempt shot by shot, so that even here the engine sees no fleet.
fn set_par(app: &'static App) {
    let puzzle = Memo::new(move |_| match app.session.read().as_ref()? {
        &Session { rival: Rival::Daily { date, par: None }, rules, .. } => {
            Some(Puzzle { date, mode: rules.mode })
        }
        _ => None,
    });
    // Once begun it goes on, whatever screen the player moves to.
    let attempt = RwSignal::new(None);
    Effect::new(move |_| puzzle.get().map(|it| attempt.set(Some((it, Hunt::new(it.fleet()))))));

    let request = move |()| {
        let (puzzle, hunt) = attempt.get().filter(|(_, hunt)| !hunt.knowledge().is_won())?;
        let (seed, knowledge) = (puzzle.par_seed(), hunt.knowledge().clone());
        Some(Request::Shot { level: Level::Admiral, seed, knowledge, habits: Habits::default() })
    };
    let on_reply = move |reply| {
        if let (Reply::Shot(Some(square)), Some((puzzle, mut hunt))) =
            (reply, attempt.get_untracked())
        {
            if hunt.fire(square).is_ok() && hunt.knowledge().is_won() {
                store_par(app, puzzle, hunt.knowledge().shots().len() as u16);
            }
            attempt.set(Some((puzzle, hunt)));
        }
    };
    ask_engine(Callback::new(request), Callback::new(on_reply));
}

fn store_par(app: &App, puzzle: Puzzle, par: u16) {
    if let Some(mut session) = app.store.load::<Session>(Key::Save(Slot::Daily(puzzle))) {
        session.rival = Rival::Daily { date: puzzle.date, par: Some(par) };
        app.save(&mut session);
        app.catch_up();
    }
}
