//! What the daily puzzle adds to the battle and its result.

use battleship_core::{Answer, Knowledge, Mode, Side};
use leptos::prelude::*;

use crate::{
    model::{
        daily::{Dailies, Puzzle},
        date::Date,
        rival::Rival,
        session::Session,
    },
    platform::{clock, share::Message},
    route::Route,
    state::{App, Key},
    text::text,
    widgets::{live, paragraph},
};

fn dailies() -> Dailies {
    App::current().store.load_or_default(Key::Dailies)
}

/// The date, shots against par, the streak, and the way to the other modes' puzzles.
pub fn standing(session: Memo<Session>) -> AnyView {
    let own_mode = session.read().rules.mode;
    let streak = dailies().streak(clock::today());
    let lines = move || {
        let (date, score, _) = progress(&session.read())?;
        Some(vec![paragraph("strong", score), paragraph("quiet", (text().daily_of)(date, streak))])
    };
    let link = |&mode: &Mode| {
        let current = (mode == own_mode).then_some("page");
        view! { <a href=Route::Daily(mode, None).to_string() aria-current=current>{(text().mode)(mode)}</a> }
    };
    view! {
        <div class="standing">
            {live(lines)}
            <nav aria-label=text().daily>{Mode::ALL.iter().map(link).collect_view()}</nav>
        </div>
    }
    .into_any()
}

/// The result to share. It shows how the hunt went, and nothing of where.
pub fn boast(session: Memo<Session>) -> Signal<Message> {
    let streak = dailies().streak(clock::today());
    Signal::derive(move || {
        let Some((date, score, knowledge)) = progress(&session.read()) else {
            return Message::default();
        };
        let (mode, shots) = (knowledge.mode(), knowledge.shots());
        let stretches = shots.chunks(shots.len().div_ceil(10).max(1)).map(|stretch| {
            let any = |test: fn(Answer) -> bool| stretch.iter().any(|shot| test(shot.answer));
            match (any(Answer::destroyed), any(Answer::struck)) {
                (true, _) => '🟥',
                (_, true) => '🟨',
                _ => '🟦',
            }
        });
        let lines = [
            format!("{} · {}", text().title, (text().mode)(mode)),
            (text().daily_of)(date, streak),
            score,
            stretches.collect(),
        ];
        Message { words: lines.join("\n"), link: Route::Daily(mode, None).address() }
    })
}

/// For a puzzle that was played but whose save is gone, or that is not today's.
pub fn unavailable(mode: Mode, date: Option<Date>) -> AnyView {
    let puzzle = Puzzle { mode, date: date.unwrap_or_else(clock::today) };
    let body = dailies().attempt(puzzle).map_or(text().only_today.to_owned(), |attempt| {
        (text().already_played)(&text().against_par(attempt.shots.into(), attempt.par))
    });
    super::message(text().daily, body)
}

/// The puzzle's date, its score in words, and its shots.
fn progress(session: &Session) -> Option<(Date, String, Knowledge)> {
    let Rival::Daily { date, par } = session.rival else { return None };
    let knowledge = session.game()?.hunt(Side::One)?.knowledge().clone();
    let score = text().against_par(knowledge.shots().len(), par);
    let gave_up = session.is_over() && !knowledge.is_won();
    Some((date, if gave_up { (text().gave_up_after)(&score) } else { score }, knowledge))
}
