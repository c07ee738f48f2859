//! The quieter half of Home: other screens, open duels and puzzles, and a pasted link.

use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    live::{live, live_text},
    model::{
        link::{self, Link},
        occasion::Slot,
        session::shown::Overview,
    },
    platform::page,
    route::Route,
    state::{App, Key},
    text::{self, t},
    widgets::{Button, Confirm, Icon, Question, Status, TextForm},
};

#[component]
pub fn Links() -> AnyView {
    let app = App::current();
    let link = |route: Route, icon: Icon, label: &'static str| {
        view! { <a class="button tool" href=route.to_string()>{icon.view()} <span>{label}</span></a> }.into_any()
    };
    let mode = Memo::new(move |_| app.settings.read().game.mode().unwrap_or(Mode::Classic));
    let start_duel = move || app.start_duel(app.settings_now().rules());
    view! {
        <nav class="links" aria-label=t!(more)>
            {live(move || link(Route::Daily(mode.get(), None), Icon::Daily, t!(daily)))}
            <Button label=t!(duel) class="tool" icon=Icon::Link on_press=start_duel />
            {link(Route::Solver, Icon::Solver, t!(solver))}
            {link(Route::Record, Icon::Record, t!(record))}
            {link(Route::Rules, Icon::Rules, t!(rules))}
            {link(Route::Settings, Icon::Settings, t!(settings))}
        </nav>
    }
    .into_any()
}

#[component]
pub fn OpenGames() -> AnyView {
    let (app, store) = (App::current(), App::current().store);
    let (asks, doomed) = (RwSignal::new(false), StoredValue::new(Key::Save(Slot::Current)));
    let item = move |(key, game): (Key, Overview)| {
        let ask = move || {
            doomed.set_value(key);
            asks.set(true);
        };
        // Removing a daily would be a way to a second try.
        let remove = (!matches!(game.slot, Slot::Daily(_))).then(
            || view! { <Button label=t!(remove) class="bare" icon=Icon::Close on_press=ask /> },
        );
        let route = if game.slot == Slot::Current {
            Route::Resume(game.info.id)
        } else {
            Route::to(game.slot)
        };
        view! { <li><a href=route.to_string()>{text::overview(&game)}</a>{remove}</li> }
    };
    let list = move || {
        store.track();
        let open = app.open_games();
        (!open.is_empty()).then(|| {
            view! {
                <h2>{t!(open_games)}</h2>
                <ul class="list">{open.into_iter().map(item).collect_view()}</ul>
            }
        })
    };
    let remove = move || {
        store.remove(doomed.get_value());
        store.touch();
    };
    view! { {live(list)} <Confirm open=asks question={Question { title: t!(confirm_removing), yes: t!(confirm_removing_yes), no: t!(confirm_removing_no) }} on_confirm=remove /> }
        .into_any()
}

#[component]
pub fn PasteLink() -> AnyView {
    let (app, status) = (App::current(), Status::default());
    let open = move |pasted: String| {
        let checked =
            link::find_payload(&pasted).and_then(|it| Link::from_payload(&it).map(|_| it));
        match &checked {
            Ok(_) => app.go(Route::Link(checked.clone())),
            Err(error) => {
                status.say(text::link_error(*error));
                page::reveal("#status");
            }
        }
        checked.is_ok()
    };
    view! {
        <p id="status" role="status" class="warning">{live_text(move || status.or(String::new))}</p>
        <TextForm id="pasted" label=t!(paste_link) placeholder=t!(paste_link) submit=t!(open) on_enter=open />
    }
    .into_any()
}
