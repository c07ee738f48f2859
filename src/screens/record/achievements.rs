//! The ladder and the medals.

use battleship_engine::Level;
use battleship_profile::{
    game::{
        game_kind::GameKind,
        standings::{self, Mood},
    },
    progress::{
        achievements::{Achievements, Medal},
        voyage::Voyage,
    },
};
use leptos::prelude::*;

use crate::{
    redraw::paragraph,
    screens::medal::medal,
    text::{self, t},
    widgets::{face, stars},
};

pub fn ladder(achievements: &Achievements, voyage: &Voyage, kind: GameKind) -> AnyView {
    let won = |&level: &Level| {
        let count = achievements.stars_held(kind, level, voyage);
        let mood = if count > 0 { Mood::Beaten } else { Mood::Calm };
        view! { <li>{face(level, mood)} <b>{text::level(level)}</b> {stars(count)}</li> }
    };
    let about = t!(
        about_stars,
        id = text::craft(kind.setup()),
        count = standings::clear_margin(kind.setup())
    );
    view! {
        <ul class="rungs" aria-label=t!(ladder)>{Level::ALL.iter().map(won).collect_view()}</ul>
        {paragraph("quiet", about)}
    }
    .into_any()
}

pub fn medals(achievements: &Achievements) -> AnyView {
    let (earned, rest): (Vec<_>, Vec<_>) =
        Medal::ALL.into_iter().partition(|&it| achievements.has(it));
    let heading = t!(medals_of, earned = earned.len(), all = Medal::ALL.len());
    let items: Vec<_> =
        earned.into_iter().chain(rest).map(|it| medal(it, achievements.has(it))).collect();
    view! { <h2>{heading}</h2> <ul class="medal-list" aria-label=t!(medals)>{items}</ul> }
        .into_any()
}
