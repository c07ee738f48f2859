//! The player's record.

mod achievements;
mod backup;
mod trend;

use battleship_profile::{
    game::{against::Against, game_kind::GameKind},
    progress::{
        achievements::Achievements,
        player_record::{Entry, PlayerRecord},
        puzzles::Puzzles,
    },
    route::Route,
    store::Key,
};
use leptos::prelude::*;

use crate::{
    app::{follow_date, kept_in_tab, use_app},
    platform::clock,
    redraw::{dynamic, paragraph},
    text::{self, t, tenths},
    widgets::{Button, GameChoices, Icon, Page, PlayButton, chosen_game, link_button},
};

const GAMES_A_PAGE: usize = 25;

#[component]
pub fn Record() -> AnyView {
    let app = use_app();
    app.store.archive();
    let player_record = Memo::new(move |_| app.watch::<PlayerRecord>(Key::Record));
    let achievements = Memo::new(move |_| app.watch::<Achievements>(Key::Achievements));
    // The choice outlasts a look at a review, but not another game.
    let latest = move || player_record.read().games().last().map(|entry| (entry.id, entry.kind));
    let owner = untrack(latest).map(|(id, _)| id.to_string()).unwrap_or_default();
    let picked = kept_in_tab(
        "record",
        owner + ".",
        |text| text.parse().ok(),
        |kind: GameKind| kind.to_string(),
    );
    let kind = move || {
        picked
            .get()
            .or_else(|| Some(latest()?.1))
            .unwrap_or_else(|| chosen_game(&app.settings_now()))
    };
    let games = Memo::new(move |_| {
        let mut games: Vec<_> = GameKind::presets().collect();
        for game in player_record.read().kinds().chain([kind()]) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    });
    let listed = RwSignal::new(GAMES_A_PAGE);

    let body = move || {
        let (player_record, kind) = (player_record.read(), kind());
        let games: Vec<_> =
            player_record.games().iter().filter(|entry| entry.kind == kind).collect();
        let Some(table) = totals(&player_record, kind) else {
            return paragraph("message", t!(no_games));
        };
        let more = (games.len() > listed.get()).then(|| {
            view! { <Button label=t!(show_more) on_press=move || *listed.write() += GAMES_A_PAGE /> }
        });
        let items = games.iter().rev().take(listed.get()).map(|entry| item(entry)).collect_view();
        view! {
            <h2>{text::game(kind)}</h2>
            {table}
            {play_again(kind)}
            <h2>{t!(turns_over_time, id = text::counted_in(kind.setup()))}</h2>
            {trend::chart(kind, &games)}
            <h2>{t!(past_games)}</h2>
            <ul class="list">{items}</ul>
            {more}
        }
        .into_any()
    };
    let today = follow_date();
    let daily = move || {
        let solved = t!(puzzles_solved, count = app.watch::<Puzzles>(Key::Puzzles).solved());
        let about = text::dotted(&[&solved, &text::streak(app.streak().days(today.get()))]);
        link_button(&Route::Calendar(None, None), "", Icon::Daily, t!(daily), about)
    };
    view! {
        <Page title=t!(record)>
            {dynamic(move || view! { <GameChoices games=games.get() selected=kind on_pick=move |kind| picked.set(Some(kind)) /> })}
            {dynamic(move || achievements::ladder(&achievements.read(), &app.watch(Key::Voyage), kind()))}
            {dynamic(move || achievements::medals(&achievements.read()))}
            {dynamic(move || link_button(&Route::Voyage, "", Icon::Chart, t!(voyage), text::voyage_progress(&app.watch(Key::Voyage))))}
            {dynamic(daily)}
            {dynamic(body)}
            <backup::Backup />
        </Page>
    }
    .into_any()
}

/// Home has no card for a duel of the Voyage, and may have none for a sea of the player's own.
fn play_again(kind: GameKind) -> Option<AnyView> {
    let app = use_app();
    if let Some(duel) = kind.voyage_duel().filter(|&duel| app.store.voyage().is_open(duel)) {
        let sail = move || app.start_mission(duel);
        return Some(
            view! { <Button label=t!(play) class="primary large" on_press=sail /> }.into_any(),
        );
    }
    let start = move || {
        app.change_settings(|settings| settings.choose(kind));
        app.start_against(kind.rules(), app.settings_now().opponent);
    };
    (!kind.is_preset()).then(|| view! { <PlayButton start /> }.into_any())
}

/// `None` if no game has been played in that kind.
fn totals(player_record: &PlayerRecord, kind: GameKind) -> Option<AnyView> {
    let row = |against: Against| {
        let totals = Some(player_record.totals(kind, against)).filter(|totals| totals.games > 0)?;
        let figures = [
            Some(totals.games.to_string()),
            // In Pass & Play neither player is "you", and a challenge is only half a duel.
            (!matches!(against, Against::PassAndPlay | Against::Challenge))
                .then(|| totals.wins.to_string()),
            totals.best.map(|best| best.to_string()),
            totals.mean_shots().map(tenths),
        ];
        let cell = |figure: Option<String>| view! { <td>{figure.unwrap_or("–".to_owned())}</td> };
        let cells = figures.into_iter().map(cell).collect_view();
        Some(view! { <tr><th scope="row">{text::against(against)}</th>{cells}</tr> })
    };
    let rows: Vec<_> = Against::ALL.into_iter().filter_map(row).collect();
    let headings =
        [t!(column_opponent), t!(column_games), t!(column_wins), t!(column_best), t!(column_mean)]
            .into_iter()
            .map(|it| view! { <th scope="col">{it}</th> });
    (!rows.is_empty()).then(|| {
        view! { <table><thead><tr>{headings.collect_view()}</tr></thead><tbody>{rows}</tbody></table> }.into_any()
    })
}

fn item(entry: &Entry) -> AnyView {
    let date = entry.date.unwrap_or_else(|| clock::local_date(entry.time));
    view! {
        <li>
            <a href=(!entry.is_unchecked()).then(|| Route::Review(entry.id).to_string())>
                <span>{text::entry(entry)}</span>
                " "
                <small>{text::date(date)}</small>
            </a>
        </li>
    }
    .into_any()
}
