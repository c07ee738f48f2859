//! A month of one kind of daily puzzle.

use battleship_core::Mode;
use battleship_profile::{date::Date, route::Route};
use leptos::prelude::*;

use crate::{
    platform::{clock, page},
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Button, Choices, DayKind, DayLinks, Icon},
};

#[component]
pub fn Calendar(
    kind: DayKind,
    /// Whose hunts it offers.
    mode: Mode,
    month: Option<Date>,
    today: Memo<Date>,
) -> impl IntoView {
    let (kind, chosen) = (RwSignal::new(kind), RwSignal::new(month));
    let kinds = [DayKind::Puzzle, DayKind::Lighthouse, DayKind::Hunt(mode)];
    let start = |date: Date, months_on| date.start_of_month(months_on).unwrap_or(date);
    let first = Memo::new(move |_| start(chosen.get().unwrap_or(today.get()).min(today.get()), 0));
    // Back from one of its days then finds this month again.
    let show = move |of: DayKind, month: Date| {
        kind.set(of);
        chosen.set(Some(month));
        let route = match of {
            DayKind::Puzzle => Route::Calendar(None, Some(month)),
            DayKind::Lighthouse => Route::LighthouseCalendar(month),
            DayKind::Hunt(mode) => Route::Calendar(Some(mode), Some(month)),
        };
        page::replace_fragment(&route.to_string());
    };
    let turn = move |months_on| show(kind.get(), start(first.get(), months_on));
    let days = move || {
        let first = first.get();
        let dates =
            (0..).map_while(|day| first.plus(day).filter(|it| it.parts().1 == first.parts().1));
        let initial =
            |day| view! { <b aria-hidden="true">{clock::spell(day, &[("weekday", "narrow")])}</b> };
        view! {
            {first.week().map(initial).collect_view()}
            {(0..first.weekday().index()).map(|_| view! { <span /> }).collect_view()}
            <DayLinks kind=kind.get() dates=dates.collect() today=today.get() label=|date| date.parts().2.to_string() />
        }
    };
    let hunts = text::dotted(&[t!(hunts), &text::game(mode.into())]);
    view! {
        <section class="card calendar">
            <Choices
                legend=t!(calendar)
                class="compact"
                choices=vec![t!(corner_it).into(), t!(lighthouse).into(), hunts.into()]
                selected=move || kinds.iter().position(|&it| it == kind.get())
                on_pick=move |nth: usize| show(kinds[nth], first.get())
            />
            <div class="month">
                <Button label=t!(previous) class="round repeats" icon=Icon::Previous on_press=move || turn(-1) />
                <h2 aria-live="polite"><RemountedText text=move || clock::spell(first.get(), &[("month", "long"), ("year", "numeric")]) /></h2>
                <Button label=t!(next) class="round repeats" icon=Icon::Next unavailable=move || first.get() == start(today.get(), 0) on_press=move || turn(1) />
            </div>
            <div class="days">{remounted(days)}</div>
            <small>{t!(about_calendar)}</small>
        </section>
    }
}
