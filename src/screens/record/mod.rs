//! The player's record.

mod backup;
mod trend;

use leptos::prelude::*;

use crate::{
    live::{live, paragraph},
    model::{
        daily::Dailies,
        game_kind::GameKind,
        logbook::{Entry, Logbook},
        occasion::Against,
    },
    platform::clock,
    route::Route,
    state::{App, Key},
    text::{self, t, tenths},
    widgets::{Button, GameChoices, Page},
};

const GAMES_A_PAGE: usize = 25;

#[component]
pub fn Record() -> AnyView {
    let app = App::current();
    let logbook = Memo::new(move |_| {
        app.store.track();
        untrack(|| app.record())
    });
    let games = GameKind::presets().collect();
    let picked = RwSignal::new(None);
    let kind = move || {
        let latest = || logbook.read().games().last().map(|entry| entry.kind);
        picked.get().or_else(latest).unwrap_or(app.settings_now().game)
    };
    let listed = RwSignal::new(GAMES_A_PAGE);

    let body = move || {
        let (logbook, kind) = (logbook.read(), kind());
        let games: Vec<_> = logbook.games().iter().filter(|entry| entry.kind == kind).collect();
        let Some(table) = totals(&logbook, kind) else {
            return paragraph("message", t!(no_games));
        };
        let more = (games.len() > listed.get()).then(|| {
            view! { <Button label=t!(show_more) on_press=move || *listed.write() += GAMES_A_PAGE /> }
        });
        let items = games.iter().rev().take(listed.get()).map(|entry| item(entry)).collect_view();
        view! {
            {table}
            <h2>{t!(shots_over_time)}</h2>
            {trend::chart(kind, &games)}
            <h2>{t!(past_games)}</h2>
            <ul class="list">{items}</ul>
            {more}
        }
        .into_any()
    };
    let streak = move || {
        app.store.track();
        let days = app.store.load_or_default::<Dailies>(Key::Dailies).streak(clock::today());
        (days > 0).then(|| paragraph("strong", t!(streak, count = days)))
    };
    view! {
        <Page title=t!(record)>
            <GameChoices games selected=kind on_pick=move |kind| picked.set(Some(kind)) />
            {live(streak)}
            {live(body)}
            <backup::Backup />
        </Page>
    }
    .into_any()
}

/// `None` if no game has been played in that kind.
fn totals(logbook: &Logbook, kind: GameKind) -> Option<AnyView> {
    let row = |against: Against| {
        let totals = Some(logbook.totals(kind, against)).filter(|totals| totals.games > 0)?;
        let figures = [
            Some(totals.games.to_string()),
            // In Pass & Play neither player is "you".
            (against != Against::Friend).then(|| totals.wins.to_string()),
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
            <a href=Route::Review(entry.id).to_string()>
                <span>{text::entry(entry)}</span>
                " "
                <small>{date.to_string()}</small>
            </a>
        </li>
    }
    .into_any()
}
