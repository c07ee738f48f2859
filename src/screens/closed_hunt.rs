//! A daily hunt that was played but whose save is gone, or whose day is yet to come.

use battleship_core::Mode;
use battleship_profile::{date::Date, progress::daily::Daily};
use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::clock,
    text::{self, t},
    widgets::MessagePage,
};

#[component]
pub fn ClosedHunt(mode: Mode, date: Option<Date>) -> impl IntoView {
    let daily = Daily { mode, date: date.unwrap_or_else(clock::today) };
    let text = use_app().dailies().attempt(daily).map_or(t!(day_to_come).to_owned(), |attempt| {
        t!(already_played, score = text::against_par(attempt.shots.into(), attempt.par))
    });
    view! { <MessagePage title=t!(daily_hunt) text /> }
}
