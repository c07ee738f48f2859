//! Works out a daily's par. The page referees Admiral shot by shot, so that even here the engine
//! sees no fleet.

use std::sync::Once;

use battleship_core::Hunt;
use battleship_engine::{Habits, Level, Reply, Request};
use battleship_profile::{
    game::session::{Action, Slot},
    progress::daily::Daily,
};
use leptos::prelude::*;

use super::{App, ask_engine};

impl App {
    /// From now on, each daily that is opened gets its par.
    pub fn work_out_pars(&'static self) {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| self.owner.with(|| untrack(|| run(self))));
    }
}

fn run(app: &'static App) {
    let daily = Memo::new(move |_| {
        let hunt = app.session.read().as_ref()?.daily_hunt()?;
        hunt.par.is_none().then_some(hunt.daily)
    });
    // Once begun it goes on, whatever screen the player moves to.
    let attempt = RwSignal::new(None);
    Effect::new(move |_| daily.get().map(|it| attempt.set(Some((it, Hunt::new(it.fleet()))))));

    let request = move |()| {
        let (daily, hunt) = attempt.get().filter(|(_, hunt)| !hunt.knowledge().is_won())?;
        let (seed, knowledge) = (daily.par_seed(), hunt.knowledge().clone());
        Some(Request::Move {
            level: Level::Admiral,
            seed,
            knowledge,
            habits: Habits::default(),
            volley_size: 1,
        })
    };
    let on_reply = move |reply| {
        if let (Reply::Move(Some(action)), Some((daily, mut hunt))) =
            (reply, attempt.get_untracked())
        {
            if hunt.play(&action).is_ok() && hunt.knowledge().is_won() {
                store(app, daily, hunt.knowledge().shots().len() as u16);
            }
            attempt.set(Some((daily, hunt)));
        }
    };
    ask_engine(Callback::new(request), Callback::new(on_reply));
}

fn store(app: &App, daily: Daily, par: u16) {
    app.act_on(Slot::Daily(daily), Action::SetPar(par));
    // A hunt that ended first went into the record without it.
    if app.store.session(Slot::Daily(daily)).is_some_and(|session| session.is_over()) {
        app.store.archive();
    }
}
