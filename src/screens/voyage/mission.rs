//! A mission's screen: the host and the briefing, the rack, the board, and then the result.

use battleship_profile::{
    game::standings::{self, Mood},
    progress::voyage::MissionSave,
};
use battleship_voyage::{Goal, Kind, Mission, Outcome, Stars};
use leptos::{prelude::*, task::spawn_local};

use super::{board, state::MissionState};
use crate::{
    board::{Board, focus_board},
    platform::{clock, page},
    redraw::{dynamic, effect, paragraph},
    screens::{fire_control, install, verdict},
    skin::{Silhouette, Skin},
    state::App,
    text::{self, t},
    widgets::{
        AFTER_FIRING_MS, Bar, BoardScreen, Button, CommandField, Console, Icon, Sea, confetti,
        face, guard_buttons_for,
    },
};

/// A mission that is not open yet leads to the chart.
pub fn draw(app: &'static App, mission: Mission) -> AnyView {
    let Some(first) = app.store.mission(mission) else { return super::chart(app) };
    // If storage is cleared, the try stays as it was.
    let save = Memo::new(move |last: Option<&MissionSave>| {
        app.changes.progress.track();
        app.store.saved_mission(mission).or(last.cloned()).unwrap_or_else(|| first.clone())
    });
    let seed = Memo::new(move |_| save.read().attempt.seed());
    dynamic(move || {
        let seed = seed.get();
        effect(|_| focus_board());
        // A screen on its way out must not meet the next try.
        let own = Memo::new(move |last: Option<&MissionSave>| match (save.get(), last) {
            (save, Some(last)) if save.attempt.seed() != seed => last.clone(),
            (save, _) => save,
        });
        let store =
            Callback::new(move |changed| app.store.change_mission(&own.get_untracked(), &changed));
        untrack(|| screen(MissionState::new(app, own, store)))
    })
}

fn screen(state: MissionState) -> AnyView {
    let MissionState { setup, mission, control, .. } = state;
    let scene = board::scene(state);
    let console = fire_control::console(state, scene).with_rotation(true);
    let outcome = Memo::new(move |_| state.shown.read().outcome.clone());
    let is_sketching = Memo::new(move |_| control.sketchpad.is_open());
    let class = match mission.goals().contains(&Goal::OneColour) {
        true => "single puzzle mission checkered",
        false => "single puzzle mission",
    };
    let panel = move || {
        let outcome = outcome.get();
        untrack(|| outcome.map_or_else(|| briefing(state), |it| result(state, &it)))
    };
    let tools = move || match (outcome.get(), is_sketching.get()) {
        (Some(outcome), _) => untrack(|| onwards(state, &outcome)),
        (None, true) => control.sketchpad.tools(),
        (None, false) => untrack(|| tools(state, console)),
    };
    view! {
        <BoardScreen setup class console>
            <Bar title=text::mission(mission) shows_title=true lines=move || vec![control.status.or(|| state.news())] />
            <Sea class="first">
                <Board scene label=t!(enemy_waters) input=fire_control::input(state) layers=board::layers(state) />
            </Sea>
            {dynamic(panel)}
            {dynamic(tools)}
        </BoardScreen>
    }
    .attr("data-place", mission.sea().id())
    .into_any()
}

fn onwards(state: MissionState, outcome: &Outcome) -> AnyView {
    let buttons = verdict::buttons(state.app, state.mission, outcome.is_won, state.race());
    view! { <div class="tools onwards">{buttons}</div> }.into_any()
}

fn briefing(state: MissionState) -> AnyView {
    let MissionState { app, mission, setup, .. } = state;
    let mood = Memo::new(move |_| {
        let shots =
            standings::shots_in(&state.last_move().map(|it| it.reports).unwrap_or_default());
        match shots.iter().any(|shot| shot.answer.struck()) {
            true => Mood::Hurt,
            false if shots.is_empty() => Mood::Calm,
            false => Mood::Glad,
        }
    });
    let words = Memo::new(move |_| {
        let hint = state.shown.read().hint.as_ref().map(|it| text::deduction(setup.grid(), it));
        hint.unwrap_or_else(|| t!(mission_briefing, id = mission).to_owned())
    });
    let unit = |(index, unit)| {
        let class = move || if state.knowledge.read().is_destroyed(index) { "gone" } else { "" };
        view! { <span class=class role="img" aria-label=text::sized(unit)><Silhouette skin=Skin::of(setup) unit is_tagged=setup.names_hits() /></span> }
    };
    view! {
        <div class="panel">
            <div class="host" aria-live="polite">
                {face(mission.sea().host(), mood)}
                {dynamic(move || paragraph("remark", words.get()))}
            </div>
            <div class="task">
                <div class="quarry">{setup.units().into_iter().enumerate().map(unit).collect::<Vec<_>>()}</div>
                {(mission.kind() != Kind::Lighthouse).then(|| rack(state))}
            </div>
            {verdict::goals(app, mission, Stars::NONE)}
        </div>
    }
    .into_any()
}

/// Shells go from the right. A gold one loads a weapon if it misses.
pub fn rack(state: MissionState) -> AnyView {
    let rack = Memo::new(move |_| state.shown.read().rack);
    let shell = |place: usize| {
        let class = move || match rack.get().left.checked_sub(place + 1) {
            None => "spent",
            Some(nth) if rack.get().is_gold(nth) => "gold",
            Some(_) => "",
        };
        view! { <i class=class /> }
    };
    view! {
        <div class="shells" role="img" aria-label=move || t!(shells_left, count = rack.get().left)>
            {(0..rack.get().size).map(shell).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn result(state: MissionState, outcome: &Outcome) -> AnyView {
    let MissionState { app, mission, .. } = state;
    spawn_local(async move {
        clock::painted().await;
        app.store.see_mission_result(mission);
    });
    let has_just_ended = state.control.since_firing().is_some();
    if has_just_ended {
        guard_buttons_for(AFTER_FIRING_MS);
        effect(|_| page::focus(".mission-result h2"));
    }
    let (title, mood) =
        if outcome.is_won { (t!(victory), Mood::Glad) } else { (t!(defeat), Mood::Calm) };
    let advice =
        outcome.advice.as_ref().map(|it| paragraph("remark", text::advice(state.setup.grid(), it)));
    view! {
        <div class=if outcome.is_won { "panel mission-result won" } else { "panel mission-result" }>
            <div class="host">{face(mission.sea().host(), mood)} <h2 tabindex="-1">{title}</h2></div>
            {advice.unwrap_or_else(|| verdict::goals(app, mission, outcome.stars))}
            {outcome.is_won.then(|| (verdict::rewards(app), install::offer()))}
        </div>
        {(outcome.is_won && has_just_ended).then(confetti)}
    }
    .into_any()
}

fn tools(state: MissionState, console: Console) -> AnyView {
    let MissionState { app, mission, control, .. } = state;
    let field =
        view! { <CommandField console example=t!(square_example) form=t!(type_a_square) /> };
    let open_pencil = move || {
        control.weapons.put_away();
        control.sketchpad.open();
    };
    let hint = (mission.kind() == Kind::Lighthouse)
        .then(|| view! { <Button label=t!(hint) class="tool" icon=Icon::Hint on_press=move || state.take_hint() /> });
    view! {
        <div class=move || if control.weapons.chosen().is_some() { "tools aiming-weapon" } else { "tools" }>
            {verdict::chart_button(app)}
            {field}
            <Button label=t!(pencil) class="tool" icon=Icon::Pencil on_press=open_pencil />
            {hint}
            {dynamic(move || (control.weapons.turn_button(), fire_control::fire_button(state)))}
            {(!mission.weapons().is_empty()).then(|| control.weapons.buttons(mission.weapons()))}
        </div>
    }
    .into_any()
}
