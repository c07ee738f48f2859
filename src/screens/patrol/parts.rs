//! What several of Patrol's screens show.

use battleship_patrol::{Boat, Decoy, HUNTS, Mark, Sea, Tally, Trick};
use battleship_voyage::Sea as Place;
use leptos::prelude::*;

use crate::{
    text::{self, t},
    widgets::FetchedDrawing,
};

/// The home waters of the host who plays that trick.
pub fn place_of(trick: Trick) -> Place {
    match trick {
        Trick::Ducklings => Place::Harbour,
        Trick::Nap => Place::Islands,
        Trick::Pinch => Place::Reef,
        Trick::Bite => Place::Sky,
        Trick::Ink => Place::Deep,
    }
}

pub fn about_trick(trick: Trick) -> String {
    text::about_trick(trick, place_of(trick).host())
}

/// The id of each hazard in the sea, and how many there are of one that is hidden.
pub fn hazards(sea: &Sea) -> Vec<(&'static str, Option<usize>)> {
    let hidden = Decoy::ALL.iter().filter(|&&decoy| sea.count(decoy) > 0);
    let fog = (!sea.fog().is_empty()).then_some(("fog", None));
    hidden.map(|&decoy| (decoy.id(), Some(sea.count(decoy)))).chain(fog).collect()
}

/// The file `art/patrol/NAME.svg`.
#[component]
pub fn Emblem(#[prop(into)] name: String) -> impl IntoView {
    view! { <FetchedDrawing folder="patrol" name /> }
}

#[component]
pub fn BoatPicture(boat: Boat) -> impl IntoView {
    view! { <span class="patrol-boat"><Emblem name=format!("boat-{}", boat.id()) /></span> }
}

/// The nine hunts, and how each has gone.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn Track(marks: Vec<Mark>) -> impl IntoView {
    let stop = |nth: usize| {
        let class = marks.get(nth).map_or("", |mark| mark.id());
        view! { <i class=class>{(nth + 1).to_string()}</i> }
    };
    let said: Vec<_> = marks.iter().map(|mark| t!(hunt_mark, id = mark.id())).collect();
    view! {
        <span class="track" role="img" aria-label=said.join(t!(semicolon))>
            {(0..HUNTS).map(stop).collect_view()}
        </span>
    }
}

/// How a patrol ended.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn Score(tally: Tally) -> impl IntoView {
    view! { <Track marks=tally.marks().to_vec() /> <p>{text::tally(&tally)}</p> }
}

/// News of boats that have just been earned.
#[component]
pub fn NewBoats(boats: Vec<Boat>) -> impl IntoView {
    let prize = |boat| {
        view! { <div class="prize"><BoatPicture boat /> <p>{t!(new_boat, name = text::boat(boat))}</p></div> }
    };
    boats.into_iter().map(prize).collect_view()
}
