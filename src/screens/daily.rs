//! What the daily adds to the battle and its result.

use battleship_core::{Answer, Knowledge, Mode};
use leptos::prelude::*;

use crate::{
    live::live_text,
    model::{
        daily::{Dailies, Daily},
        date::Date,
        occasion::Occasion,
        session::shown::GameInfo,
    },
    platform::{clock, share::Message},
    route::Route,
    state::{App, Key},
    text::{self, t},
    widgets::message,
};

pub fn dailies() -> Dailies {
    App::current().store.watch(Key::Dailies)
}

/// The date, shots against par, the streak, and the way to the other modes' dailies.
pub fn standing(info: Memo<GameInfo>, knowledge: Signal<Knowledge>, is_over: bool) -> AnyView {
    let own_mode = info.read().rules.setup().mode();
    let link = |&mode: &Mode| {
        let current = (Some(mode) == own_mode).then_some("page");
        view! { <a href=Route::Daily(mode, None).to_string() aria-current=current>{text::game(mode.into())}</a> }
    };
    view! {
        <div class="standing">
            <p class="strong">{live_text(move || score(&info.read(), &knowledge.read(), is_over))}</p>
            <p class="quiet">{live_text(move || heading(&info.read()))}</p>
            <nav aria-label=t!(daily)>{Mode::ALL.iter().map(link).collect_view()}</nav>
        </div>
    }
    .into_any()
}

/// The result to share. It shows how the hunt went, and nothing of where.
pub fn share_text(info: &GameInfo, knowledge: &Knowledge) -> Option<Message> {
    let (mode, shots) = (info.rules.setup().mode()?, knowledge.shots());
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
        heading(info),
        score(info, knowledge, true),
        stretches.collect(),
    ];
    Some(Message { words: lines.join("\n"), link: Route::Daily(mode, None).address() })
}

/// For a daily that was played but whose save is gone, or that is not today's.
pub fn unavailable(mode: Mode, date: Option<Date>) -> AnyView {
    let daily = Daily { mode, date: date.unwrap_or_else(clock::today) };
    let body = dailies().attempt(daily).map_or(t!(only_today).to_owned(), |attempt| {
        t!(already_played, score = text::against_par(attempt.shots.into(), attempt.par))
    });
    message(t!(daily), body)
}

fn heading(info: &GameInfo) -> String {
    let Occasion::Daily { daily: Daily { date, .. }, .. } = info.occasion else {
        return String::new();
    };
    match dailies().streak(clock::today()) {
        0 => t!(daily_of, date),
        days => t!(daily_with_streak, date, days),
    }
}

fn score(info: &GameInfo, knowledge: &Knowledge, is_over: bool) -> String {
    let Occasion::Daily { par, .. } = info.occasion else { return String::new() };
    let score = text::against_par(knowledge.shots().len(), par);
    if is_over && !knowledge.is_won() { t!(gave_up_after, score) } else { score }
}
