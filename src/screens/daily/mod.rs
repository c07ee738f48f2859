//! Daily: today's puzzle, today's hunt, the streak and the calendar.

mod calendar;

use battleship_core::Mode;
use battleship_profile::{date::Date, progress::puzzles::Which, route::Route};
use leptos::prelude::*;

pub use calendar::week;

use crate::{
    app::{App, follow_date},
    platform::clock,
    redraw::{dynamic, paragraph},
    text::{self, t},
    widgets::{Icon, Page, chosen_game},
};
use calendar::Days;

/// The calendar is of puzzles, or of hunts in that mode.
pub fn draw(app: &'static App, hunt: Option<Mode>, month: Option<Date>) -> AnyView {
    let today = follow_date();
    let mode = hunt.or(chosen_game(&app.settings_now()).mode()).unwrap_or(Mode::Classic);
    let cards = move || {
        let today = today.get();
        let number = Which::Day(today).number().map(|number| t!(puzzle_number, number));
        let about_puzzle = text::dotted(&[&number.unwrap_or_default(), t!(about_puzzle)]);
        let hunts = Days::read(app, Some(mode), today);
        let about_hunt = if hunts.is_given_up(today) { t!(given_up) } else { t!(about_hunt) };
        let about_hunt = text::dotted(&[&text::game(mode.into()), about_hunt]);
        vec![
            card(&Days::read(app, None, today), Icon::Solver, t!(todays_puzzle), about_puzzle),
            card(&hunts, Icon::Fire, t!(todays_hunt), about_hunt),
        ]
    };
    view! {
        <Page title=t!(daily) class="calendar">
            <div class="todays">{dynamic(cards)}</div>
            {dynamic(move || streak(app, today.get()))}
            {calendar::calendar(app, hunt, mode, month, today)}
            {paragraph("quiet", t!(about_calendar))}
        </Page>
    }
    .into_any()
}

fn card(days: &Days, icon: Icon, title: &'static str, about: String) -> AnyView {
    let class = if days.is_over(days.today) { "button" } else { "button primary" };
    view! {
        <a class=class href=days.route(days.today).to_string()>
            {icon.view()}
            <span>{title} " " <small>{about}</small></span>
            {days.is_over(days.today).then(|| days.result(days.today))}
        </a>
    }
    .into_any()
}

fn streak(app: &App, today: Date) -> AnyView {
    let streak = app.streak();
    let rescue = streak.day_to_make_up(today).map(|date| {
        let day = clock::spell(date, &[("weekday", "long")]);
        view! { <a href=Route::Puzzle(Some(date)).to_string()>{t!(make_up_day, day)}</a> }
    });
    let days = match streak.days(today) {
        0 if rescue.is_none() => t!(start_a_streak).to_owned(),
        count => text::streak(count),
    };
    view! { <p class="streak"><b>{days}</b> " " {rescue}</p> }.into_any()
}
