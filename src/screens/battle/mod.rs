//! The battle, as one side sees it.

mod effects;
mod exchange;
mod feedback;
mod hint;
mod note;
mod playback;
mod side_card;
mod state;
mod tips;
mod tools;
mod waters;

use battleship_core::{BySide, Fleet, Move, Side};
use battleship_profile::game::session::shown::Perspective;
use leptos::prelude::*;

pub use exchange::latest_shots;

use super::{fire_control, hunt, race};
use crate::{
    board::{Board, Scene},
    redraw::dynamic,
    skin::Mark,
    state::App,
    text::{self, t},
    widgets::{Bar, BoardScreen, Confirm, Question, Sea, Status},
};
use state::BattleState;
use waters::Waters;

/// What a friend at another device adds to a battle.
#[derive(Clone, Copy)]
pub struct Remote {
    /// Whose turn it is, and what it is waiting on.
    pub turn: Callback<(), String>,
    pub may_fire: Callback<(), bool>,
    /// What each side's face is saying.
    pub phrases: BySide<Signal<Option<&'static str>>>,
    pub tool: Callback<(), AnyView>,
    /// Takes the place of tips and remarks.
    pub aside: Callback<Status, AnyView>,
}

pub fn draw(app: &'static App, side: Side, remote: Option<Remote>) -> AnyView {
    let perspective = app.perspective();
    let state = BattleState::new(perspective, side, remote);
    let BattleState { setup, enemy, control, playback, .. } = state;
    let Perspective { info, own_fleet, .. } = perspective.get();
    let face_up = info.is_shared() && own_fleet.is_none();
    feedback::follow(state);

    let scene = enemy_scene(state, face_up);
    let own = Waters::under_fire_from(!side, playback);
    let console =
        fire_control::console(state, scene).with_rotation(setup.has_planes() || setup.is_armed());
    let is_sketching = Memo::new(move |_| control.sketchpad.is_open());
    let tools = move || match is_sketching.get() {
        true => control.sketchpad.tools(),
        false => untrack(|| tools::tools(state, console, face_up)),
    };
    let own_sea = own.map(|own| own_sea(state, own, own_fleet.clone()));
    let lines = move || status_lines(state, own_fleet.as_ref());
    let emphasis = move || match exchange::emphasis(&playback.shown.read(), side) {
        "hurt" if remote.is_some() => "hurt turn",
        emphasis => emphasis,
    };
    let turn = move || {
        let is_ours = remote?.may_fire.run(()) && !playback.is_behind();
        let is_landing = state.called.read().is_some() || playback.is_landing_from(side);
        Some(if is_ours || is_landing { "ours" } else { "theirs" })
    };
    let standing = match info.ghost.clone() {
        Some(ghost) => Some(race::standing(ghost, &text::players(&info), enemy.knowledge)),
        None => info.daily.map(|_| hunt::standing(state.info, enemy.knowledge.into(), false)),
    };
    let title =
        if info.daily.is_some() { t!(confirm_giving_up_daily) } else { t!(confirm_giving_up) };
    let question = Question { title, yes: t!(confirm_giving_up_yes), no: t!(confirm_giving_up_no) };
    let class = match own {
        None => "battle solo",
        Some(_) if control.is_salvo => "battle pair salvo",
        Some(_) => "battle pair",
    };

    view! {
        <BoardScreen setup class console player=info.is_shared().then_some(side) turn>
            <Bar title=t!(battle) lines emphasis />
            {effects::warning(state)}
            {effects::banner(state)}
            <Sea class="first" hits_taken=effects::hits_taken(state, side)>
                <Board scene label=t!(enemy_waters) input=fire_control::input(state) layers=effects::layers(state, enemy) />
                {tips::first_tip(state)}
                {tips::weapon_lessons(state)}
            </Sea>
            {own_sea}
            {standing}
            {side_card::card(state, enemy, own)}
            {own.map(|own| side_card::card(state, own, Some(enemy)))}
            {note::note(state)}
            {dynamic(tools)}
            <Confirm open=state.asks_to_give_up question on_confirm=move || state.give_up() />
        </BoardScreen>
    }
    .into_any()
}

fn status_lines(state: BattleState, own_fleet: Option<&Fleet>) -> Vec<String> {
    let BattleState { side, playback, control, .. } = state;
    let shown = playback.shown.read();
    let [own, theirs] = exchange::lines(&state.info.read(), &shown, side, own_fleet);
    let Some(remote) = state.remote else { return vec![control.status.or(|| own), theirs] };
    let news = shown.moves().last().map(|it| if it.side == side { own } else { theirs });
    // The turn must not be told before the shot that passed it has landed.
    let turn = if playback.is_behind() { String::new() } else { remote.turn.run(()) };
    vec![control.status.or(|| turn), news.unwrap_or_default()]
}

fn enemy_scene(state: BattleState, face_up: bool) -> Memo<Scene> {
    let BattleState { enemy, control, .. } = state;
    let settles = Memo::new(move |_| state.app.settings.read().settles_water);
    let known = Memo::new(move |_| {
        let (knowledge, wrecks) = (enemy.knowledge.read(), enemy.wrecks.read());
        let scene = Scene::with_known_wrecks(&knowledge, &wrecks);
        if settles.get() { scene.with_settled_water(&knowledge, &wrecks) } else { scene }
    });
    Memo::new(move |_| {
        let mut scene = state.hint.draw_on(known.get());
        if !face_up {
            scene = control.sketchpad.draw_on(scene);
        }
        let aims = [Some(Move::Volley(control.aim.squares())), state.called.get()];
        aims.iter().flatten().fold(control.weapons.draw_on(scene), |scene, action| {
            scene.with_move(action, &enemy.knowledge.read(), Mark::Aim, t!(aimed))
        })
    })
}

fn own_sea(state: BattleState, own: Waters, fleet: Option<Fleet>) -> AnyView {
    let scene = Memo::new(move |_| Scene::own(&own.knowledge.read(), fleet.as_ref()));
    view! {
        <Sea class="second" hits_taken=effects::hits_taken(state, own.shooter)>
            <Board scene label=t!(your_fleet) layers=effects::layers(state, own) />
        </Sea>
    }
    .into_any()
}
