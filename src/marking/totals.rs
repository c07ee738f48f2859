//! What a sheet is counted against: its totals and its fleet.

use battleship_lighthouse::{Axis, Line, Tally};
use leptos::prelude::*;

use super::{Marking, pieces::ShipInPieces};
use crate::{
    remount::RemountedText,
    text::{self, t},
};

/// Tab reaches only the totals of the cursor's row and column.
#[component]
pub fn Totals(marking: Marking, axis: Axis) -> impl IntoView {
    let Marking { shown, cursor, hinting, setup, .. } = marking;
    let total = |line| {
        let class = Memo::new(move |_| {
            let sheet = shown.read();
            match sheet.tally(line) {
                Tally::Met if sheet.clone().fill(line) && !marking.is_solved.get() => "repeats met",
                Tally::Met => "repeats met done",
                Tally::Exceeded | Tally::Starved => "repeats broken",
                Tally::Short | Tally::Hidden => "repeats",
            }
        });
        let is_lit = move || hinting.hint().is_some_and(|(it, _)| it.clues.lines.contains(&line));
        let number = shown.read().puzzle().total(line).map_or("?".to_owned(), |it| it.to_string());
        view! {
            <button
                type="button"
                class=move || format!("{}{}", class.get(), if is_lit() { " lit" } else { "" })
                aria-label=move || text::line_standing(&shown.read(), line)
                tabindex=move || if Line::through(cursor.get()).contains(&line) { "0" } else { "-1" }
                on:click=move |_| marking.fill(line)
            >
                <b>{number}</b>
            </button>
        }
    };
    view! { <div class=format!("totals {axis}")>{axis.lines(setup.grid()).map(total).collect_view()}</div> }
}

/// The fleet, with the ships that have been found crossed off.
#[component]
pub fn FleetToFind(marking: Marking) -> impl IntoView {
    let Marking { shown, hinting, setup, .. } = marking;
    let found = Memo::new(move |_| shown.read().found());
    let item = |nth: usize| {
        let unit = setup.unit(nth);
        let is_found = move || found.read()[nth].is_some() && !marking.is_solved.get();
        let is_lit = move || {
            let lit = hinting.hint().and_then(|(hint, _)| hint.clues.unit);
            !is_found() && lit.is_some_and(|lit| setup.unit(lit).shape() == unit.shape())
        };
        let name = move || text::sized(unit) + if is_found() { t!(found) } else { "" };
        view! {
            <li class:gone=is_found class:lit=is_lit>
                <ShipInPieces unit />
                <span class="unseen"><RemountedText text=name /></span>
            </li>
        }
    };
    view! { <ul class="to-find" aria-label=t!(fleet_to_find)>{(0..setup.unit_count()).map(item).collect_view()}</ul> }
}
