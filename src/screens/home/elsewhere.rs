//! The quieter half of Home: other screens, open duels and puzzles, and a pasted link.

use leptos::prelude::*;

use crate::{
    model::{
        link::{self, Link},
        session::{Session, Slot},
    },
    platform::page,
    route::Route,
    state::{App, Key},
    text::text,
    widgets::{Button, Confirm, Icon, Status, TextForm, live, live_text},
};

#[component]
pub fn Links() -> AnyView {
    let app = App::current();
    let link = |route: Route, icon: Icon, label: &'static str| {
        view! { <a class="button tool" href=route.to_string()>{icon.view()} <span>{label}</span></a> }.into_any()
    };
    let mode = Memo::new(move |_| app.settings.read().mode);
    let start_duel = move || app.start_duel(app.settings_now().rules());
    view! {
        <nav class="links" aria-label=text().more>
            {live(move || link(Route::Daily(mode.get(), None), Icon::Daily, text().daily))}
            <Button label=text().duel class="tool" icon=Icon::Link on_press=start_duel />
            {link(Route::Solver, Icon::Solver, text().solver)}
            {link(Route::Record, Icon::Record, text().record)}
            {link(Route::Rules, Icon::Rules, text().rules)}
            {link(Route::Settings, Icon::Settings, text().settings)}
        </nav>
    }
    .into_any()
}

#[component]
pub fn OpenGames() -> AnyView {
    let store = App::current().store;
    let (asks, doomed) = (RwSignal::new(false), StoredValue::new(Slot::Current));
    let item = move |session: Session| {
        let slot = session.slot();
        let ask = move || {
            doomed.set_value(slot);
            asks.set(true);
        };
        // Removing a puzzle would be a way to a second try.
        let remove = matches!(slot, Slot::Duel(_)).then(
            || view! { <Button label=text().remove class="bare" icon=Icon::Close on_press=ask /> },
        );
        view! { <li><a href=Route::to(slot).to_string()>{text().session(&session)}</a>{remove}</li> }
    };
    let list = move || {
        store.track();
        let mut open = store.saves();
        open.retain(|it| it.slot() != Slot::Current && it.is_open());
        (!open.is_empty()).then(|| {
            view! {
                <h2>{text().open_games}</h2>
                <ul class="list">{open.into_iter().map(item).collect_view()}</ul>
            }
        })
    };
    let remove = move || {
        store.remove(Key::Save(doomed.get_value()));
        store.touch();
    };
    view! { {live(list)} <Confirm open=asks words=text().confirm_removing on_confirm=remove /> }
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
                status.say((text().link_error)(*error));
                page::reveal("#status");
            }
        }
        checked.is_ok()
    };
    view! {
        <p id="status" role="status" class="warning">{live_text(move || status.or(String::new))}</p>
        <TextForm id="pasted" label=text().paste_link placeholder=text().paste_link submit=text().open on_enter=open />
    }
    .into_any()
}
