use battleship_profile::progress::achievements::Medal;
use leptos::prelude::*;

use crate::{text::t, widgets::drawing};

/// A list item: the emblem, the name, and what earns it.
pub fn medal(medal: Medal, is_earned: bool) -> AnyView {
    let id = medal.id();
    view! {
        <li class=if is_earned { "medal earned" } else { "medal" }>
            {drawing("medals", id)}
            <span>
                <b>{t!(medal, id)}</b>
                <span class="unseen">{if is_earned { t!(earned) } else { t!(not_earned) }}</span>
                <small>{t!(about_medal, id)}</small>
            </span>
        </li>
    }
    .into_any()
}
