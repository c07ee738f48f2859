//! Arranging a fleet.

mod greeting;
mod state;

use battleship_core::{Side, TurnRule};
use battleship_profile::{
    game::{against::Against, deployment::Deployment, session::shown::GameInfo},
    input::command::Command,
};
use leptos::{ev::PointerEvent, prelude::*};
use web_sys::Element;

use crate::{
    board::{Board, Input},
    redraw::{dynamic_text, paragraph},
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, CommandField, Console, Icon, Waters},
};
use state::DeployState;

/// A phone has no room to show the names of more.
const MOST_NAMED: usize = 8;

pub fn deploy(info: &GameInfo, saved: Memo<Deployment>, side: Side) -> AnyView {
    let state = DeployState::new(saved, side);
    let DeployState { setup, cursor, status, .. } = state;
    let scene = Memo::new(move |_| state.scene());
    let handle = Memo::new(move |_| Vec::from_iter(state.handle_cue()));
    let input = Input { cursor, on_gesture: Callback::new(move |it| state.handle(it)) };
    let console =
        Console::new(setup.grid(), status, Callback::new(move |it| state.run_command(it)))
            .with_rotation(true);
    let tool = move |label: &'static str, icon, command| {
        view! { <Button label class="tool repeats" icon on_press=move || _ = state.run_command(command) /> }
    };

    let names = text::players(info);
    let title = match info.mission {
        Some(mission) => text::mission(mission),
        None if info.is_shared() => t!(deploy_for, name = names[side]),
        None => t!(deploy).to_owned(),
    };
    let briefing = info.mission.map(|id| t!(mission_briefing, id));
    let tip = briefing.unwrap_or(t!(deploy_tip, id = text::craft(setup)));
    let note = match info.against {
        Against::Challenge => Some(t!(challenged_by, name = names[Side::Two])),
        _ if info.invitation.is_some() => Some(t!(invite_next).to_owned()),
        _ => None,
    };
    // Those who are invited did not choose the rules. Others are reminded of the less usual ones.
    let is_usual = setup.mode().is_some() && info.rules.turn() == TurnRule::OneShot;
    let rules = match info.against {
        Against::Challenge => {
            let (label, sentence) = (text::game(info.kind()), text::rules(info.rules));
            Some(paragraph("", t!(labelled_sentence, label, sentence)))
        }
        _ if info.mission.is_some() => None,
        _ => (!is_usual).then(|| paragraph("quiet reminder", text::rules(info.rules))),
    };
    let (example, form) = if setup.has_planes() {
        (t!(plane_example), t!(type_heading))
    } else {
        (
            t!(ship_example),
            if text::has_bent_ships(setup) { t!(type_ends_or_heading) } else { t!(type_ends) },
        )
    };
    let greeting = greeting::greeting(info);
    let is_unfinished = move || saved.read().draft().places().contains(&None);
    view! {
        <BoardScreen setup class="single deploy" console player=info.is_shared().then_some(side)>
            <Bar title shows_title=true lines=move || vec![status.or(|| tip.to_owned())] />
            <Waters class="first">
                <Board scene label=t!(your_fleet) input layers=vec![handle] />
            </Waters>
            <div class="panel">{greeting} {rules} {note.map(|note| paragraph("quiet", note))} {tray(state)}</div>
            <div class="tools">
                {tool(t!(rotate), Icon::Rotate, Command::Rotate)}
                {tool(t!(random), Icon::Random, Command::Random)}
                {tool(t!(clear), Icon::Clear, Command::Clear)}
                <Button label=t!(undo) class="tool repeats" icon=Icon::Undo unavailable=move || !state.history.read().can_undo() on_press=move || state.undo() />
                <Button label=t!(redo) class="tool repeats" icon=Icon::Redo unavailable=move || !state.history.read().can_redo() on_press=move || state.redo() />
                <CommandField console example form />
                <Button
                    label=t!(start)
                    class="primary"
                    unavailable=is_unfinished
                    on_press=move || _ = state.run_command(Command::Start)
                />
            </div>
        </BoardScreen>
    }
    .into_any()
}

fn tray(state: DeployState) -> AnyView {
    let setup = state.setup;
    let slot = move |index: usize| {
        let unit = setup.unit(index);
        let place = Memo::new(move |_| state.saved.read().draft().places()[index]);
        let whereabouts = move || {
            format!(", {}", text::place(setup.grid(), unit, place.get(), state.is_upright()))
        };
        let pick = move || _ = state.change(&|deployment| Some(deployment.pick(index)));
        let start_drag = move |event: PointerEvent| {
            // Lets the board under a moving finger hear of it.
            event_target::<Element>(&event).release_pointer_capture(event.pointer_id()).ok();
            pick();
        };
        view! {
            <button
                class=move || if place.get().is_some() { "repeats placed" } else { "repeats" }
                aria-pressed=move || state.saved.read().hand().is_some_and(|it| it.unit == index).to_string()
                on:pointerdown=start_drag
                on:click=move |_| pick()
            >
                <Silhouette skin=Skin::of(setup) unit />
                <span>{text::unit(setup, index)}</span>
                <span class="unseen">{dynamic_text(whereabouts)}</span>
            </button>
        }
    };
    let slots = (0..setup.unit_count()).map(slot).collect_view();
    let class = if setup.unit_count() > MOST_NAMED { "tray crowded" } else { "tray" };
    view! { <div class=class role="group" aria-label=t!(tray, id = text::craft(setup))>{slots}</div> }.into_any()
}
