//! Where a link from a friend leads.

use leptos::{prelude::*, task::spawn_local};

use super::{Part, parts::loading};
use crate::{
    model::link::Link,
    redraw::{effect, dynamic, paragraph},
    route::Route,
    state::{App, Screen, Unopened},
    text::{self, t},
    widgets::{Button, Page, message},
};

pub fn draw(app: &'static App, screen: &Screen) -> AnyView {
    let Screen::Page(Route::Link(address)) = screen else {
        unreachable!("this part has one route")
    };
    let link = match Link::find(address) {
        Ok(link) => StoredValue::new(link),
        Err(error) => return message(t!(bad_link), text::link_error(error)),
    };
    let (screen, draw) = (screen.clone(), RwSignal::new(None));
    let asks = RwSignal::new(false);
    effect(move |_| match untrack(|| app.open_link(link.get_value(), false)) {
        Ok(()) => {}
        Err(Unopened::MustAsk) => asks.set(true),
        Err(Unopened::NoGameHere) => {
            let is_invite = matches!(*link.read_value(), Link::Live(_));
            let part = if is_invite { Part::Live } else { Part::Review };
            spawn_local(async move { _ = draw.try_set(Some(part.load().await)) });
        }
    });
    dynamic(move || match (asks.get(), draw.get()) {
        (true, _) => question(app, link),
        (false, Some(draw)) => untrack(|| draw(app, &screen)),
        (false, None) => loading(),
    })
}

fn question(app: &'static App, link: StoredValue<Link>) -> AnyView {
    view! {
        <Page title=t!(duel)>
            {paragraph("message", t!(ask_if_challenger))}
            <Button label=t!(is_challenger) class="primary" on_press=move || _ = app.open_link(link.get_value(), true) />
            <Button label=t!(is_not_challenger) on_press=move || app.go(Route::Friend) />
        </Page>
    }
    .into_any()
}
