//! What is kept from one patrol to the next: each boat's best, and the gear that has been found.

use battleship_patrol::{Boat, Gear, Logbook};
use battleship_profile::route::{PatrolPage, Route};
use leptos::prelude::*;

use super::{
    choices::GearWords,
    parts::{BoatPicture, Emblem, Score},
};
use crate::{
    app::use_app,
    text::{self, t},
    widgets::Page,
};

#[component]
pub fn LogbookPage() -> impl IntoView {
    let logbook = use_app().logbook();
    let (found, unfound): (Vec<_>, Vec<_>) = Gear::all().partition(|&gear| logbook.has_found(gear));
    let heading = t!(gear_found, number = found.len(), all = Gear::all().count());
    let boats = Boat::all().map(|boat| boat_entry(&logbook, boat)).collect_view();
    let piece = |gear| view! { <li class="gear-entry"><GearWords gear /></li> };
    let shadow = |gear: Gear| view! { <Emblem name=format!("gear-{}", gear.id()) /> };
    view! {
        <Page title=t!(logbook) class="patrol-page">
            <a class="button primary" href=Route::Patrol(PatrolPage::Dock).to_string()>{t!(patrol)}</a>
            <section class="card">
                <h2>{t!(boats)}</h2>
                <ul class="boat-list">{boats}</ul>
            </section>
            <section class="card">
                <h2>{heading}</h2>
                <ul class="gear-list">{found.into_iter().map(piece).collect_view()}</ul>
                <div class="unearned">{unfound.into_iter().map(shadow).collect_view()}</div>
            </section>
        </Page>
    }
}

fn boat_entry(logbook: &Logbook, boat: Boat) -> impl IntoView + use<> {
    let feat = boat.feat().filter(|_| !logbook.has_earned(boat));
    let best = logbook.best(boat).cloned();
    view! {
        <li class="captioned">
            <span class:unearned=feat.is_some()><BoatPicture boat /></span>
            <div>
                <h3>{best.as_ref().map_or(text::boat(boat).to_owned(), |best| text::orders(best.orders))}</h3>
                <p class="quiet">{t!(about_boat, id = boat.id())}</p>
                {feat.map(|feat| view! { <p>{t!(to_earn, sentence = t!(about_feat, id = feat.id()))}</p> })}
                {best.map(|best| view! { <Score tally=best.tally /> })}
            </div>
        </li>
    }
}
