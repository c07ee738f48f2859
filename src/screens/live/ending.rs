//! A live game that has ended without a fleet that checks out.

use battleship_core::{Battle, Knowledge, Side};
use battleship_live::Standing;
use battleship_profile::{
    game::{
        session::shown::{LiveView, Overview},
        standings::Mood,
    },
    route::Route,
};
use leptos::prelude::*;

use super::{NoGame, words};
use crate::{
    app::use_app,
    board::{Board, Scene},
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{
        AFTER_FIRING_MS, Bar, BoardScreen, Button, Host, Speech, Verdict, Waters, guard_buttons_for,
    },
};

#[component]
pub fn LiveEnding() -> impl IntoView {
    let app = use_app();
    guard_buttons_for(AFTER_FIRING_MS);
    app.see_ending();
    let (game, overview) = (app.live_view(), app.overview());
    let (rules, name) = (overview.read().info.rules, words::friend(&game.read()));
    let standing = Memo::new(move |_| game.read().standing);
    let unsent = Memo::new(move |_| app.deliveries.of_unsent(&game.read()).map(text::unsent));
    remounted(move || match standing.get() {
        Standing::SeatTaken => view! { <NoGame rules why=t!(seat_taken) /> }.into_any(),
        Standing::CalledOff(Side::One) => view! {
            <NoGame rules why=t!(you_called_off)>
                <p role="status" class="sending-status">
                    <RemountedText text=move || unsent.get().unwrap_or_default() />
                </p>
            </NoGame>
        }
        .into_any(),
        Standing::CalledOff(Side::Two) => {
            view! { <NoGame rules why=t!(they_called_off, name) /> }.into_any()
        }
        _ => view! { <Unverified game overview unsent /> }.into_any(),
    })
}

/// The friend broke the rules, or has yet to reveal their fleet.
#[component]
fn Unverified(
    game: Memo<LiveView>,
    overview: Memo<Overview>,
    /// Why the friend cannot yet know that it has ended.
    unsent: Memo<Option<String>>,
) -> impl IntoView {
    let (app, Overview { info, battle, .. }) = (use_app(), overview.get());
    let (standing, name) = (game.read().standing, words::friend(&game.read()));
    let battle = battle.unwrap_or_else(|| Battle::new(info.rules, Side::One));
    let setup = battle.setup();
    let (is_won, line, more) = if let Standing::Foul(foul) = standing {
        (true, words::foul(setup.grid(), foul, &name), t!(about_foul).to_owned())
    } else {
        let is_won = battle.outcome().is_some_and(|outcome| outcome.winner == Side::One);
        let outcome = text::outcome(&battle, &text::players(&info), true);
        let more = if is_won { t!(about_unchecked, name) } else { t!(about_unchecked_loss, name) };
        (is_won, t!(not_yet_checked, outcome), more)
    };
    let (title, mood) = if is_won { (t!(victory), Mood::Beaten) } else { (t!(defeat), Mood::Glad) };
    // Until the friend can know that it has ended, nothing is awaited from their phone.
    let unsent = move || unsent.get().filter(|_| standing == Standing::Unchecked);
    let scene = Scene::enemy(battle.knowledge(Side::One).unwrap_or(&Knowledge::blank(setup)));
    let who = info.avatars[Side::Two];
    view! {
        <BoardScreen setup class="single ended">
            <Bar title=t!(live) shows_title=true lines=move || vec![unsent().unwrap_or_else(|| line.clone())] />
            <div class="deck">
                <Verdict title is_won is_news=false />
                <Host who mood />
                <div class="note"><Speech text=move || if unsent().is_some() { String::new() } else { more.clone() } /></div>
            </div>
            <Waters class="first"><Board scene=scene.at_rest() label=t!(enemy_waters) /></Waters>
            <div class="tools">
                <Button label=t!(play_a_friend) class="primary" on_press=move || app.go(Route::Friend) />
            </div>
        </BoardScreen>
    }
}
