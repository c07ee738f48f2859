//! A mission's screen: the host and the briefing, the rack, the board, and then the result.

use battleship_profile::{
    game::standings::{self, Mood},
    input::pencil::Kit,
    play::{Playable, SoloAction},
    progress::voyage::MissionSave,
    route::Route,
};
use battleship_voyage::{Goal, Kind, Mission, View};
use leptos::prelude::*;

use super::{
    VoyageChart,
    lighthouse::LighthouseTry,
    outcome::{MissionOutcome, race},
    scene::mission_scene,
};
use crate::{
    app::use_app,
    board::focus_board,
    play::{
        ClueOverlay, Clues, EnemyWaters, FleetList, Menu, MenuItem, Notes, Play, Rack, Readouts,
        Table, Tools,
    },
    remount::remounted,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, Goals, Host, Icon, Onwards, Speech},
};

/// A mission that is not open yet leads to the chart.
#[component]
pub fn MissionScreen(mission: Mission) -> impl IntoView {
    let app = use_app();
    let Some(save) = app.open_mission(mission) else { return view! { <VoyageChart /> }.into_any() };
    let seed = Memo::new(move |_| save.read().attempt.seed());
    remounted(move || {
        // A memo that has never been read follows nothing.
        seed.with(|_| ());
        Effect::new(|_| focus_board());
        match mission.kind() {
            Kind::Lighthouse => view! { <LighthouseTry save /> }.into_any(),
            _ => view! { <MissionTry save /> }.into_any(),
        }
    })
}

#[component]
fn MissionTry(save: Memo<MissionSave>) -> impl IntoView {
    let (app, mission, seed) = (use_app(), save.read().mission(), save.read().attempt.seed());
    let act = move |action| app.act_on_mission(&save.get(), action);
    let view = Memo::new(move |_| save.read().attempt.view());
    let setup = view.read().knowledge.setup();
    let (play, shown) = Play::new(Table {
        owner: format!("{mission}.{seed}"),
        view,
        on_move: Callback::new(move |action| act(SoloAction::Play(action))),
        notes: Notes {
            kit: Kit::for_battle(setup),
            pencil: Signal::derive(move || save.read().pencil.clone()),
            on_change: Callback::new(move |pencil| act(SoloAction::Sketch(pencil))),
        },
        host: Some(mission.sea().host()),
        volley_size: None,
        waiting_for: None,
    });
    let scene = mission_scene(play, shown);
    let clues = Clues::new(play, Memo::new(move |_| shown.read().readings.clone()));
    let last_exchange = Signal::derive(move || news(&shown.read()));
    let fleets_left = Signal::derive(move || fleets_left(&shown.read()));
    let console =
        play.control.console(scene, Readouts { last_exchange, fleets_left, on_give_up: None });
    let is_checkered = mission.goals().contains(&Goal::OneColour);
    let class = move || match (play.is_over(), is_checkered) {
        (true, _) => "single mission ended",
        (false, true) => "single mission checkered",
        (false, false) => "single mission",
    };
    let ending = move || {
        let outcome = shown.get_untracked().outcome?;
        Some(view! {
            <div class="tools onwards">
                <Onwards mission start=move |it: Mission| app.start_mission(it) is_won=outcome.is_won race=race(&shown.read_untracked(), seed) />
            </div>
        })
    };
    view! {
        <BoardScreen setup class place=mission.sea() console>
            <Bar title=text::mission(mission) shows_title=true lines=move || vec![play.control.status.or(|| last_exchange.get())]>
                <Menu console>
                    <MenuItem label=t!(start_again) icon=Icon::Rotate on_press=move || app.restart_mission(mission) />
                    <MenuItem label=t!(chart) icon=Icon::Chart on_press=move || app.go(Route::Voyage) />
                </Menu>
            </Bar>
            <EnemyWaters
                play
                scene
                cues=clues.ripples()
                overlay=move || mission.instrument().map(|_| view! { <ClueOverlay clues /> })
                on_inspect=Callback::new(move |square| clues.inspect(square))
            >
                <div class="tab theirs">
                    <FleetList knowledge=play.enemy.knowledge />
                    <Rack
                        size=shown.read_untracked().rack.size
                        left=move || shown.read().rack.left
                        is_gold=move |nth: usize| shown.read().rack.is_gold(nth)
                    />
                </div>
            </EnemyWaters>
            <Show when=move || !play.is_over() fallback=move || view! { <MissionOutcome view=shown.get_untracked() is_news=play.has_played() /> {ending()} }>
                <Briefing play shown clues />
                <Tools play console weapons=mission.weapons().to_vec()>
                    // The menu has it too, and weapons need the room.
                    <Show when=move || !setup.is_armed()>
                        <Button label=t!(chart) class="tool" icon=Icon::Chart on_press=move || app.go(Route::Voyage) />
                    </Show>
                </Tools>
            </Show>
        </BoardScreen>
    }
}

#[component]
fn Briefing(play: Play, shown: Memo<View>, clues: Clues) -> impl IntoView {
    let (mission, grid) = (shown.read().mission, play.setup.grid());
    let mood = move || {
        let shots = shown.read().moves().last().map(|it| standings::shots_in(&it.reports));
        match shots.unwrap_or_default() {
            shots if shots.iter().any(|shot| shot.answer.struck()) => Mood::Hurt,
            shots if shots.is_empty() => Mood::Calm,
            _ => Mood::Glad,
        }
    };
    let told = Memo::new(move |_| {
        let latest = || clues.readings.read().by_age().1.first().map(|it| text::clue(grid, it));
        clues.asked.get().map(|it| it.words).or_else(latest)
    });
    let words = move || told.get().unwrap_or_else(|| t!(mission_briefing, id = mission).to_owned());
    view! {
        <div class="deck">
            <Host who=mission.sea().host() mood watching=(grid, play.control.cursor) />
            <div class="note">
                <div aria-live="polite"><Speech text=words /></div>
                <div hidden=move || clues.asked.read().is_some()><Goals mission /></div>
            </div>
        </div>
    }
}

/// The latest answer, and where it leaves things.
fn news(view: &View) -> String {
    let left = t!(shells_left, count = view.rack.left);
    let standing = match &view.outcome {
        Some(outcome) if outcome.is_won => t!(banner_won).to_owned(),
        Some(_) => t!(out_of_shells).to_owned(),
        None if view.knowledge.is_loaded() => format!("{left} {}", t!(weapon_loaded)),
        None => left,
    };
    let setup = view.knowledge.setup();
    let last = view.moves().last().map(|it| text::answered(setup, &it.action, &it.reports));
    last.map_or(standing.clone(), |shot| t!(shot_and_standing, shot, standing))
}

fn fleets_left(view: &View) -> String {
    let possible = view.dodging.as_ref().map(text::possible_squares);
    [text::afloat(&view.knowledge)].into_iter().chain(possible).collect::<Vec<_>>().join(". ")
}
