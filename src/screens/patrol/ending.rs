//! How a patrol ended, and the ways on from it.

use battleship_patrol::{Challenge, Tally};
use battleship_profile::{
    date::Date,
    route::{PatrolPage, Route},
};
use leptos::prelude::*;

use super::{
    hunt::Hunting,
    parts::{BoatPicture, NewBoats, Score},
};
use crate::{
    app::use_app,
    platform::share::{Message, address_of},
    text::{self, t},
    widgets::{Button, Icon, ShareButton, Verdict},
};

#[component]
pub fn Ending(hunting: Hunting) -> impl IntoView {
    let (app, save) = (use_app(), hunting.save.get());
    let result = save.challenge()?;
    let (logbook, is_won) = (app.logbook(), result.tally.is_won());
    let (boat, rank) = save.next_command(&logbook);
    let is_best = logbook.best(result.orders.boat) == Some(&result) && result.tally.hunts_won() > 0;
    let lines = [
        save.rival.as_ref().map(|rival| against(&result.tally, &rival.tally)),
        is_best.then(|| t!(best_patrol_yet).to_owned()),
        (is_won && rank > result.orders.rank).then(|| {
            t!(next_rank, name = text::rank(rank), sentence = t!(about_rank, id = rank.number()))
        }),
    ];
    let message = Signal::stored(shared(&result, save.day));
    Some(view! {
        <div class="deck">
            <Verdict title={if is_won { t!(victory) } else { t!(defeat) }} is_won is_news=hunting.play.has_played() />
            <div class="host bobs"><BoatPicture boat=result.orders.boat /></div>
            <div class="note">
                <div class="card snug">
                    <Score tally=result.tally />
                    {lines.into_iter().flatten().map(|line| view! { <p class="strong">{line}</p> }).collect_view()}
                </div>
                <NewBoats boats=hunting.new_boats() />
            </div>
        </div>
        <div class="tools onwards">
            <Button label=t!(boats) class="tool" icon=Icon::Chart on_press=move || app.go(Route::Patrol(PatrolPage::Dock)) />
            <ShareButton label=t!(share) class="tool" message />
            <Button label=t!(set_sail) class="primary" on_press=move || app.set_sail(boat, rank) />
        </div>
    })
}

fn against(own: &Tally, rival: &Tally) -> String {
    let id = match (own.beats(rival), rival.beats(own)) {
        (true, _) => "won",
        (_, true) => "lost",
        _ => "tied",
    };
    t!(against_rival, id, result = text::tally(rival))
}

/// It tells nothing of the seas.
pub fn shared(result: &Challenge, day: Option<Date>) -> Message {
    let name = day
        .map_or(t!(patrol).to_owned(), |day| text::dotted(&[t!(daily_patrol), &text::date(day)]));
    let lines = [
        text::dotted(&[&name, &text::orders(result.orders)]),
        text::tally_symbols(&result.tally),
        text::tally(&result.tally),
    ];
    let link = address_of(&Route::Patrol(PatrolPage::Challenge(result.to_string())));
    Message { words: lines.join("\n"), link }
}
