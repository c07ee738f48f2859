//! Odds for a game played elsewhere.

mod state;
mod weapon_entry;

use battleship_core::{Answer, Knowledge, Report, Rules, Setup, Shot, Weapon};
use battleship_profile::{game::game_kind::GameKind, input::command::Command, study::solver::Edit};
use leptos::prelude::*;

use super::legend::legend;
use crate::{
    app::use_app,
    board::{Board, Fit, Gesture, Input, Scene},
    platform::page,
    redraw::{dynamic, paragraph},
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Confirm, Console, GameChoices, Icon, Question, Waters},
};
use state::SolverState;

#[component]
pub fn Solver() -> AnyView {
    let state = SolverState::new();
    let setup = Memo::new(move |_| state.sheet.read().setup);
    dynamic(move || {
        let setup = setup.get();
        untrack(|| worksheet(state, setup))
    })
}

fn worksheet(state: SolverState, setup: Setup) -> AnyView {
    // It keeps to its own setup until the next one's board replaces it.
    let scene = Memo::new(move |_| {
        if state.knowledge.read().setup() == setup {
            state.scene()
        } else {
            Scene::enemy(&Knowledge::blank(setup))
        }
    });
    let cursor = RwSignal::new(setup.grid().corner());
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            state.tap(square);
        }
    });
    let run_command = Callback::new(move |command| {
        match command {
            Command::ReadRow(_) => {
                state.status.say(scene.read_untracked().read_row(cursor.get_untracked().row()));
            }
            Command::Rotate => state.entry.weapons.turn(),
            _ => {
                state.chosen.set(None);
                state.entry.weapons.put_away();
            }
        }
        true
    });
    let answer = move |answer: Answer| {
        let label = match answer {
            Answer::Miss => t!(answer_miss, id = text::craft(setup)).to_owned(),
            Answer::Hit => t!(answer_hit, id = text::craft(setup)).to_owned(),
            Answer::NamedHit(class) => t!(answer_named_hit, ship = text::class(class)),
            Answer::Nose => t!(answer_nose).to_owned(),
            Answer::Sunk(class) => t!(answer_sunk, ship = text::class(class)),
        };
        let class = if answer.class().is_some() { "small" } else { "primary" };
        view! { <Button label class on_press=move || state.enter(|square| Shot { square, answer }.into()) /> }
    };
    let answers = move |name_a_ship: bool| -> Vec<AnyView> {
        let offered = setup.answers().filter(|it| it.class().is_some() == name_a_ship);
        offered.map(|it| answer(it).into_any()).collect()
    };
    // A sonar is answered by a count and nothing else.
    let is_sonar = Memo::new(move |_| state.entry.weapons.chosen() == Some(Weapon::Sonar));
    let plain = move || (!is_sonar.get()).then(|| answers(false));
    let others = move || if is_sonar.get() { sonar_counts(state) } else { answers(true) };
    let asks_to_clear = RwSignal::new(false);
    let question = Question {
        title: t!(confirm_clearing),
        yes: t!(confirm_clearing_yes),
        no: t!(confirm_clearing_no),
    };
    let is_blank = move || state.knowledge.read().reports().is_empty();
    let findings = move || Some(legend(setup, state.finding.read().as_ref()?.advice()?));
    view! {
        <BoardScreen setup class="single solver" console=Console::new(setup.grid(), state.status, run_command).with_rotation(setup.is_armed())>
            <Bar title=t!(solver) lines=move || state.status_lines() />
            <Waters class="first">
                <Board scene label=t!(enemy_waters) input=Input { cursor, on_gesture } fit=Fit::Pans />
            </Waters>
            <div class="tools">
                <Button label=t!(undo) class="tool repeats" icon=Icon::Undo unavailable=move || !state.can_undo() on_press=move || state.undo() />
                <Button label=t!(redo) class="tool repeats" icon=Icon::Redo unavailable=move || !state.can_redo() on_press=move || state.redo() />
                <Button label=t!(erase) class="tool" icon=Icon::Clear unavailable=is_blank on_press=move || state.erase() />
                {dynamic(plain)}
            </div>
            <div class="panel">
                {setup.is_armed().then(|| weapon_controls(state))}
                <div class="sinkings">{dynamic(others)}</div>
                <div class="note">{dynamic(findings)}</div>
                {games(state, setup)}
                <Button label=t!(clear) class="small" unavailable=is_blank on_press=move || asks_to_clear.set(true) />
                {paragraph("quiet", t!(about_solver))}
            </div>
            <Confirm open=asks_to_clear question on_confirm=move || state.edit(&Edit::Clear) />
        </BoardScreen>
    }
    .into_any()
}

/// A button for each count that the sonar may have given.
fn sonar_counts(state: SolverState) -> Vec<AnyView> {
    let button = |count: u8| {
        let on_press = move || state.enter(|centre| Report::Sonar { centre, count });
        view! { <Button label=count.to_string() class="small" on_press /> }.into_any()
    };
    state.entry.highest_count().into_iter().flat_map(|highest| 0..=highest).map(button).collect()
}

fn weapon_controls(state: SolverState) -> AnyView {
    let weapons = state.entry.weapons;
    view! { <div class="solver-weapons"><crate::play::WeaponButtons weapons offered=Weapon::ALL.to_vec() /></div> }.into_any()
}

/// Turns do not change the odds, so games with one setup share a sheet.
fn games(state: SolverState, setup: Setup) -> AnyView {
    let own = use_app().settings_now().games.into_iter().filter(|game| !game.is_preset());
    let mut games: Vec<GameKind> = Vec::new();
    for game in GameKind::presets().chain(own).chain([GameKind::of(Rules::of(setup))]) {
        if games.iter().all(|listed| listed.setup() != game.setup()) {
            games.push(game);
        }
    }
    let shown = games
        .iter()
        .copied()
        .find(|game| game.setup() == setup)
        .unwrap_or(GameKind::of(Rules::of(setup)));
    let on_pick = move |game: GameKind| {
        state.switch_to(game.setup());
        // The screen is about to be redrawn, and arrow keys should carry on in the new one.
        request_animation_frame(|| _ = page::focus("input:checked"));
    };
    view! { <GameChoices games selected=move || shown on_pick /> }.into_any()
}
