//! Each side's face and what is left of its fleet, from the answers alone.

use battleship_core::{Announce, Knowledge, Setup, Side};
use battleship_profile::game::standings;
use leptos::prelude::*;

use super::{state::BattleState, waters::Waters};
use crate::{
    redraw::{dynamic, paragraph},
    screens::weapons::charge,
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Face, face, player_colour},
};

/// The card of the side that owns those waters, and fires at the `other`.
pub fn card(state: BattleState, waters: Waters, other: Option<Waters>) -> AnyView {
    let Waters { shooter, knowledge: incoming, .. } = waters;
    let (owner, info, setup) = (!shooter, state.info.get(), state.setup);
    let class = if owner == state.side { "you" } else { "foe" };
    let mood = Memo::new(move |_| standings::mood(&state.playback.shown.read(), owner));
    let level = info.against.level().filter(|_| owner == Side::Two);
    // The player's own is over the weapons.
    let charge =
        other.filter(|_| setup.is_armed() && owner != state.side).map(|it| charge(it.knowledge));
    let speech = state.remote.map(|remote| {
        dynamic(move || remote.phrases[owner].get().map(|words| paragraph("remark", words)))
    });
    let is_on_last = Memo::new(move |_| standings::is_on_last(&incoming.read()));
    let left = Memo::new(move |_| standings::squares_left(&incoming.read()));
    let fleet = match setup.announce() {
        Announce::Nothing => dynamic(move || scoreboard(&incoming.read())),
        Announce::Sinkings | Announce::Noses => units(incoming, setup),
    };
    let player = (owner == Side::Two || info.is_shared()).then(|| player_colour(owner));
    // A host's livery comes with their first log, which may be later than the battle.
    let livery = move || (owner != state.side).then(|| state.info.read().their_livery.clone());
    view! {
        <section
            class=move || format!("side {class} {}", if is_on_last.get() { "on-last" } else { "" })
            data-player=player.filter(|_| level.is_none())
            data-hull=move || livery()?.hull
            data-flag=move || livery()?.flag
            style=("--all", setup.vital_squares().to_string())
            style=("--units", setup.unit_count().to_string())
        >
            {face(Face::of(&info, owner), mood)}
            <h2>{text::fleet_owner(&info, owner)} " " {level.map(|it| view! { <small>{text::level(it)}</small> })}</h2>
            <div class="pips" role="img" aria-label=move || text::left_to_hit(setup, left.get())>
                <i style=("--left", move || left.get().to_string()) />
            </div>
            {fleet}
            {charge}
            {speech}
        </section>
    }
    .into_any()
}

fn units(incoming: Memo<Knowledge>, setup: Setup) -> AnyView {
    let item = |(index, &unit)| {
        let is_gone = Memo::new(move |_| incoming.read().is_destroyed(index));
        dynamic(move || {
            let (class, fate) = if is_gone.get() { ("gone", t!(destroyed)) } else { ("", "") };
            view! {
                <li class=class>
                    <Silhouette skin=Skin::of(setup) unit />
                    <span class="unseen">{text::unit(setup, index) + fate}</span>
                </li>
            }
        })
    };
    let items: Vec<_> = setup.units().iter().enumerate().map(item).collect();
    let shape = setup.has_planes().then(|| text::plane_shape(setup.unit(0)));
    view! { <ul class=text::craft(setup) aria-label=shape>{items}</ul> }.into_any()
}

/// With no sinkings to show, it counts the fire that the fleet has taken, as the program of 1986 did.
fn scoreboard(incoming: &Knowledge) -> AnyView {
    let last =
        incoming.shots().last().map(|shot| text::square(incoming.setup().grid(), shot.square));
    let last = last.map(|square| t!(last_square, square));
    let shots = t!(shots_tally, count = incoming.shots().len());
    let hits = t!(hits_taken, hits = incoming.vital_hits(), all = incoming.setup().vital_squares());
    let figures = [hits, shots].into_iter().chain(last);
    view! { <div class="scoreboard">{figures.map(|it| paragraph("", it)).collect::<Vec<_>>()}</div> }.into_any()
}
