//! The one thing that Home offers to go on with.

use battleship_profile::{game::session::shown::Overview, route::Route, store::UnderWay};
use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    remount::{Sentence, remounted},
    text::{self, t},
    widgets::{Button, Drawing, OpenGameCard, picture_of},
};

#[derive(Clone, PartialEq)]
pub enum Unfinished {
    WithFriend(Box<Overview>),
    Own(UnderWay),
}

impl Unfinished {
    /// A friend who is waiting comes before anything that the player does alone.
    pub fn first(app: &App) -> Option<Self> {
        let friend = app.friend_to_answer().map(|game| Self::WithFriend(Box::new(game)));
        friend.or_else(|| app.to_continue().map(Self::Own))
    }

    pub fn route(&self) -> Route {
        match self {
            Self::WithFriend(game) => Route::to(game.slot),
            Self::Own(it) => it.route(),
        }
    }
}

#[component]
pub fn Resume(unfinished: Memo<Option<Unfinished>>) -> impl IntoView {
    remounted(move || {
        Some(match unfinished.get()? {
            Unfinished::WithFriend(game) => view! { <OpenGameCard game=*game /> }.into_any(),
            Unfinished::Own(under_way) => view! { <Continue under_way /> }.into_any(),
        })
    })
}

#[component]
fn Continue(under_way: UnderWay) -> impl IntoView {
    let (app, route) = (use_app(), under_way.route());
    let (folder, name, text) = match under_way {
        UnderWay::Game(game) => ("games", picture_of(game.info.kind()), text::overview(&game)),
        UnderWay::Mission(mission) => {
            let verdict = if app.voyage().unseen_win == Some(mission) { t!(victory) } else { "" };
            ("places", "voyage", text::dotted(&[&text::mission(mission), verdict]))
        }
        UnderWay::Patrol(patrol) => ("places", "patrol", text::patrol_standing(patrol)),
        UnderWay::Puzzle(which) => {
            let day = which.date().map(text::date).unwrap_or_default();
            ("places", "corner", text::dotted(&[t!(corner_it), &day]))
        }
        UnderWay::Lighthouse(which) => {
            let day = which.date().map(text::date).unwrap_or_default();
            ("places", "lighthouse", text::dotted(&[t!(lighthouse), &day]))
        }
    };
    view! {
        <div class="notice resume">
            <Drawing folder name />
            <p><Sentence text /></p>
            <Button id="continue" label=t!(resume) class="primary" on_press=move || app.go(route.clone()) />
        </div>
    }
}
