//! What stands between two players. It takes the place of the game, so nothing lies behind it.

use battleship_core::Side;
use leptos::prelude::*;

use super::battle::latest_shots;
use crate::{
    app::use_app,
    platform::page,
    remount::RemountedText,
    text::{self, t},
    widgets::{Button, Host, Icon, Score, guard_buttons_for, place_of, player_colour, set_place},
};

/// Longer than the gap in a double tap.
const GUARD_MS: u32 = 500;

/// It waits for the player of that side.
#[component]
pub fn Curtain(side: Side) -> impl IntoView {
    let app = use_app();
    let overview = app.overview();
    let info = overview.get().info;
    let names = text::players(&info);
    let title = t!(pass_to, name = names[side]);
    let series = info.series.filter(|it| it.games() > 0);
    let score = series.map(|it| view! { <Score names=names.clone() wins=it.score /> });
    let news = move || match &overview.read().battle {
        Some(battle) => {
            // After a reload in mid-turn, the latest move is this player's own.
            let latest = battle.moves().last().and_then(|it| latest_shots(battle, it.side, &names));
            latest.unwrap_or(t!(first_shot).to_owned())
        }
        None => t!(time_to_deploy).to_owned(),
    };
    set_place(place_of(&info));
    guard_buttons_for(GUARD_MS);
    Effect::new(|_| page::focus(".curtain .primary"));
    view! {
        <main class="stage">
            <div class="curtain" data-player=player_colour(side) role="dialog" aria-modal="true" aria-labelledby="pass" aria-describedby="news">
                <div class="scenery">
                    <Button label=t!(leave_for_now) class="round" icon=Icon::Home on_press=move || app.leave_curtain() />
                    <Host who=info.avatars[side] />
                </div>
                <div class="card">
                    <h1 id="pass">{title}</h1>
                    <div id="news" class="card snug"><p><RemountedText text=news /></p> {score}</div>
                    <p>{t!(look_away)}</p>
                    <Button label=t!(ready) class="primary large" on_press=move || app.lift_curtain(side) />
                </div>
            </div>
        </main>
    }
}
