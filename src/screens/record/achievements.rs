//! The ladder and the medals.

use battleship_engine::Level;
use battleship_profile::{
    game::{
        game_kind::GameKind,
        standings::{self, Mood},
    },
    progress::achievements::Medal,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Captain, FetchedDrawing, StarRow},
};

/// The five opponents, and the stars that have been won from each in that game.
#[component]
pub fn Ladder(kind: GameKind) -> impl IntoView {
    let app = use_app();
    let stars = Memo::new(move |_| {
        let (achievements, voyage) = (app.achievements(), app.voyage());
        Level::ALL
            .iter()
            .map(|&it| (it, achievements.stars_held(kind, it, &voyage)))
            .collect::<Vec<_>>()
    });
    let rung = |(who, count): (Level, u8)| {
        let mood = if count > 0 { Mood::Beaten } else { Mood::Calm };
        view! { <li><Captain who mood /> <b>{text::level(who)}</b> <StarRow count /></li> }
    };
    let (id, count) = (text::craft(kind.setup()), standings::clear_margin(kind.setup()));
    view! {
        <ul class="rungs" aria-label=t!(ladder)>
            {remounted(move || stars.get().into_iter().map(rung).collect_view())}
        </ul>
        <p class="quiet">{t!(about_stars, id, count)}</p>
    }
}

/// Those that have been earned come first.
#[component]
pub fn Medals() -> impl IntoView {
    let app = use_app();
    let medals = Memo::new(move |_| {
        let achievements = app.achievements();
        let mut medals = Medal::ALL.map(|medal| (medal, achievements.has(medal)));
        medals.sort_by_key(|&(_, is_earned)| !is_earned);
        medals
    });
    let heading = move || {
        let earned = medals.read().iter().filter(|(_, is_earned)| *is_earned).count();
        t!(medals_of, earned, all = Medal::ALL.len())
    };
    let item = |(medal, is_earned)| view! { <MedalItem medal is_earned /> };
    view! {
        <section class="card">
            <h2><RemountedText text=heading /></h2>
            <ul class="medal-list" aria-label=t!(medals)>{remounted(move || medals.get().map(item))}</ul>
        </section>
    }
}

/// The emblem, the name, and what earns it.
#[component]
fn MedalItem(medal: Medal, is_earned: bool) -> impl IntoView {
    let id = medal.id();
    view! {
        <li class=if is_earned { "medal earned" } else { "medal" }>
            <FetchedDrawing folder="medals" name=id />
            <span>
                <b>{t!(medal, id)}</b>
                <span class="unseen">{if is_earned { t!(earned) } else { t!(not_earned) }}</span>
                <small>{t!(about_medal, id)}</small>
            </span>
        </li>
    }
}
