//! Days with their stars: a month of puzzles or of hunts, and the week under a solved puzzle.

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::{
        daily::{Dailies, Daily, stars_against_par},
        date::Date,
        puzzles::{PuzzleProgress, Puzzles, Which},
        streak::Streak,
    },
    platform::clock,
    redraw::{dynamic, dynamic_text, paragraph},
    route::Route,
    state::{App, follow_date},
    store::Key,
    text::{self, t},
    widgets::{Button, Icon, Page, chosen_game, stars},
};

/// Of puzzles, or of hunts in that mode.
pub fn calendar(app: &'static App, hunt: Option<Mode>) -> AnyView {
    let today = follow_date();
    let months_on = RwSignal::new(0);
    let first =
        Memo::new(move |_| today.get().start_of_month(months_on.get()).unwrap_or(today.get()));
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
    let mode = hunt.or(chosen_game(&app.settings_now()).mode()).unwrap_or(Mode::Classic);
    let tab = move |(kind, label): (Option<Mode>, String)| {
        let (href, current) = (Route::Calendar(kind).to_string(), (kind == hunt).then_some("page"));
        view! { <a class="button" href=href aria-current=current>{label}</a> }
    };
    let tabs = [
        (None, t!(puzzles).to_owned()),
        (Some(mode), text::dotted(&[t!(daily), &text::game(mode.into())])),
    ];
    view! {
        <Page title=t!(calendar) class="calendar">
            <nav>{tabs.map(tab).into_iter().collect_view()}</nav>
            <div class="month">
                <Button label=t!(previous) class="bare repeats" icon=Icon::Previous on_press=move || *months_on.write() -= 1 />
                <h2 aria-live="polite">{dynamic_text(move || clock::spell(first.get(), &[("month", "long"), ("year", "numeric")]))}</h2>
                <Button
                    label=t!(next)
                    class="bare repeats"
                    icon=Icon::Next
                    unavailable=move || months_on.get() == 0
                    on_press=move || *months_on.write() += 1
                />
            </div>
            {dynamic(month)}
            {paragraph("quiet", t!(about_calendar))}
        </Page>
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

struct Days {
    hunt: Option<Mode>,
    today: Date,
    puzzles: Puzzles,
    dailies: Dailies,
    streak: Streak,
}

impl Days {
    fn read(app: &App, hunt: Option<Mode>, today: Date) -> Self {
        let (puzzles, dailies) = (app.watch(Key::Puzzles), app.watch(Key::Dailies));
        Self { hunt, today, streak: Streak::of(&dailies, &puzzles), puzzles, dailies }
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
        let route =
            self.hunt.map_or(Route::Puzzle(Some(date)), |mode| Route::Daily(mode, Some(date)));
        let name =
            clock::spell(date, &[("weekday", "long"), ("day", "numeric"), ("month", "long")]);
        view! {
            <a
                href=route.to_string()
                class=if self.streak.has(date) { "kept" } else { "" }
                aria-current=(date == self.today).then_some("date")
            >
                <span aria-hidden="true">{label}</span>
                <span class="unseen">{name}</span>
                {stars(self.stars(date))}
            </a>
        }
        .into_any()
    }
}
