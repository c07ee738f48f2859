//! Days with their stars: a month of puzzles or of hunts, and the week under a solved puzzle.

use battleship_core::Mode;
use battleship_profile::{
    date::Date,
    progress::{
        daily::{Dailies, Daily, stars_against_par},
        puzzles::{PuzzleProgress, Puzzles, Which},
        streak::Streak,
    },
    route::Route,
    store::Key,
};
use leptos::prelude::*;

use crate::{
    app::App,
    platform::{clock, page},
    redraw::{dynamic, dynamic_text},
    text::t,
    widgets::{Button, Icon, stars},
};

/// Of puzzles, or of the hunts in a mode. `other` is the mode that the second tab offers.
pub fn calendar(
    app: &'static App,
    hunt: Option<Mode>,
    other: Mode,
    month: Option<Date>,
    today: Memo<Date>,
) -> AnyView {
    let chosen = RwSignal::new(month);
    let start = |date: Date, months_on| date.start_of_month(months_on).unwrap_or(date);
    let first = Memo::new(move |_| start(chosen.get().unwrap_or(today.get()).min(today.get()), 0));
    let turn = move |months_on| {
        chosen.set(Some(start(first.get_untracked(), months_on)));
        // Back from one of its days then finds this month again.
        page::replace_fragment(&Route::Calendar(hunt, chosen.get_untracked()).to_string());
    };
    let month = move || {
        let (first, days) = (first.get(), Days::read(app, hunt, today.get()));
        let dates =
            (0..).map_while(|day| first.plus(day).filter(|it| it.parts().1 == first.parts().1));
        let blanks = (0..first.weekday().index()).map(|_| view! { <span /> });
        view! {
            <div class="days">
                {first.week().map(|day| view! { <b aria-hidden="true">{initial(day)}</b> }).collect_view()}
                {blanks.collect_view()}
                {dates.map(|date| days.day(date, date.parts().2.to_string())).collect_view()}
            </div>
        }
    };
    let tab = move |(kind, label): (Option<Mode>, &'static str)| {
        let href = move || Route::Calendar(kind, chosen.get()).to_string();
        view! { <a class="button" href=href aria-current=(kind == hunt).then_some("page")>{label}</a> }
    };
    let tabs = [(None, t!(puzzles)), (Some(other), t!(hunts))];
    view! {
        <nav aria-label=t!(calendar)>{tabs.map(tab).into_iter().collect_view()}</nav>
        <div class="month">
            <Button label=t!(previous) class="bare repeats" icon=Icon::Previous on_press=move || turn(-1) />
            <h2 aria-live="polite">{dynamic_text(move || clock::spell(first.get(), &[("month", "long"), ("year", "numeric")]))}</h2>
            <Button
                label=t!(next)
                class="bare repeats"
                icon=Icon::Next
                unavailable=move || first.get() == start(today.get(), 0)
                on_press=move || turn(1)
            />
        </div>
        {dynamic(month)}
    }
    .into_any()
}

pub fn week(app: &App, date: Date, today: Date) -> AnyView {
    let days = Days::read(app, None, today);
    let week = date.week().map(|day| days.day(day, initial(day))).collect_view();
    view! { <nav class="days" aria-label=t!(the_week)>{week}</nav> }.into_any()
}

fn initial(date: Date) -> String {
    clock::spell(date, &[("weekday", "narrow")])
}

/// How the player has done at each day's puzzle, or at its hunt in one mode.
pub struct Days {
    hunt: Option<Mode>,
    pub today: Date,
    puzzles: Puzzles,
    dailies: Dailies,
    streak: Streak,
}

impl Days {
    pub fn read(app: &App, hunt: Option<Mode>, today: Date) -> Self {
        let (puzzles, dailies) = (app.watch(Key::Puzzles), app.watch(Key::Dailies));
        Self { hunt, today, streak: Streak::of(&dailies, &puzzles), puzzles, dailies }
    }

    pub fn route(&self, date: Date) -> Route {
        self.hunt.map_or(Route::Puzzle(Some(date)), |mode| Route::Daily(mode, Some(date)))
    }

    pub fn is_over(&self, date: Date) -> bool {
        self.stars(date) > 0 || self.is_given_up(date)
    }

    pub fn result(&self, date: Date) -> AnyView {
        match self.is_given_up(date) {
            true => view! { <span class="given-up" role="img" aria-label=t!(given_up)>{Icon::Flag.view()}</span> }.into_any(),
            false => stars(self.stars(date)),
        }
    }

    pub fn is_given_up(&self, date: Date) -> bool {
        self.hunt
            .and_then(|mode| self.dailies.attempt(Daily { date, mode }))
            .is_some_and(|it| !it.solved)
    }

    fn stars(&self, date: Date) -> u8 {
        let Some(mode) = self.hunt else {
            return self.puzzles.progress(Which::Day(date)).map_or(0, PuzzleProgress::stars);
        };
        let won = self.dailies.attempt(Daily { date, mode }).filter(|it| it.solved);
        won.map_or(0, |it| it.par.map_or(1, |par| stars_against_par(it.shots.into(), par)))
    }

    fn day(&self, date: Date, label: String) -> AnyView {
        if date > self.today {
            return view! { <span aria-hidden="true">{label}</span> }.into_any();
        }
        let name =
            clock::spell(date, &[("weekday", "long"), ("day", "numeric"), ("month", "long")]);
        view! {
            <a
                href=self.route(date).to_string()
                class=if self.streak.has(date) { "kept" } else { "" }
                aria-current=(date == self.today).then_some("date")
            >
                <span aria-hidden="true">{label}</span>
                <span class="unseen">{name}</span>
                {self.result(date)}
            </a>
        }
        .into_any()
    }
}
