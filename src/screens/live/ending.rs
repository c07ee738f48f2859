//! A live game that has ended without a fleet that checks out.

use battleship_core::{Battle, Knowledge, Rules, Side};
use battleship_live::Standing;
use battleship_profile::game::{session::shown::LiveView, standings::Mood};
use leptos::prelude::*;

use super::words;
use crate::{
    board::{Board, Scene},
    redraw::{dynamic, paragraph},
    route::Route,
    state::App,
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Bar, BoardScreen, Button, Page, Waters, face, guard_buttons_for},
};

pub fn draw(app: &'static App) -> AnyView {
    guard_buttons_for(AFTER_FIRING_MS);
    app.see_ending();
    let (game, rules) = (app.live_view(), app.overview().read().info.rules);
    let standing = Memo::new(move |_| game.read().standing);
    dynamic(move || {
        let standing = standing.get();
        untrack(|| match standing {
            Standing::SeatTaken => offer_own_game(app, rules, t!(seat_taken).to_owned()),
            Standing::CalledOff(Side::One) => {
                offer_own_game(app, rules, t!(you_called_off).to_owned())
            }
            Standing::CalledOff(Side::Two) => {
                offer_own_game(app, rules, t!(they_called_off, name = words::friend(&game.read())))
            }
            _ => result(app, &game.read()),
        })
    })
}

/// Says why there is no game here, and offers to start one under the same rules.
pub fn offer_own_game(app: &'static App, rules: Rules, why: String) -> AnyView {
    view! {
        <Page title=t!(live) class="invite">
            {face(app.settings_now().avatar, Mood::Calm)}
            <div role="alert">{paragraph("", why)}</div>
            <Button label=t!(start_own_game) class="primary large" on_press=move || app.host_live(rules) />
        </Page>
    }
    .into_any()
}

fn result(app: &'static App, game: &LiveView) -> AnyView {
    let (overview, name) = (app.overview().get(), words::friend(game));
    let battle = overview.battle.unwrap_or_else(|| Battle::new(overview.info.rules, Side::One));
    let (is_won, line, more) = match game.standing {
        Standing::Foul(foul) => {
            (true, words::foul(battle.setup().grid(), foul, &name), t!(about_foul).to_owned())
        }
        _ => {
            let is_won = battle.outcome().is_some_and(|outcome| outcome.winner == Side::One);
            let outcome = text::outcome(&battle, &text::players(&overview.info), true);
            (is_won, t!(not_yet_checked, outcome), t!(about_unchecked, name))
        }
    };
    let scene =
        Scene::enemy(battle.knowledge(Side::One).unwrap_or(&Knowledge::blank(battle.setup())))
            .at_rest();
    view! {
        <BoardScreen setup=battle.setup() class="single waiting">
            <Bar title=if is_won { t!(victory) } else { t!(defeat) } shows_title=true lines=move || vec![line.clone()] />
            <Waters class="first"><Board scene label=t!(enemy_waters) /></Waters>
            <div class="panel">
                {paragraph("", more)}
                <Button label=t!(play_a_friend) class="primary" on_press=move || app.go(Route::Friend) />
            </div>
        </BoardScreen>
    }
    .into_any()
}
