//! Odds for a game played elsewhere.

mod answers;
mod state;
mod weapon_entry;

use battleship_core::{Knowledge, Rules, Setup};
use battleship_engine::Level;
use battleship_profile::{game::game_kind::GameKind, input::command::Command, study::solver::Edit};
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    app::use_app,
    board::{Board, Fit, Gesture, Input, Scene},
    platform::page,
    remount::remounted,
    text::t,
    widgets::{
        Bar, BoardScreen, Button, Confirm, Console, GameChoices, Host, Legend, Question, Speech,
        Waters,
    },
};
use answers::{FurtherAnswers, SolverTools};
use state::SolverState;

#[component]
pub fn Solver() -> impl IntoView {
    let state = SolverState::new();
    let setup = Memo::new(move |_| state.sheet.read().setup);
    remounted(move || view! { <SolverBoard state setup=setup.get() /> })
}

#[component]
fn SolverBoard(state: SolverState, setup: Setup) -> impl IntoView {
    // It keeps to its own setup until the next one's board replaces it.
    let scene = Memo::new(move |_| match state.knowledge.read().setup() == setup {
        true => state.scene(),
        false => Scene::enemy(&Knowledge::blank(setup)),
    });
    let cursor = RwSignal::new(setup.grid().corner());
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            state.tap(square);
        }
    });
    let run_command = Callback::new(move |command| {
        match command {
            Command::ReadRow(_) => state.status.say(scene.read().read_row(cursor.get().row())),
            Command::Rotate => state.entry.weapons.turn(),
            _ => state.let_go(),
        }
        true
    });
    let console = Console::new(setup.grid(), state.status, run_command);
    let advice = move || state.finding.read().as_ref()?.advice().cloned();
    view! {
        <BoardScreen setup class="study solver" place=Sea::Deep console=console.with_rotation(setup.is_armed())>
            <Bar title=t!(solver) lines=move || state.status_lines() />
            <div class="lookout">
                <Host who=Level::Admiral watching=(setup.grid(), cursor) />
                <Speech text=t!(solver_prompt).to_owned() />
            </div>
            <Waters class="first">
                <Board scene label=t!(enemy_waters) input=Input { cursor, on_gesture } fit=Fit::Pans />
            </Waters>
            <SolverTools state setup />
            <div class="panel">
                <FurtherAnswers state setup />
                <div class="key">{remounted(move || advice().map(|advice| view! { <Legend setup advice /> }))}</div>
                <section class="card">
                    <Games state setup />
                    <p class="quiet">{t!(about_solver)}</p>
                    <ClearButton state />
                </section>
            </div>
        </BoardScreen>
    }
}

/// Turns do not change the odds, so games with one setup share a sheet.
#[component]
fn Games(state: SolverState, setup: Setup) -> impl IntoView {
    let own = use_app().settings.get().games.into_iter().filter(|game| !game.is_preset());
    let unlisted = GameKind::of(Rules::of(setup));
    let mut games: Vec<GameKind> = Vec::new();
    for game in GameKind::presets().chain(own).chain([unlisted]) {
        if games.iter().all(|listed| listed.setup() != game.setup()) {
            games.push(game);
        }
    }
    let shown = games.iter().copied().find(|game| game.setup() == setup).unwrap_or(unlisted);
    let on_pick = move |game: GameKind| {
        state.switch_to(game.setup());
        // The screen is about to be redrawn, and arrow keys should carry on in the new one.
        request_animation_frame(|| _ = page::focus("input:checked"));
    };
    view! { <GameChoices games selected=move || shown on_pick /> }
}

#[component]
fn ClearButton(state: SolverState) -> impl IntoView {
    let asks = RwSignal::new(false);
    let question = Question {
        title: t!(confirm_clearing),
        yes: t!(confirm_clearing_yes),
        no: t!(confirm_clearing_no),
    };
    view! {
        <Button
            label=t!(clear)
            unavailable=move || state.is_blank()
            on_press=move || asks.set(true)
            on_refused=move || state.status.say(t!(no_answers_yet))
        />
        <Confirm open=asks question on_confirm=move || state.edit(&Edit::Clear) />
    }
}
