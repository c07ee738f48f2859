//! What stands above a hunt's board. Each thing explains itself when it is tapped.

use std::ops::Range;

use battleship_core::SquareSet;
use battleship_patrol::{Effect, Event, Finding, Gear, Sea, Trick};
use battleship_profile::{
    game::standings::Mood,
    play::{PatrolHunt, Playable},
};
use leptos::prelude::*;

use super::{
    commentary,
    hunt::Hunting,
    parts::{BoatPicture, Emblem, about_trick, hazards, place_of},
};
use crate::{
    play::Rack,
    remount::{RemountedText, remounted},
    skin::{Silhouette, Skin},
    text::{self, t},
    widgets::{Face, Host, Speech},
};

/// Beyond these, only the rack's number grows.
const MOST_SHELLS_DRAWN: usize = 30;
/// A single mine would take them all.
const FEW_SHELLS: u8 = 3;

#[component]
pub fn HuntDeck(hunting: Hunting) -> impl IntoView {
    let Hunting { play, shown, clues, .. } = hunting;
    let PatrolHunt { patrol, hunt, .. } = shown.get();
    let speaker = match hunt.sea.trick() {
        Some(trick) => {
            let watching = (play.setup.grid(), play.control.cursor);
            view! { <Host who=place_of(trick).host() mood=move || mood(&shown.read()) watching /> }
                .into_any()
        }
        None => view! { <div class="host bobs"><BoatPicture boat=patrol.orders.boat /></div> }
            .into_any(),
    };
    let words =
        move || clues.asked.get().map_or_else(|| commentary::remark(&shown.read()), |it| it.words);
    let slot = |nth| match patrol.slots.get(nth) {
        Some(slot) => view! { <GearSlot hunting nth gear=slot.gear /> }.into_any(),
        None => view! { <span class="gear-slot vacant" /> }.into_any(),
    };
    let hazard = move |(id, all)| view! { <HazardChip hunting id all /> };
    view! {
        <div class="deck patrol-deck">
            {speaker}
            <div class="note" aria-live="polite"><Speech text=words /></div>
            <div class="stores">
                <Shells shown />
                {patrol.host.map(|(hunt, trick)| view! { <HostChip hunting hunt trick /> })}
            </div>
            <div class="fittings">
                <div class="gear-slots" role="group" aria-label=t!(your_gear)>
                    {(0..patrol.orders.rank.slots()).map(slot).collect_view()}
                </div>
                {hazards(&hunt.sea).into_iter().map(hazard).collect_view()}
            </div>
        </div>
    }
}

/// The rack, with what the latest move took from it or gave to it.
#[component]
fn Shells(shown: Memo<PatrolHunt>) -> impl IntoView {
    let change = |event: &Event| match *event {
        Event::Spent(shells) => Some(view! { <b class="loss">{format!("−{shells}")}</b> }),
        Event::Returned(shells) => Some(view! { <b class="gain">{format!("+{shells}")}</b> }),
        _ => None,
    };
    view! {
        <div class="shells" class:low=move || { shown.read().patrol.shells <= FEW_SHELLS }>
            <Rack size=MOST_SHELLS_DRAWN left=move || usize::from(shown.read().patrol.shells) />
            {remounted(move || view! {
                <span class="changes" aria-hidden="true">{shown.read().events.iter().filter_map(change).collect_view()}</span>
            })}
        </div>
    }
}

#[component]
fn GearSlot(hunting: Hunting, nth: usize, gear: Gear) -> impl IntoView {
    let shown = hunting.shown;
    let slot = move || shown.read().patrol.slots[nth];
    let explain = move |_| match slot() {
        slot if slot.is_pinched => hunting.clues.explain(about_trick(Trick::Pinch), None),
        slot => hunting.clues.explain(text::about_gear(gear), slot.on_miss.map(|(zone, _)| zone)),
    };
    // An animation starts again only when its name changes.
    let flash = move || {
        let shown = shown.read();
        shown.events.contains(&Event::Gear(gear)).then(|| ["even", "odd"][shown.moves().len() % 2])
    };
    let is_ready = move || {
        let acts_anywhere = |(zone, effect): (SquareSet, Effect)| {
            zone == shown.read().hunt.open && !matches!(effect, Effect::Charge(_))
        };
        slot().on_miss.is_some_and(acts_anywhere)
    };
    view! {
        <button
            type="button"
            class="gear-slot"
            class:rare=gear.is_rare()
            class:ready=is_ready
            class:idle=move || slot().is_pinched || slot().uses_left == Some(0)
            data-flash=flash
            on:click=explain
        >
            <Emblem name=format!("gear-{}", gear.id()) />
            <span class="caption"><b>{text::gear(gear)}</b> " " <small>{t!(about_gear, id = gear.id())}</small></span>
            <span class="uses" hidden=move || slot().uses_left.is_none()>
                <RemountedText text=move || format!("×{}", slot().uses_left.unwrap_or(0)) />
            </span>
        </button>
    }
}

/// `all` is how many lay hidden at the start. Fog has no number.
#[component]
fn HazardChip(hunting: Hunting, id: &'static str, all: Option<usize>) -> impl IntoView {
    let shown = hunting.shown;
    let left = move || {
        let found = shown.read().hunt.decoys.iter().filter(|(_, decoy)| decoy.id() == id).count();
        all.map(|all| (all - found).to_string()).unwrap_or_default()
    };
    let explain = move |_| {
        hunting
            .clues
            .explain(t!(about_hazard, id).to_owned(), all.is_none().then(|| shown.read().hunt.fog));
    };
    view! {
        <button type="button" class="fact" on:click=explain>
            <Emblem name=id />
            <span class="caption">{t!(hazard, id)} " "</span>
            <RemountedText text=left />
        </button>
    }
}

/// The next host, and the hunt that they command.
#[component]
fn HostChip(hunting: Hunting, hunt: usize, trick: Trick) -> impl IntoView {
    let (host, is_here) = (place_of(trick).host(), hunt == hunting.shown.read().patrol.hunt);
    let when = t!(in_hunt, number = hunt);
    let words = t!(labelled_sentence, label = when, sentence = about_trick(trick));
    view! {
        <button type="button" class="fact" on:click=move |_| hunting.clues.explain(words.clone(), None)>
            <Face who=host />
            <span class:caption=!is_here>{text::character(host)} {(!is_here).then_some(" · ")}</span>
            {(!is_here).then_some(when)}
        </button>
    }
}

/// The fleet, with what is known of where each ship lies.
#[component]
pub fn ShipTags(hunting: Hunting) -> impl IntoView {
    let (shown, sea) = (hunting.shown, hunting.shown.read().hunt.sea.clone());
    let tag = |ships: Range<usize>| {
        let (unit, habit) = (sea.setup().unit(ships.start), sea.habits()[ships.start]);
        let sentence = habit.map_or(t!(no_habit), |habit| t!(about_habit, id = habit.id()));
        let words = t!(labelled_sentence, label = text::sized(unit), sentence);
        let hull = |nth: usize| {
            let is_sunk = move || shown.read().hunt.tags[nth].is_sunk;
            let name =
                move || text::sized(unit) + if is_sunk() { t!(destroyed) } else { "" } + t!(comma);
            view! {
                <span class="hull" class:gone=is_sunk>
                    <Silhouette skin=Skin::Sea unit />
                    <span class="unseen"><RemountedText text=name /></span>
                </span>
            }
        };
        view! {
            <button type="button" class="ship-tag" on:click=move |_| hunting.clues.explain(words.clone(), None)>
                <span>{ships.map(hull).collect_view()}</span>
                {habit.map(|habit| view! { <small>{t!(habit_tag, id = habit.id())}</small> })}
            </button>
        }
    };
    view! { <div class="tab ship-tags theirs">{alike_ships(&sea).into_iter().map(tag).collect_view()}</div> }
}

/// Neighbours in the fleet that have one size and one habit share a tag.
pub fn alike_ships(sea: &Sea) -> Vec<Range<usize>> {
    let ships: Vec<_> = (0..sea.habits().len()).collect();
    let kind = |nth: usize| (sea.setup().unit(nth).size(), sea.habits()[nth]);
    ships
        .chunk_by(|&one, &other| kind(one) == kind(other))
        .map(|run| run[0]..run[0] + run.len())
        .collect()
}

fn mood(shown: &PatrolHunt) -> Mood {
    let is_hit =
        |event: &Event| matches!(event, Event::Struck(_, Finding::Hit | Finding::Sunk(..)));
    match shown.events.iter().any(is_hit) {
        true if shown.knowledge().is_won() => Mood::Beaten,
        true => Mood::Hurt,
        false if shown.moves().is_empty() => Mood::Calm,
        false => Mood::Glad,
    }
}
