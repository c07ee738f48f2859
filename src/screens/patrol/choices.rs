//! The two choices between hunts: a piece of gear, and then a sea.

use std::ops::Range;

use battleship_core::{Knowledge, Weapon};
use battleship_patrol::{
    Action, Boat,
    Effect::{Load, SpareClue},
    Gear, Heading, Stage, View,
};
use battleship_profile::{
    game::{remarks::Moment, standings::Mood},
    progress::patrols::{PatrolAction, PatrolSave},
};
use battleship_voyage::Sea as Place;
use leptos::prelude::*;

use super::{
    deck::alike_ships,
    hunt::Hunting,
    parts::{Emblem, NewBoats, Track, about_trick, hazards, place_of},
};
use crate::{
    app::use_app,
    board::{Board, Scene},
    platform::page,
    remount::remounted,
    skin::{Mark, Silhouette, Skin},
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Button, Confetti, Dialog, Face, Page, guard_buttons_for},
};

#[component]
pub fn GearChoice(hunting: Hunting, place: Place) -> impl IntoView {
    let (app, patrol) = (use_app(), hunting.shown.read().patrol.clone());
    let Stage::ChoosingGear(_, offer) = patrol.stage.clone() else { return None };
    if hunting.play.has_played() {
        guard_buttons_for(AFTER_FIRING_MS / 2);
        Effect::new(|_| page::focus("h1[tabindex]"));
    }
    let act = move |action| app.act_on_patrol(&hunting.save.get(), PatrolAction::Act(action));
    let (boat, is_full) = (patrol.orders.boat, patrol.slots.len() >= patrol.orders.rank.slots());
    let (wanted, is_replacing) = (RwSignal::new(None), RwSignal::new(false));
    let take = Callback::new(move |gear| {
        wanted.set(Some(gear));
        if is_full { is_replacing.set(true) } else { act(Action::Take { gear, replacing: None }) }
    });
    let replace = Callback::new(move |old| {
        if let Some(gear) = wanted.get() {
            act(Action::Take { gear, replacing: Some(old) });
        }
    });
    let held: Vec<_> = patrol.slots.iter().map(|slot| slot.gear).collect();
    let loose: Vec<_> =
        held.iter().copied().filter(|gear| gear.stowed_shells().is_none()).collect();
    Some(view! {
        <Page title=t!(choose_gear) class="patrol-page" place>
            <Progress patrol />
            <HuntWon hunting />
            <NewBoats boats=hunting.new_boats() />
            <div class="gear-offers">
                {offer.gear.into_iter().map(|gear| view! { <GearOffer gear boat on_pick=take /> }).collect_view()}
            </div>
            <Button label=t!(take_shells, count = offer.shells) on_press=move || act(Action::TakeShells) />
            <HeldGear held />
            <Dialog open=is_replacing title=t!(replace_which)>
                {remounted(move || wanted.get().map(|gear| view! { <div class="gear-entry"><GearWords gear /></div> }))}
                {loose.into_iter().map(|gear| view! { <GearOffer gear on_pick=replace /> }).collect_view()}
                <Button label=t!(back) autofocus=true on_press=move || is_replacing.set(false) />
            </Dialog>
        </Page>
    })
}

/// What the hunt cost, which is also the key to the track's colours.
#[component]
fn HuntWon(hunting: Hunting) -> impl IntoView {
    let shown = hunting.shown.get();
    let (mark, host) = (shown.patrol.marks.last()?, shown.hunt.sea.trick().map(place_of));
    let cost = t!(
        labelled,
        label = text::hunt_number(shown.patrol.hunt),
        value = t!(hunt_mark, id = mark.id())
    );
    Some(view! {
        <div class="card snug captioned">
            {host.map(|place| view! { <Face who=place.host() mood=Mood::Beaten /> })}
            <p><b>{cost}</b> " " {host.map(|place| text::remark(place.host(), Moment::Loses))}</p>
        </div>
        {(host.is_some() && hunting.play.has_played()).then(Confetti)}
    })
}

#[component]
pub fn SeaChoice(save: Memo<PatrolSave>) -> impl IntoView {
    let (app, patrol) = (use_app(), save.read().patrol.view());
    let (Stage::ChoosingSea(headings), Some((hunt, trick))) = (patrol.stage.clone(), patrol.host)
    else {
        return None;
    };
    let terms = terms(&headings)
        .into_iter()
        .map(|(term, meaning)| view! { <li><b>{term}</b> " " {meaning}</li> })
        .collect_view();
    let option = move |heading: Heading| {
        let course = heading.course;
        let sail = move || app.act_on_patrol(&save.get(), PatrolAction::Act(Action::Sail(course)));
        view! { <SeaOffer heading on_pick=sail /> }
    };
    Some(view! {
        <Page title=t!(choose_sea) class="patrol-page" place=place_of(trick)>
            <Progress patrol />
            <div class="card snug captioned">
                <Face who=place_of(trick).host() />
                <p>{t!(labelled_sentence, label = t!(in_hunt, number = hunt), sentence = about_trick(trick))}</p>
            </div>
            <div class="headings">{headings.into_iter().map(option).collect_view()}</div>
            {(!terms.is_empty()).then(|| view! { <ul class="card snug sea-terms">{terms}</ul> })}
        </Page>
    })
}

/// Each habit and hazard in those seas, and what it means.
fn terms(headings: &[Heading]) -> Vec<(&'static str, &'static str)> {
    let mut terms = Vec::new();
    for Heading { sea, .. } in headings {
        let habits = sea.habits().iter().flatten().map(|it| it.id());
        let habits = habits.map(|id| (t!(habit_tag, id), t!(about_habit, id)));
        let dangers =
            hazards(sea).into_iter().map(|(id, _)| (t!(hazard, id), t!(about_hazard, id)));
        for term in habits.chain(dangers) {
            terms.extend((!terms.contains(&term)).then_some(term));
        }
    }
    terms
}

#[component]
fn Progress(patrol: View) -> impl IntoView {
    view! {
        <div class="card snug patrol-progress">
            <Track marks=patrol.marks />
            <b role="img" aria-label=t!(shells_left, count = patrol.shells)><Emblem name="shell" /> {patrol.shells.to_string()}</b>
        </div>
    }
}

/// With a `boat`, it also says what that boat's second clue is, and what a weapon does.
#[component]
fn GearOffer(
    gear: Gear,
    #[prop(optional)] boat: Option<Boat>,
    on_pick: Callback<Gear>,
) -> impl IntoView {
    let spare = boat.filter(|_| gear.has(SpareClue)).map(|boat| boat.spare().id());
    let weapon = Weapon::ALL.into_iter().find(|&it| boat.is_some() && gear.has(Load(it)));
    let more =
        spare.map(|id| t!(second_clue, id)).or(weapon.map(|it| t!(about_weapon, id = it.id())));
    let class = if gear.is_rare() { "gear-offer rare" } else { "gear-offer" };
    view! {
        <Button label="" class on_press=move || on_pick.run(gear)>
            <GearWords gear />
            {more.map(|words| view! { <small>{words}</small> })}
        </Button>
    }
}

/// A piece's picture, name and sentence.
#[component]
pub fn GearWords(gear: Gear) -> impl IntoView {
    view! {
        <Emblem name=format!("gear-{}", gear.id()) />
        <b>{text::gear(gear)} {gear.is_rare().then(|| view! { " " <small class="chip">{t!(rare)}</small> })}</b>
        " "
        <span class="rule">{t!(about_gear, id = gear.id())}</span>
    }
}

#[component]
fn HeldGear(held: Vec<Gear>) -> impl IntoView {
    let piece = |gear| view! { <li class="gear-entry"><GearWords gear /></li> };
    (!held.is_empty()).then(|| {
        view! {
            <section class="card snug">
                <h2>{t!(your_gear)}</h2>
                <ul class="gear-list">{held.into_iter().map(piece).collect_view()}</ul>
            </section>
        }
    })
}

#[component]
fn SeaOffer(heading: Heading, #[prop(into)] on_pick: Callback<()>) -> impl IntoView {
    let Heading { course, sea, prize, toll } = heading;
    let (setup, name) = (sea.setup(), t!(course, id = course.id()));
    let fog = |scene: Scene, square| scene.with_mark(square, Mark::Fog, t!(hazard, id = "fog"));
    let scene = sea.fog().iter().fold(Scene::enemy(&Knowledge::blank(setup)), fog);
    let ships = |ships: Range<usize>| {
        let (unit, habit) = (setup.unit(ships.start), sea.habits()[ships.start]);
        let hull = |_| view! { <Silhouette skin=Skin::Sea unit /> <span class="unseen">{text::sized(unit)}</span> };
        view! { <li>{ships.map(hull).collect_view()} {habit.map(|it| t!(habit_tag, id = it.id()))}</li> }
    };
    let hazard = |(id, count): (&'static str, Option<usize>)| {
        view! { <li><Emblem name=id /> {t!(hazard, id)} {count.filter(|&it| it > 1).map(|it| format!(" ×{it}"))}</li> }
    };
    view! {
        <section class="card snug sea-offer theirs">
            // The map is a larger way to press the button.
            <div class="map" on:click=move |_| on_pick.run(())><Board scene label=name /></div>
            <Button label=name on_press=on_pick />
            <ul>
                {alike_ships(&sea).into_iter().map(ships).collect_view()}
                {hazards(&sea).into_iter().map(hazard).collect_view()}
                {(toll > 0).then(|| view! { <li><Emblem name="shell" /> {t!(toll, count = toll)}</li> })}
            </ul>
            {prize.map(|gear| view! { <div class="gear-entry rare"><small>{t!(sea_prize)}</small> <GearWords gear /></div> })}
        </section>
    }
}
