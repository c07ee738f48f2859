//! Patrol: nine hunts on one rack of shells, in which every miss is a clue.

mod choices;
mod commentary;
mod deck;
mod dock;
mod ending;
mod hunt;
mod logbook;
mod overlay;
mod parts;
mod scene;

use battleship_patrol::Stage;
use battleship_profile::{id::Id, play::PatrolHunt, route::PatrolPage};
use leptos::prelude::*;

use crate::{app::use_app, board::focus_board, platform::page, remount::remounted};
use choices::SeaChoice;
use dock::{Dock, FriendsPatrol, TodaysPatrol};
use hunt::HuntScreen;
use logbook::LogbookPage;

#[component]
pub fn PatrolScreen(page: PatrolPage) -> impl IntoView {
    use_app().settle_patrols();
    match page {
        PatrolPage::Dock => view! { <Dock /> }.into_any(),
        PatrolPage::Today => view! { <TodaysPatrol /> }.into_any(),
        PatrolPage::Logbook => view! { <LogbookPage /> }.into_any(),
        PatrolPage::Sailing(id) => view! { <Sailing id /> }.into_any(),
        PatrolPage::Challenge(code) => view! { <FriendsPatrol code /> }.into_any(),
    }
}

/// A patrol that this browser does not hold leads to the dock.
#[component]
fn Sailing(id: Id) -> impl IntoView {
    let Some(save) = use_app().open_patrol(id) else { return view! { <Dock /> }.into_any() };
    let leg = Memo::new(move |_| {
        let view = save.read().patrol.view();
        (view.hunt, matches!(view.stage, Stage::ChoosingSea(_)))
    });
    remounted(move || {
        // A memo that has never been read follows nothing.
        leg.with(|_| ());
        Effect::new(|_| focus_board() || page::focus("h1[tabindex]"));
        match PatrolHunt::of(&save.read_untracked().patrol) {
            Some(first) => view! { <HuntScreen save first /> }.into_any(),
            None => view! { <SeaChoice save /> }.into_any(),
        }
    })
}
