//! One screen a file or folder.

mod battle;
mod curtain;
mod daily;
mod deploy;
mod duel;
mod home;
mod notices;
mod record;
mod result;
mod review;
mod rules;
mod settings;
mod solver;

use leptos::prelude::*;

pub use notices::Notices;

use crate::{
    model::link::Link,
    route::Route,
    state::{App, Screen, View},
    text::text,
    widgets::{Page, paragraph},
};

pub type Draw = fn(&'static App, &Screen) -> AnyView;

/// Fetches the code of every screen but Home, which is a separate download.
#[leptos::lazy]
pub fn load() -> Draw {
    draw
}

/// All that can be drawn before [`load`] is done.
pub fn draw_early(_: &'static App, screen: &Screen) -> AnyView {
    if screen.is_home() {
        view! { <home::Home /> }.into_any()
    } else {
        view! { <main class="page" aria-busy="true"><progress aria-label=text().loading /></main> }
            .into_any()
    }
}

fn draw(app: &'static App, screen: &Screen) -> AnyView {
    match *screen {
        Screen::Page(ref route) => page(route),
        Screen::Curtain(side) => {
            view! { <curtain::Curtain session=app.follow_session() side /> }.into_any()
        }
        Screen::Game(_, view) => {
            let session = app.follow_session();
            match view {
                View::Deploy(side) => view! { <deploy::Deploy session side /> }.into_any(),
                View::Waiting => view! { <duel::Waiting session /> }.into_any(),
                View::Battle { side, face_up } => {
                    view! { <battle::Battle session side face_up /> }.into_any()
                }
                View::Result => view! { <result::Outcome session /> }.into_any(),
            }
        }
    }
}

/// A route that leads to a session comes here only when there is none to open.
fn page(route: &Route) -> AnyView {
    match route {
        Route::Home | Route::Play => view! { <home::Home /> }.into_any(),
        Route::Daily(mode, date) => daily::unavailable(*mode, *date),
        Route::Duel(_) => message(text().duel, text().duel_missing),
        Route::Link(payload) => match payload.clone().and_then(|it| Link::from_payload(&it)) {
            Ok(Link::Game(finished)) => {
                view! { <review::Review finished is_own=false /> }.into_any()
            }
            Ok(_) => message(text().duel, text().duel_missing),
            Err(error) => message(text().bad_link, (text().link_error)(error)),
        },
        Route::Review(id) => review::from_record(*id),
        Route::Solver => view! { <solver::Solver /> }.into_any(),
        Route::Record => view! { <record::Record /> }.into_any(),
        Route::Rules => view! { <rules::Rules /> }.into_any(),
        Route::Settings => view! { <settings::Settings /> }.into_any(),
    }
}

fn message(title: &'static str, body: impl Into<String>) -> AnyView {
    let body = paragraph("message", body);
    view! { <Page title><div role="alert">{body}</div></Page> }.into_any()
}
