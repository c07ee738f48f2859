//! The unfinished games besides the one under Continue.

use leptos::prelude::*;

use crate::{
    live::live,
    model::{occasion::Slot, session::shown::Overview},
    route::Route,
    state::{App, Key},
    text::{self, t},
    widgets::{Button, Confirm, Icon, Question},
};

/// Lists the duels, or all but the duels.
#[component]
pub fn OpenGames(duels: bool) -> AnyView {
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
        let route = match game.slot {
            Slot::Current => Route::Resume(game.info.id),
            slot => Route::to(slot),
        };
        view! { <li><a href=route.to_string()>{text::overview(&game)}</a>{remove}</li> }.into_any()
    };
    let list = move || {
        store.track();
        let mut open = app.open_games();
        open.retain(|(_, game)| matches!(game.slot, Slot::Duel(_)) == duels);
        (!open.is_empty()).then(|| {
            let items: Vec<_> = open.into_iter().map(item).collect();
            view! { <h2>{t!(open_games)}</h2> <ul class="list">{items}</ul> }
        })
    };
    let remove = move || {
        store.remove(doomed.get_value());
        store.touch();
    };
    let question = Question {
        title: t!(confirm_removing),
        yes: t!(confirm_removing_yes),
        no: t!(confirm_removing_no),
    };
    view! { {live(list)} <Confirm open=asks question on_confirm=remove /> }.into_any()
}
