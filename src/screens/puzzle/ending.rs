//! How a try at a puzzle ended, and the ways on from it.

use std::iter;

use battleship_profile::{
    date::Date,
    game::standings::Mood,
    progress::{puzzles::Which, stars::MOST_STARS},
    route::Route,
    store::PuzzleTry,
};
use leptos::prelude::*;

use super::cornering::{Cornering, PLACE};
use crate::{
    app::{follow_clock, follow_date, use_app},
    platform::{
        clock,
        share::{self, Message},
    },
    remount::RemountedText,
    text::{self, t},
    widgets::{Button, DayKind, Host, Icon, ShareButton, Speech, StarRow, Verdict, Week},
};

#[component]
pub fn PuzzleEnding(game: Cornering, stored: Memo<PuzzleTry>) -> impl IntoView {
    let (app, tried) = (use_app(), stored.get());
    let (which, is_won) = (tried.which, tried.progress.is_solved);
    let (title, mood) =
        if is_won { (t!(cornered), Mood::Beaten) } else { (t!(escaped), Mood::Glad) };
    let details = match is_won {
        true => view! {
            <StarRow count=tried.progress.stars() />
            {which.date().map(|date| view! { <Streak date /> })}
            {which.date().is_none().then(|| view! { <p class="chip">{t!(next_level, standing = text::ladder(app.puzzles().level(), app.puzzles().best_level()))}</p> })}
        }
        .into_any(),
        false => view! { <Speech text=refutation(&tried) /> }.into_any(),
    };
    let onwards = match which.date() {
        _ if !is_won => view! { <Button label=t!(try_again) class="primary" on_press=move || app.retry_puzzle(which) /> }.into_any(),
        None => view! { <Button label=t!(next) class="primary" on_press=move || app.practise_on() /> }.into_any(),
        Some(date) => {
            let message = Signal::derive(move || shared(&stored.read(), date, app.streak().days(clock::today())));
            view! {
                <ShareButton label=t!(share) class="tool" message />
                <Button label=t!(play_more) class="primary" on_press=move || app.go(Route::Practice) />
            }
            .into_any()
        }
    };
    view! {
        <div class="deck">
            <Verdict title is_won is_news=game.play.has_played() />
            <Host who=PLACE.host() mood />
            <div class="note"><PuzzleName which is_solved=is_won /> {details}</div>
        </div>
        <div class="tools onwards">
            <Button label=t!(puzzles) class="tool" icon=Icon::Daily on_press=move || app.go(Route::Puzzles) />
            {onwards}
        </div>
    }
}

/// Which puzzle this is, and the way to today's once this one is solved or a new day has come.
#[component]
pub fn PuzzleName(which: Which, #[prop(optional)] is_solved: bool) -> impl IntoView {
    let name = match which {
        Which::Day(date) => text::dotted(&[
            &clock::spell(date, &[("weekday", "short"), ("day", "numeric"), ("month", "short")]),
            &t!(puzzle_grade, grade = which.grade().index() + 1),
        ]),
        Which::Practice(step) => {
            text::dotted(&[t!(corner_it), &t!(level_number, number = step.level())])
        }
    };
    let number = which.number().map(|number| t!(puzzle_number, number)).unwrap_or_default();
    let (today, drawn_on) = (follow_date(), clock::today());
    let is_past = move || which.date().is_some_and(|date| date < today.get());
    view! {
        <h2 class="chip">{text::dotted(&[&number, &name])}</h2>
        <Show when=move || { is_past() && (is_solved || today.get() > drawn_on) }>
            <a class="button small" href=move || Route::Puzzle(Some(today.get())).to_string()>{t!(todays_puzzle)}</a>
        </Show>
    }
}

#[component]
fn Streak(date: Date) -> impl IntoView {
    let (app, now, today) = (use_app(), follow_clock(), follow_date());
    let standing = move || {
        let minutes = clock::minutes_to_midnight(now.get());
        let next = t!(next_puzzle_in, hours = minutes / 60, minutes = minutes % 60);
        let streak = text::streak(app.streak().days(today.get()));
        text::dotted(&[&streak, if date < today.get() { "" } else { &next }])
    };
    view! {
        <div class="card snug">
            <Week kind=DayKind::Puzzle date />
            <p><RemountedText text=standing /></p>
        </div>
    }
}

fn refutation(PuzzleTry { game, .. }: &PuzzleTry) -> String {
    let Some(slip) = game.defence().slip else { return t!(fleet_shown).to_owned() };
    let name = |square| text::square(game.knowledge().setup().grid(), square);
    let better = t!(better_shot, square = name(slip.better));
    let slip = t!(slip, number = slip.shot + 1, square = name(game.shots()[slip.shot].square));
    format!("{slip} {better}")
}

/// A line for each try, with a square for each shell. It tells nothing of the position.
fn shared(PuzzleTry { which, progress, game }: &PuzzleTry, date: Date, streak: usize) -> Message {
    const MOST_FAILURES_SHOWN: u16 = 4;
    let star = |place| if place < progress.stars() { '★' } else { '☆' };
    let name = which.number().map_or(text::date(date), |number| t!(puzzle_number, number));
    let heading =
        format!("{} {}", t!(puzzle_of, name), (0..MOST_STARS).map(star).collect::<String>());
    let failure = "🟦".repeat(game.shells()) + "💨";
    let lines: Vec<_> = iter::once(heading)
        .chain(iter::repeat_n(failure, progress.failures.min(MOST_FAILURES_SHOWN).into()))
        .chain(["🟧".repeat(game.shells()) + "💥", text::streak(streak)])
        .collect();
    let link = share::address_of(&Route::Puzzle(Some(date)));
    Message { words: lines.join("\n").trim_end().to_owned(), link }
}
