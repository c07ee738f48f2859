//! What the daily hunt adds to the battle and its result.

use std::cmp::Ordering;

use battleship_core::{Answer, Knowledge, Mode};
use battleship_profile::{
    date::Date,
    game::{finished::Finished, session::shown::GameInfo},
    progress::daily::{Dailies, Daily, stars_against_par},
    route::Route,
    store::Key,
};
use leptos::prelude::*;

use crate::{
    app::{App, follow_date, use_app},
    platform::{
        clock,
        share::{Message, address_of},
    },
    redraw::{dynamic, dynamic_text, paragraph},
    text::{self, t},
    widgets::{message, stars},
};

/// The date, shots against par, the streak, and the way to other days.
pub fn standing(info: Memo<GameInfo>, knowledge: Signal<Knowledge>, is_over: bool) -> AnyView {
    use_app().work_out_pars();
    let (own_mode, today) = (info.read().daily.map(|hunt| hunt.daily.mode), follow_date());
    let offer = move || {
        let today = Some(today.get()).filter(|&it| Some(it) > date_of(&info.read_untracked()));
        let route = Route::Daily(own_mode?, Some(today?));
        Some(view! { <a class="today" href=route.to_string()>{t!(todays_hunt)}</a> })
    };
    view! {
        <div class="standing">
            <p class="strong">{dynamic_text(move || score(&info.read(), &knowledge.read(), is_over))}</p>
            <p class="quiet">{dynamic_text(move || heading(&info.read(), today.get()))}</p>
            <nav aria-label=t!(daily)>
                {dynamic(offer)}
                <a href=Route::Calendar(own_mode, None).to_string()>{t!(daily)}</a>
            </nav>
        </div>
    }
    .into_any()
}

/// Stars and a few words on a fleet destroyed, once par is known.
pub fn judgement(info: Memo<GameInfo>, knowledge: &Knowledge) -> AnyView {
    let (shots, is_won) = (knowledge.shots().len(), knowledge.is_won());
    dynamic(move || {
        let par = par_of(&info.read()).filter(|_| is_won)?;
        let count = shots.abs_diff(par.into());
        let words = match shots.cmp(&par.into()) {
            Ordering::Less => t!(under_par, count),
            Ordering::Equal => t!(at_par).to_owned(),
            Ordering::Greater => t!(over_par, count),
        };
        Some(
            view! { <div class="stars-won">{stars(stars_against_par(shots, par))} {paragraph("strong", words)}</div> },
        )
    })
}

/// Whether it is a daily hunt that took more shots than par, which is no cause for flags.
pub fn is_over_par(info: &GameInfo, finished: &Finished) -> bool {
    par_of(info).is_some_and(|par| finished.battle().shots().len() > par.into())
}

/// The result to share. It shows how the hunt went, and nothing of where.
pub fn share_text(info: &GameInfo, knowledge: &Knowledge) -> Option<Message> {
    let (Daily { mode, date }, shots) = (info.daily?.daily, knowledge.shots());
    let stretches = shots.chunks(shots.len().div_ceil(10).max(1)).map(|stretch| {
        let any = |test: fn(Answer) -> bool| stretch.iter().any(|shot| test(shot.answer));
        match (any(Answer::destroyed), any(Answer::struck)) {
            (true, _) => '🟥',
            (_, true) => '🟨',
            _ => '🟦',
        }
    });
    let lines = [
        text::dotted(&[t!(title), &text::game(mode.into())]),
        heading(info, clock::today()),
        score(info, knowledge, true),
        stretches.collect(),
    ];
    Some(Message { words: lines.join("\n"), link: address_of(&Route::Daily(mode, Some(date))) })
}

/// For a daily that was played but whose save is gone, or whose day is yet to come.
pub fn unavailable(app: &App, mode: Mode, date: Option<Date>) -> AnyView {
    let daily = Daily { mode, date: date.unwrap_or_else(clock::today) };
    let dailies: Dailies = app.watch(Key::Dailies);
    let body = dailies.attempt(daily).map_or(t!(day_to_come).to_owned(), |attempt| {
        t!(already_played, score = text::against_par(attempt.shots.into(), attempt.par))
    });
    message(t!(daily_hunt), body)
}

fn date_of(info: &GameInfo) -> Option<Date> {
    Some(info.daily?.daily.date)
}

fn par_of(info: &GameInfo) -> Option<u16> {
    info.daily?.par
}

fn heading(info: &GameInfo, today: Date) -> String {
    let Some(date) = date_of(info).map(text::date) else { return String::new() };
    match use_app().streak().days(today) {
        0 => t!(daily_of, date),
        days => t!(daily_with_streak, date, days),
    }
}

fn score(info: &GameInfo, knowledge: &Knowledge, is_over: bool) -> String {
    let score = text::against_par(knowledge.shots().len(), par_of(info));
    if is_over && !knowledge.is_won() { t!(gave_up_after, score) } else { score }
}
