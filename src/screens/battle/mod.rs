//! The battle, as one side sees it.

mod aim;
mod exchange;
mod feedback;
mod hint;
mod note;
mod playback;
mod side_card;
mod effects;
mod state;
mod tools;

use battleship_core::{Fleet, Knowledge, Side};
use leptos::prelude::*;

pub use exchange::latest_shots;
pub use effects::{fires, impacts};

use crate::{
    board::{Board, Input, Scene},
    model::{
        against::Against,
        session::shown::{GameInfo, Perspective},
    },
    redraw::dynamic,
    skin::Mark,
    text::t,
    widgets::{Bar, BoardScreen, Confirm, Console, Question, Sea},
};
use state::BattleState;

type Standing = fn(Memo<GameInfo>, Signal<Knowledge>) -> AnyView;

/// What a friend at another device adds to a battle.
#[derive(Clone, Copy)]
pub struct Remote {
    /// Whose turn it is, and what it is waiting on.
    pub turn: Callback<(), String>,
    pub may_fire: Callback<(), bool>,
    pub tool: Callback<(), AnyView>,
    /// Takes the place of a tip.
    pub aside: Callback<(), Option<AnyView>>,
}

#[component]
pub fn BattleScreen(
    perspective: Memo<Perspective>,
    side: Side,
    #[prop(optional)] remote: Option<Remote>,
    /// Draws how a daily hunt stands.
    #[prop(optional)]
    standing: Option<Standing>,
) -> AnyView {
    let state = BattleState::new(perspective, side, remote);
    let BattleState { setup, knowledge, status, sketchpad, cursor, playback, .. } = state;
    let Perspective { info, battle, own_fleet, .. } = perspective.get();
    let face_up = info.is_shared() && own_fleet.is_none();
    feedback::follow(state);

    let scene = enemy_scene(state, face_up);
    let own_waters = (!battle.is_solo()).then(|| own_waters(state, own_fleet.clone()));
    let input = Input { cursor, on_gesture: Callback::new(move |gesture| state.handle(gesture)) };
    let run_command = Callback::new(move |order| state.run_command(order, &scene.read_untracked()));
    let console = Console::new(setup.grid(), status, run_command).with_rotation(setup.has_planes());
    let is_sketching = Memo::new(move |_| sketchpad.is_open());
    let tools = move || {
        if is_sketching.get() {
            sketchpad.tools()
        } else {
            untrack(|| tools::tools(state, console, face_up))
        }
    };
    let lines = move || {
        let [own, theirs] =
            exchange::lines(&state.info.read(), &playback.shown.read(), side, own_fleet.as_ref());
        let Some(remote) = remote else { return vec![status.or(|| own), theirs] };
        let shown = playback.shown.read();
        let news = shown.volleys().last().map(|it| if it.shooter == side { own } else { theirs });
        // The turn must not be told before the shot that passed it has landed.
        let turn = if playback.is_behind() { String::new() } else { remote.turn.run(()) };
        vec![status.or(|| turn), news.unwrap_or_default()]
    };
    let stress = move || match exchange::stress(&playback.shown.read(), side) {
        "hurt" if remote.is_some() => "hurt turn",
        stress => stress,
    };
    let is_daily = info.against == Against::Daily;
    let standing = standing.map(|draw| draw(state.info, knowledge.into()));
    let title = if is_daily { t!(confirm_giving_up_daily) } else { t!(confirm_giving_up) };
    let question = Question { title, yes: t!(confirm_giving_up_yes), no: t!(confirm_giving_up_no) };
    let class = match battle.is_solo() {
        true => "battle solo",
        false if state.is_salvo() => "battle pair salvo",
        false => "battle pair",
    };
    let cards = [(!side, "foe"), (side, "you")];
    let cards =
        Vec::from(cards.map(|(owner, class)| side_card::card(playback.shown, &info, owner, class)));

    view! {
        <BoardScreen setup class console player=info.is_shared().then_some(side)>
            <Bar title=t!(battle) lines stress />
            <Sea class="first" hits_taken=effects::hits_taken(state, side)>
                <Board scene label=t!(enemy_waters) input layers=effects::layers(state, side) />
                {effects::first_tip(state)}
            </Sea>
            {own_waters}
            {cards}
            {effects::banner(state)}
            {standing}
            {note::note(state)}
            {dynamic(tools)}
            <Confirm open=state.asks_to_give_up question on_confirm=move || state.give_up() />
        </BoardScreen>
    }
    .into_any()
}

fn enemy_scene(state: BattleState, face_up: bool) -> Memo<Scene> {
    let known = Memo::new(move |_| Scene::enemy(&state.knowledge.read()));
    let aim = Memo::new(move |_| [state.aim.squares(), state.called.get()].concat());
    Memo::new(move |_| {
        let mut scene = state.hint.draw_on(known.get());
        if !face_up {
            scene = state.sketchpad.draw_on(scene);
        }
        aim.get()
            .into_iter()
            .fold(scene, |scene, square| scene.with_mark(square, Mark::Aim, t!(aimed)))
    })
}

fn own_waters(state: BattleState, fleet: Option<Fleet>) -> AnyView {
    let (shown, enemy) = (state.playback.shown, !state.side);
    let incoming =
        Memo::new(move |_| shown.read().knowledge(enemy).cloned().expect("it is not solo"));
    let scene = Memo::new(move |_| Scene::own(&incoming.read(), fleet.as_ref()));
    view! {
        <Sea class="second" hits_taken=effects::hits_taken(state, enemy)>
            <Board scene label=t!(your_fleet) layers=effects::layers(state, enemy) />
        </Sea>
    }
    .into_any()
}
