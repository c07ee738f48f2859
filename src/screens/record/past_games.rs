//! The finished games of one kind, latest first. Each leads to its review.

use battleship_profile::{
    avatar::Avatar,
    game::{game_kind::GameKind, standings::Mood},
    progress::player_record::{Entry, PlayerRecord},
    route::Route,
};
use leptos::prelude::*;

use crate::{
    platform::clock,
    text::{self, t},
    widgets::{Button, Character, Face},
};

const GAMES_A_PAGE: usize = 25;

#[component]
pub fn PastGames(record: Memo<PlayerRecord>, kind: Memo<GameKind>) -> impl IntoView {
    let listed = RwSignal::new(GAMES_A_PAGE);
    let is_of_kind = move |entry: &&Entry| entry.kind == kind.get();
    let count = Memo::new(move |_| record.read().games().iter().filter(is_of_kind).count());
    let games = move || -> Vec<Entry> {
        record.read().games().iter().rev().filter(is_of_kind).take(listed.get()).cloned().collect()
    };
    view! {
        <section class="card">
            <h2>{t!(past_games)}</h2>
            <Show when=move || { count.get() > 0 } fallback=|| view! { <p class="quiet">{t!(no_games)}</p> }>
                <ul class="past-games">
                    <For each=games key=|entry| (entry.id.0, entry.is_unchecked()) let:entry>
                        <PastGame entry />
                    </For>
                </ul>
            </Show>
            <Show when=move || { count.get() > listed.get() }>
                <Button label=t!(show_more) on_press=move || *listed.write() += GAMES_A_PAGE />
            </Show>
        </section>
    }
}

#[component]
fn PastGame(entry: Entry) -> impl IntoView {
    let date = entry.date.unwrap_or_else(|| clock::local_date(entry.time));
    let who = entry.against.level().map_or(Avatar::default().into(), Character::from);
    let mood = if entry.won { Mood::Beaten } else { Mood::Glad };
    view! {
        <li>
            <a href=(!entry.is_unchecked()).then(|| Route::Review(entry.id).to_string())>
                <Face who mood />
                <span>{text::entry(&entry)} " " <small>{text::date(date)}</small></span>
            </a>
        </li>
    }
}
