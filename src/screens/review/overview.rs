//! The review itself: a board that steps through the game, and what is said of it.

use battleship_core::Side;
use battleship_profile::{
    formats::link::Link, game::story::story, route::Route, study::review::Contest,
};
use leptos::prelude::*;

use super::{
    ReviewState, Subject,
    skill::SkillAndLuck,
    state::position,
    stepper::Stepper,
    story::{Highlights, Story, story_scene},
    summary::{AdmiralsMemory, Costliest, Progress, Sides},
};
use crate::{
    app::use_app,
    board::{Board, Fit, Scene},
    platform::{
        page,
        share::{Message, address_of},
    },
    remount::remounted,
    skin::Mark,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Icon, Legend, PlayLike, ShareButton, Waters},
};

#[component]
pub fn Overview(state: ReviewState, subject: StoredValue<Subject>) -> impl IntoView {
    let game = subject.read_value();
    let (setup, place) = (game.finished.battle().setup(), game.place());
    let title = if game.is_own { t!(review).to_owned() } else { game.outcome() };
    let verdict = Memo::new(move |_| state.verdict());
    let highlights = Memo::new(move |_| state.with_analysis(Highlights::of));
    let scene: Memo<Scene> = Memo::new(move |_| {
        // Verdicts on other shots change nothing here.
        let analysis = &state.analyses.read_untracked()[state.side.get()];
        match state.step.get() {
            Some(step) => position(analysis, step, Mark::Aim, verdict.read().as_ref()),
            None => story_scene(analysis, highlights.get()),
        }
    });
    let lines = move || state.shot_lines().unwrap_or_else(|| contest(state, &subject.read_value()));
    let shots = move || {
        view! {
            {remounted(move || verdict.get().map(|it| view! { <Legend setup advice=it.advice /> }))}
            <Costliest state />
        }
    };
    view! {
        <BoardScreen setup class="study review" place>
            <Bar title lines />
            <div class="lookout"><Sides state subject /><Progress state /></div>
            <Waters class="first"><Board scene label=t!(enemy_waters) fit=Fit::Pans /></Waters>
            <ReviewTools state subject />
            <div class="panel">
                <Show when=move || state.step.read().is_none() fallback=shots>
                    <Story state highlights />
                </Show>
                <div class="card"><Outcome subject /><SkillAndLuck state /></div>
                <AdmiralsMemory state subject />
            </div>
        </BoardScreen>
    }
}

#[component]
fn ReviewTools(state: ReviewState, subject: StoredValue<Subject>) -> impl IntoView {
    let (app, game) = (use_app(), subject.read_value());
    let share = (!game.is_secret).then(|| {
        let (finished, own_name) = (game.finished.clone(), app.settings.get().own_name);
        let signed = if game.is_own { finished.signed(own_name) } else { finished };
        let link = Message::link(address_of(&Route::to_link(&Link::Game(signed))));
        view! { <ShareButton label=t!(share) class="tool" message=Signal::stored(link) /> }
    });
    let back = game.is_own.then(
        || view! { <Button label=t!(back) class="tool" icon=Icon::Undo on_press=page::go_back /> },
    );
    view! { <div class="tools">{back} <Stepper state /> {share}</div> }
}

/// Who won, and the thing most worth saying of it. Someone else's game is offered to play.
#[component]
fn Outcome(subject: StoredValue<Subject>) -> impl IntoView {
    let game = subject.read_value();
    let (finished, opponent) = (&game.finished, &game.names()[Side::Two]);
    let told = game.you().and(story(finished));
    let told = told.map(|it| text::story(it, finished.battle().setup(), opponent));
    view! {
        <p>
            <b>{game.outcome()}</b> " " {told.unwrap_or_default()}
            " " {if finished.hinted { t!(hints_used) } else { "" }}
        </p>
        {(!game.is_own).then(|| view! { <PlayLike rules=finished.kind().rules() /> })}
    }
}

/// Who aimed better, and who was luckier. Someone else's game opens on who won.
fn contest(state: ReviewState, game: &Subject) -> Vec<String> {
    let setup = game.finished.battle().setup();
    let lines = match Contest::of(&state.analyses.read()) {
        Some(contest) => text::contest(setup, contest, &game.names(), game.you()),
        None => vec![t!(analysing).to_owned()],
    };
    if game.is_own { lines } else { vec![game.outcome(), lines.join(" ")] }
}
