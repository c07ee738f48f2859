//! What the daily hunt shows both in its battle and at its end.

use battleship_profile::{progress::daily::Daily, route::Route};
use leptos::prelude::*;

use super::{Icon, LinkButton};
use crate::{
    app::{follow_date, use_app},
    remount::{RemountedText, remounted},
    text::{self, t},
};

/// Which day's hunt this is, the streak, and the ways to other days. It sets par being worked out.
#[component]
pub fn HuntDay(daily: Daily) -> impl IntoView {
    let (app, today) = (use_app(), follow_date());
    app.work_out_pars();
    let todays = move || {
        let to = Route::Daily(daily.mode, Some(today.get()));
        (today.get() > daily.date)
            .then(|| view! { <LinkButton to label=t!(todays_hunt) class="small" /> })
    };
    view! {
        <p><RemountedText text=move || text::hunt_of(daily.date, app.streak().days(today.get())) /></p>
        <div class="actions">
            {remounted(todays)}
            <LinkButton to=Route::Calendar(Some(daily.mode), None) label=t!(puzzles) class="plain small" icon=Icon::Daily />
        </div>
    }
}
