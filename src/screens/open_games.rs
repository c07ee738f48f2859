//! The unfinished games besides the one under Continue.

use battleship_live::Standing;
use leptos::prelude::*;

use crate::{
    model::{session::Slot, session::shown::Overview},
    redraw::dynamic,
    route::Route,
    state::{App, Key},
    text::{self, t},
    widgets::{Button, Confirm, Icon, Question},
};

/// Lists the games with friends who are elsewhere, or all but those.
#[component]
pub fn OpenGames(
    remote: bool,
    /// Takes a game off the list.
    remove: fn(&'static App, Key),
) -> AnyView {
    let (app, store) = (App::current(), App::current().store);
    let (asks, doomed) = (RwSignal::new(false), StoredValue::new(Key::Save(Slot::Current)));
    let item = move |(key, game): (Key, Overview)| {
        let ask = move || {
            doomed.set_value(key);
            asks.set(true);
        };
        // Removing a daily would be a way to a second try, and a live battle a way out of a loss.
        let is_fought = game.standing.is_some_and(|standing| {
            !matches!(standing, Standing::Deploying | Standing::Inviting | Standing::AwaitingFleet)
        }) && !game.is_offered_rematch;
        let remove = (!matches!(game.slot, Slot::Daily(_)) && !is_fought).then(
            || view! { <Button label=t!(remove) class="bare" icon=Icon::Close on_press=ask /> },
        );
        let route = match game.slot {
            Slot::Current => Route::Resume(game.info.id),
            slot => Route::to(slot),
        };
        view! { <li><a class=game.is_due().then_some("strong") href=route.to_string()>{text::overview(&game)}</a>{remove}</li> }.into_any()
    };
    let list = move || {
        store.track();
        let mut open = app.open_games();
        open.retain(|(_, game)| game.slot.is_remote() == remote);
        let (due, rest): (Vec<_>, Vec<_>) = open.into_iter().partition(|(_, game)| game.is_due());
        let open = [due, rest].concat();
        (!open.is_empty()).then(|| {
            let items: Vec<_> = open.into_iter().map(item).collect();
            view! { <h2>{t!(open_games)}</h2> <ul class="list">{items}</ul> }
        })
    };
    let remove = move || {
        remove(app, doomed.get_value());
        store.touch();
    };
    let question = Question {
        title: t!(confirm_removing),
        yes: t!(confirm_removing_yes),
        no: t!(confirm_removing_no),
    };
    view! { {dynamic(list)} <Confirm open=asks question on_confirm=remove /> }.into_any()
}
