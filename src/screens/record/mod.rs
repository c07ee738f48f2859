//! The player's record.

mod achievements;
mod backup;
mod past_games;
mod totals;
mod trend;

use battleship_profile::{
    game::game_kind::GameKind,
    progress::player_record::PlayerRecord,
    route::{PatrolPage, Route},
};
use leptos::prelude::*;

use crate::{
    app::{follow_date, kept_in_tab, use_app},
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Button, Drawing, Page, PlayButton, chosen_game},
};
use achievements::{Ladder, Medals};
use backup::Backup;
use past_games::PastGames;
use totals::Totals;
use trend::Trend;

#[component]
pub fn Record() -> impl IntoView {
    let app = use_app();
    let latest = app.update_record().games().last().map(|entry| entry.id.to_string());
    let record = Memo::new(move |_| app.player_record());
    // The choice outlasts a look at a review, but not another game.
    let owner = latest.unwrap_or_default() + ".";
    let picked = kept_in_tab("record", owner, |it| it.parse().ok(), |it: GameKind| it.to_string());
    let kind = Memo::new(move |_| {
        let last_played = || Some(record.read().games().last()?.kind);
        picked.get().or_else(last_played).unwrap_or_else(|| chosen_game(&app.settings.read()))
    });
    view! {
        <Page title=t!(record) class="record spread">
            <Places />
            <div class="column">
                <section class="card">
                    <GameSelect record kind on_pick=move |it| picked.set(Some(it)) />
                    {remounted(move || view! { <Ladder kind=kind.get() /> })}
                    {remounted(move || {
                        record.track();
                        view! { <Totals record kind=kind.get() /> <Trend record kind=kind.get() /> }
                    })}
                    {remounted(move || view! { <PlayAgain kind=kind.get() /> })}
                </section>
                <Medals />
            </div>
            <div class="column"><PastGames record kind /><Backup /></div>
        </Page>
    }
}

/// How far the player has got in each mode that keeps its own record.
#[component]
fn Places() -> impl IntoView {
    let (app, today) = (use_app(), follow_date());
    let daily = move || {
        let solved = t!(puzzles_solved, count = app.puzzles().solved());
        text::dotted(&[&solved, &text::streak(app.streak().days(today.get()))])
    };
    view! {
        <div class="actions">
            <Place route=Route::Voyage emblem="voyage" name=t!(voyage) progress=move || text::voyage_progress(&app.voyage()) />
            <Place route=Route::Patrol(PatrolPage::Logbook) emblem="patrol" name=t!(patrol) progress=move || text::patrol_progress(&app.patrol_summary()) />
            <Place route=Route::Puzzles emblem="puzzles" name=t!(puzzles) progress=daily />
        </div>
    }
}

#[component]
fn Place(
    route: Route,
    emblem: &'static str,
    name: &'static str,
    #[prop(into)] progress: Signal<String>,
) -> impl IntoView {
    view! {
        <a class="button" href=route.to_string()>
            <Drawing folder="places" name=emblem />
            <span>{name} " " <small><RemountedText text=progress /></small></span>
        </a>
    }
}

/// The presets, and then any other game that has been played.
#[component]
fn GameSelect(
    record: Memo<PlayerRecord>,
    kind: Memo<GameKind>,
    #[prop(into)] on_pick: Callback<(GameKind,)>,
) -> impl IntoView {
    let games = move || {
        let mut games: Vec<_> = GameKind::presets().collect();
        for game in record.read().kinds().chain([kind.get()]) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    };
    let on_change = move |event| {
        if let Ok(game) = event_target_value(&event).parse() {
            on_pick.run((game,));
        }
    };
    view! {
        <select aria-label=t!(record_of) on:change=on_change>
            <For each=games key=GameKind::to_string let:game>
                <option value=game.to_string() prop:selected=move || kind.get() == game>{text::game(game)}</option>
            </For>
        </select>
    }
}

/// Home has no card for a duel of the Voyage, and may have none for a sea of the player's own.
#[component]
fn PlayAgain(kind: GameKind) -> impl IntoView {
    let app = use_app();
    if let Some(duel) = kind.voyage_duel().filter(|&duel| app.voyage().is_open(duel)) {
        let sail = move || app.start_mission(duel);
        return view! { <Button label=t!(play) class="primary large" on_press=sail /> }.into_any();
    }
    let start = move || {
        app.change_settings(|settings| settings.choose(kind));
        app.start_against(kind.rules(), app.settings.get().opponent);
    };
    (!kind.is_preset()).then(|| view! { <PlayButton start /> }).into_any()
}
