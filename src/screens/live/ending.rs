//! A live game that has ended without a fleet that checks out.

use battleship_core::{Battle, Knowledge, Rules, Side};
use battleship_live::Standing;
use battleship_profile::{game::session::shown::LiveView, route::Route};
use leptos::prelude::*;

use super::{PlayerFields, words};
use crate::{
    app::App,
    board::{Board, Scene},
    redraw::{dynamic, dynamic_text, paragraph},
    text::{self, t},
    widgets::{AFTER_FIRING_MS, Bar, BoardScreen, Button, Page, Waters, guard_buttons_for},
};

pub fn draw(app: &'static App) -> AnyView {
    guard_buttons_for(AFTER_FIRING_MS);
    app.see_ending();
    let (game, rules) = (app.live_view(), app.overview().read().info.rules);
    let standing = Memo::new(move |_| game.read().standing);
    let unsent = Memo::new(move |_| app.deliveries.of_unsent(&game.read()).map(text::unsent));
    dynamic(move || {
        let standing = standing.get();
        let offer = |why, more| offer_own_game(app, rules, why, more);
        untrack(|| match standing {
            Standing::SeatTaken => offer(t!(seat_taken).to_owned(), ().into_any()),
            Standing::CalledOff(Side::One) => {
                let words = dynamic_text(move || unsent.get().unwrap_or_default());
                let more = view! { <p role="status" class="strong">{words}</p> };
                offer(t!(you_called_off).to_owned(), more.into_any())
            }
            Standing::CalledOff(Side::Two) => {
                offer(t!(they_called_off, name = words::friend(&game.read())), ().into_any())
            }
            _ => result(app, &game.read(), unsent),
        })
    })
}

/// Says why there is no game here, and offers to start one under the same rules.
pub fn offer_own_game(app: &'static App, rules: Rules, why: String, more: AnyView) -> AnyView {
    view! {
        <Page title=t!(live) class="invite">
            <div role="alert">{paragraph("", why)}</div>
            {more}
            <PlayerFields />
            <Button label=t!(start_own_game) class="primary large" on_press=move || app.host_live(rules) />
        </Page>
    }
    .into_any()
}

fn result(app: &'static App, game: &LiveView, unsent: Memo<Option<String>>) -> AnyView {
    let (overview, name) = (app.overview().get(), words::friend(game));
    let battle = overview.battle.unwrap_or_else(|| Battle::new(overview.info.rules, Side::One));
    let (is_won, line, more) = match game.standing {
        Standing::Foul(foul) => {
            (true, words::foul(battle.setup().grid(), foul, &name), t!(about_foul).to_owned())
        }
        _ => {
            let is_won = battle.outcome().is_some_and(|outcome| outcome.winner == Side::One);
            let outcome = text::outcome(&battle, &text::players(&overview.info), true);
            let about =
                if is_won { t!(about_unchecked, name) } else { t!(about_unchecked_loss, name) };
            (is_won, t!(not_yet_checked, outcome), about)
        }
    };
    // Until the friend can know that it has ended, nothing is awaited from their phone.
    let is_unchecked = game.standing == Standing::Unchecked;
    let unsent = move || unsent.get().filter(|_| is_unchecked);
    let scene =
        Scene::enemy(battle.knowledge(Side::One).unwrap_or(&Knowledge::blank(battle.setup())))
            .at_rest();
    view! {
        <BoardScreen setup=battle.setup() class="single waiting">
            <Bar title=if is_won { t!(victory) } else { t!(defeat) } shows_title=true lines=move || vec![unsent().unwrap_or_else(|| line.clone())] />
            <Waters class="first"><Board scene label=t!(enemy_waters) /></Waters>
            <div class="panel">
                {dynamic(move || unsent().is_none().then(|| paragraph("", more.clone())))}
                <Button label=t!(play_a_friend) class="primary" on_press=move || app.go(Route::Friend) />
            </div>
        </BoardScreen>
    }
    .into_any()
}
