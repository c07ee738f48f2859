//! The player's record.

mod backup;
mod trend;

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::{
        daily::Dailies,
        logbook::{Entry, Logbook},
        rival::Against,
    },
    platform::clock,
    route::Route,
    state::{App, Key},
    text::{tenths, text},
    widgets::{Button, ModeChoices, Page, live, paragraph},
};

const GAMES_A_PAGE: usize = 25;

#[component]
pub fn Record() -> AnyView {
    let app = App::current();
    let logbook = Memo::new(move |_| {
        app.store.track();
        app.store.load_or_default::<Logbook>(Key::Record)
    });
    let picked = RwSignal::new(None);
    let mode = move || {
        let latest = || logbook.read().games().last().map(|entry| entry.mode);
        picked.get().or_else(latest).unwrap_or(app.settings_now().mode)
    };
    let listed = RwSignal::new(GAMES_A_PAGE);

    let body = move || {
        let (logbook, mode) = (logbook.read(), mode());
        let games: Vec<_> = logbook.games().iter().filter(|entry| entry.mode == mode).collect();
        let Some(table) = totals(&logbook, mode) else {
            return paragraph("message", text().no_games);
        };
        let more = (games.len() > listed.get()).then(|| {
            view! { <Button label=text().show_more on_press=move || *listed.write() += GAMES_A_PAGE /> }
        });
        let items = games.iter().rev().take(listed.get()).map(|entry| item(entry)).collect_view();
        view! {
            {table}
            <h2>{text().shots_over_time}</h2>
            {trend::chart(mode, &games)}
            <h2>{text().past_games}</h2>
            <ul class="list">{items}</ul>
            {more}
        }
        .into_any()
    };
    let streak = move || {
        app.store.track();
        let days = app.store.load_or_default::<Dailies>(Key::Dailies).streak(clock::today());
        (days > 0).then(|| paragraph("strong", (text().streak)(days)))
    };
    view! {
        <Page title=text().record>
            <ModeChoices selected=mode on_pick=move |mode| picked.set(Some(mode)) />
            {live(streak)}
            {live(body)}
            <backup::Backup />
        </Page>
    }
    .into_any()
}

/// `None` if no game has been played in that mode.
fn totals(logbook: &Logbook, mode: Mode) -> Option<AnyView> {
    let row = |against: Against| {
        let totals = Some(logbook.totals(mode, against)).filter(|totals| totals.games > 0)?;
        let figures = [
            Some(totals.games.to_string()),
            // In Pass & Play neither player is "you".
            (against != Against::Friend).then(|| totals.wins.to_string()),
            totals.best.map(|best| best.to_string()),
            totals.mean_shots().map(tenths),
        ];
        let cell = |figure: Option<String>| view! { <td>{figure.unwrap_or("–".to_owned())}</td> };
        let cells = figures.into_iter().map(cell).collect_view();
        Some(view! { <tr><th scope="row">{text().against(against)}</th>{cells}</tr> })
    };
    let rows: Vec<_> = Against::ALL.into_iter().filter_map(row).collect();
    let headings = text().record_columns.into_iter().map(|it| view! { <th scope="col">{it}</th> });
    (!rows.is_empty()).then(|| {
        view! { <table><thead><tr>{headings.collect_view()}</tr></thead><tbody>{rows}</tbody></table> }.into_any()
    })
}

fn item(entry: &Entry) -> AnyView {
    let date = entry.date.unwrap_or_else(|| clock::local_date(entry.time));
    view! {
        <li>
            <a href=Route::Review(entry.id).to_string()>
                <span>{text().entry(entry)}</span>
                " "
                <small>{date.to_string()}</small>
            </a>
        </li>
    }
    .into_any()
}
