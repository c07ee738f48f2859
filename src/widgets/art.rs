//! The drawings in `art/`, which the build puts in the page.

use battleship_engine::Level;
use leptos::prelude::*;

use crate::{
    model::{stars::MOST_STARS, standings::Mood},
    text::t,
};

/// The file `art/FOLDER/NAME.svg`. The folder is also its class.
pub fn drawing(folder: &'static str, name: &str) -> AnyView {
    view! { <svg class=folder aria-hidden="true"><use href=format!("#{folder}-{name}") /></svg> }
        .into_any()
}

/// That level's character, or a person.
pub fn face(level: Option<Level>, mood: Signal<Mood>) -> AnyView {
    let class = move || match mood.get() {
        Mood::Calm => "face is-calm",
        Mood::Glad => "face is-glad",
        Mood::Hurt => "face is-hurt",
        Mood::Beaten => "face is-beaten",
    };
    let name = level.map_or("sailor".to_owned(), |level| level.to_string());
    view! { <span class=class>{drawing("faces", &name)}</span> }.into_any()
}

pub fn stars(count: u8) -> AnyView {
    let star = |place| view! { <i class=if place < count { "lit" } else { "" } /> }.into_any();
    view! {
        <span class="stars" role="img" aria-label=t!(stars, count, all = MOST_STARS)>
            {(0..MOST_STARS).map(star).collect::<Vec<_>>()}
        </span>
    }
    .into_any()
}
