use battleship_profile::progress::achievements::Medal;
use leptos::prelude::*;

use super::FetchedDrawing;
use crate::text::t;

/// An item of a `.medal-list`: the emblem, the name, and what earns it.
#[component]
pub fn MedalItem(medal: Medal, #[prop(default = true)] is_earned: bool) -> impl IntoView {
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
