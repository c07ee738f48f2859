//! Each side's face and what is left of its fleet, from the answers alone.

use battleship_core::{Announce, Knowledge, Side};
use battleship_profile::game::{session::shown::Perspective, standings};
use leptos::prelude::*;

use super::Battlefield;
use crate::{
    app::use_app,
    play::{Charge, FleetList, Target},
    remount::RemountedText,
    text::{self, t},
    widgets::{Captain, Character, Host, Speech, player_colour},
};

#[component]
pub(super) fn EnemyHost(field: Battlefield) -> impl IntoView {
    let (play, side) = (field.play, !field.play.side);
    let watching = (play.setup.grid(), play.control.cursor);
    view! { <Host who=character(field, side) mood=mood(field, side) watching /> }
}

#[component]
pub(super) fn OwnCaptain(field: Battlefield) -> impl IntoView {
    let side = field.play.side;
    let phrase = |remote: super::Remote| {
        view! { <Speech text=move || remote.phrases[side].get().unwrap_or_default() /> }
    };
    view! {
        <div class="own-captain">
            <Captain who=character(field, side) mood=mood(field, side) />
            {field.remote.map(phrase)}
        </div>
    }
}

/// The name and the fleet of whoever owns those waters.
#[component]
pub(super) fn FleetTab(field: Battlefield, target: Target) -> impl IntoView {
    let (owner, setup, knowledge) = (!target.shooter, field.play.setup, target.knowledge);
    let Perspective { info, .. } = field.shown.get();
    let is_enemy = owner != field.play.side;
    let level = info.against.level().filter(|_| owner == Side::Two);
    let player = (level.is_none() && (is_enemy || info.is_shared())).then(|| player_colour(owner));
    // The player's own is over the weapons.
    let charge = field.own.filter(|_| is_enemy && setup.is_armed());
    // A friend's colours come with their first log, which may be later than the battle.
    let livery = move || is_enemy.then(|| field.shown.read().info.their_livery.clone());
    view! {
        <section class="tab" class:theirs=is_enemy data-player=player data-hull=move || livery()?.hull data-flag=move || livery()?.flag>
            <h2>
                {text::fleet_owner(&info, owner)} " "
                {level.map(|level| view! { <small>{text::level(level)}</small> })}
            </h2>
            <Show when=move || setup.announce() != Announce::Nothing fallback=move || view! { <Scoreboard knowledge /> }>
                <FleetList knowledge />
            </Show>
            {charge.map(|it| view! { <Charge knowledge=it.knowledge /> })}
        </section>
    }
}

/// With no sinkings to show, it counts the fire that the fleet has taken, as the program of 1986 did.
#[component]
fn Scoreboard(knowledge: Memo<Knowledge>) -> impl IntoView {
    let setup = knowledge.read().setup();
    let hits =
        move || t!(hits_taken, hits = knowledge.read().vital_hits(), all = setup.vital_squares());
    let shots = move || t!(shots_tally, count = knowledge.read().shots().len());
    let last = move || {
        let square =
            knowledge.read().shots().last().map(|it| text::square(setup.grid(), it.square));
        square.map(|square| t!(last_square, square)).unwrap_or_default()
    };
    view! {
        <p class="scoreboard">
            <RemountedText text=hits /> " " <RemountedText text=shots /> " " <RemountedText text=last />
        </p>
    }
}

fn character(field: Battlefield, side: Side) -> Character {
    Character::of(&field.shown.read().info, side, use_app().settings.read().avatar)
}

fn mood(field: Battlefield, side: Side) -> Signal<standings::Mood> {
    Signal::derive(move || standings::mood(&field.shown.read().battle, side))
}
