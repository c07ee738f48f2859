//! A finished game: its story, and then the engine's verdict on each shot.

mod chart;
mod quiz;
mod state;
mod stepper;
mod story;
mod summary;

use battleship_core::{BySide, Rules, Setup, Side};
use battleship_profile::{
    formats::link::Link,
    game::{against::Against, finished::Finished, memory::Memory, story::story},
    id::Id,
    route::Route,
    study::review::Contest,
};
use leptos::prelude::*;

use super::legend::legend;
use crate::{
    app::{App, use_app},
    board::{Board, Fit},
    platform::{
        clock, page,
        share::{Message, address_of},
    },
    redraw::{dynamic, effect, paragraph},
    skin::Mark,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Icon, Page, PlayLike, ShareButton, Waters, message},
};
use state::ReviewState;
use story::Highlights;

/// All that the screen says of a game besides its shots.
struct Details {
    setup: Setup,
    names: BySide<String>,
    /// The side that is spoken to as "you".
    you: Option<Side>,
    is_own: bool,
    /// Who won.
    outcome: String,
    /// The thing most worth saying of it, to the player whose game it was.
    story: Option<String>,
    rules: Rules,
    is_hinted: bool,
    link: Option<Signal<Message>>,
    memory: Memory,
}

/// Someone else's game. A duel shows a fleet that this player may have yet to hunt, so it asks first.
pub fn from_link(app: &'static App, finished: Finished) -> AnyView {
    let asks = RwSignal::new(app.store.could_spoil_a_duel(&finished));
    let question = move || {
        view! {
            <Page title=t!(duel)>
                {paragraph("message", t!(ask_to_show_duel))}
                <Button label=t!(not_yet) class="primary" on_press=move || app.go(Route::Friend) />
                <Button label=t!(show_the_game) on_press=move || asks.set(false) />
            </Page>
        }
        .into_any()
    };
    let review = move || view! { <Review finished=finished.clone() is_own=false /> }.into_any();
    dynamic(move || if asks.get() { untrack(question) } else { untrack(&review) })
}

pub fn from_record(app: &'static App, id: Id) -> AnyView {
    let player_record = app.store.archive();
    let Some((entry, finished)) = player_record.entry(id).and_then(|it| Some((it, it.finished()?)))
    else {
        return message(t!(review), t!(game_missing));
    };
    let is_secret = entry.date.is_some_and(|date| date >= clock::today());
    let memory = player_record.memory_during(entry);
    view! { <Review finished is_own=true is_secret memory /> }.into_any()
}

#[component]
fn Review(
    finished: Finished,
    /// Whether it was played here, rather than sent by someone else.
    is_own: bool,
    /// Today's hunt must not be passed on.
    #[prop(optional)]
    is_secret: bool,
    /// What Admiral remembered during it.
    #[prop(optional)]
    memory: Memory,
) -> AnyView {
    let (state, setup) = (ReviewState::new(finished.battle()), finished.battle().setup());
    let names = text::participants(finished.against(), &finished.names, is_own);
    let you = (is_own && finished.against() != Against::PassAndPlay).then_some(Side::One);
    let details = Details {
        setup,
        outcome: text::outcome(finished.battle(), &names, you.is_some()),
        story: you.and(story(&finished)).map(|it| text::story(it, setup, &names[Side::Two])),
        rules: finished.kind().rules(),
        names,
        you,
        is_own,
        is_hinted: finished.hinted,
        link: (!is_secret).then(|| Signal::stored(link_to(finished, is_own))),
        memory,
    };
    let has_quiz = Memo::new(move |_| state.quiz().is_some());
    // The quiz's buttons take the focus with them as they go.
    effect(move |had_quiz| {
        let has_quiz = has_quiz.get();
        if had_quiz == Some(true) && !has_quiz {
            request_animation_frame(stepper::focus_slider);
        }
        has_quiz
    });
    dynamic(move || match has_quiz.get() {
        true => untrack(|| state.quiz().map(|quiz| quiz::quiz(setup, quiz))),
        false => Some(untrack(|| overview(state, &details))),
    })
}

fn link_to(finished: Finished, is_own: bool) -> Message {
    let own_name = use_app().settings_now().own_name;
    let signed = if is_own { finished.signed(own_name) } else { finished };
    Message::link(address_of(&Route::to_link(&Link::Game(signed))))
}

fn overview(state: ReviewState, details: &Details) -> AnyView {
    let Details { setup, you, is_own, is_hinted, link, .. } = *details;
    let verdict = Memo::new(move |_| state.verdict());
    let highlights = Memo::new(move |_| state.with_analysis(Highlights::of));
    let scene = Memo::new(move |_| {
        // Verdicts on other shots change nothing here.
        let analysis = &state.analyses.read_untracked()[state.side.get()];
        match state.step.get() {
            Some(step) => state::position(analysis, step, Mark::Aim, verdict.read().as_ref()),
            None => story::scene(analysis, highlights.get()),
        }
    });
    let (names, outcome) = (details.names.clone(), details.outcome.clone());
    let lines = move || {
        state.shot_lines().unwrap_or_else(|| {
            let contest = match Contest::of(&state.analyses.read()) {
                Some(contest) => text::contest(setup, contest, &names, you),
                None => vec![t!(analysing).to_owned()],
            };
            // Someone else's game opens on who won.
            if is_own { contest } else { vec![outcome.clone(), contest.join(" ")] }
        })
    };

    let back = is_own.then(
        || view! { <Button label=t!(back) class="tool" icon=Icon::Undo on_press=page::go_back /> },
    );
    let share = link.map(|message| view! { <ShareButton label=t!(share) class="tool" message /> });
    let is_story = Memo::new(move |_| state.step.read().is_none());
    let middle = move || {
        if is_story.get() {
            return vec![story::story(state, highlights), chart::chart(state)];
        }
        let legend = dynamic(move || verdict.read().as_ref().map(|it| legend(setup, &it.advice)));
        let note = view! { <div class="note">{legend}</div> }.into_any();
        vec![chart::chart(state), note, summary::costliest(state)]
    };
    let (sides, memory) =
        (summary::sides(state, &details.names), summary::memory(state, setup, &details.memory));
    let (title, opening) = match is_own {
        true => {
            let story = details.story.as_deref().unwrap_or_default();
            (t!(review).to_owned(), paragraph("opening", format!("{} {story}", details.outcome)))
        }
        false => (details.outcome.clone(), view! { <PlayLike rules=details.rules /> }.into_any()),
    };
    view! {
        <BoardScreen setup class="single review">
            <Bar title lines />
            <Waters class="first">
                <Board scene label=t!(enemy_waters) fit=Fit::Pans />
            </Waters>
            <div class="tools">{back} {stepper::stepper(state)} {share}</div>
            <div class="panel">
                {opening}
                {sides}
                {dynamic(middle)}
                {memory}
                {is_hinted.then(|| paragraph("quiet", t!(hints_used)))}
            </div>
        </BoardScreen>
    }
    .into_any()
}
