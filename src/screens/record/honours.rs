//! The ladder and the medals.

use battleship_engine::Level;
use leptos::prelude::*;

use crate::{
    model::{
        game_kind::GameKind,
        honours::{Honours, Medal},
        race::{self, Mood},
    },
    redraw::paragraph,
    screens::medal::medal,
    text::{self, t},
    widgets::{face, stars},
};

pub fn ladder(honours: &Honours, kind: GameKind) -> AnyView {
    let rung = |&level: &Level| {
        let count = honours.stars(kind, level);
        let mood = if count > 0 { Mood::Beaten } else { Mood::Calm };
        view! { <li>{face(Some(level), Signal::stored(mood))} <b>{text::level(level)}</b> {stars(count)}</li> }
    };
    let about =
        t!(about_stars, id = text::craft(kind.setup()), count = race::clear_margin(kind.setup()));
    view! {
        <ul class="rungs" aria-label=t!(ladder)>{Level::ALL.iter().map(rung).collect_view()}</ul>
        {paragraph("quiet", about)}
    }
    .into_any()
}

pub fn medals(honours: &Honours) -> AnyView {
    let (earned, rest): (Vec<_>, Vec<_>) = Medal::ALL.into_iter().partition(|&it| honours.has(it));
    let heading = t!(medals_of, earned = earned.len(), all = Medal::ALL.len());
    let items: Vec<_> =
        earned.into_iter().chain(rest).map(|it| medal(it, honours.has(it))).collect();
    view! { <h2>{heading}</h2> <ul class="medal-list" aria-label=t!(medals)>{items}</ul> }
        .into_any()
}
