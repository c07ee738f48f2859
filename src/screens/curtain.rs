//! What stands between two players. It takes the place of the game, so nothing lies behind it.

use battleship_core::Side;
use battleship_profile::{avatar::Avatar, game::standings::Mood};
use leptos::prelude::*;

use super::{battle::latest_shots, score::score};
use crate::{
    app::App,
    platform::page,
    redraw::{dynamic_text, effect, paragraph},
    skin::Skin,
    text::{self, t},
    widgets::{Button, Icon, face, guard_buttons_for, player_colour},
};

/// Longer than the gap in a double tap.
const GUARD_MS: u32 = 500;

pub fn draw(app: &'static App, side: Side) -> AnyView {
    let overview = app.overview();
    let info = overview.get().info;
    Skin::of(info.rules.setup()).apply();
    let names = text::players(&info);
    let title = t!(pass_to, name = names[side]);
    let score = info.series.filter(|it| it.games() > 0).map(|it| score(&names, it.score));

    guard_buttons_for(GUARD_MS);
    effect(|_| page::focus(".curtain .primary"));
    let news = move || match &overview.read().battle {
        Some(battle) => {
            // After a reload in mid-turn, the latest move is this player's own.
            let latest = battle.moves().last().and_then(|it| latest_shots(battle, it.side, &names));
            latest.unwrap_or(t!(first_shot).to_owned())
        }
        None => t!(time_to_deploy).to_owned(),
    };
    view! {
        <main>
            <div class="curtain" data-player=player_colour(side) role="dialog" aria-modal="true" aria-labelledby="pass" aria-describedby="news">
                <div id="news"><p class="news">{dynamic_text(news)}</p>{score}</div>
                {face(Avatar::default(), Mood::Calm)}
                <h1 id="pass">{title}</h1>
                {paragraph("quiet", t!(look_away))}
                <Button label=t!(ready) class="primary large" on_press=move || app.lift_curtain(side) />
                <Button label=t!(leave_for_now) class="round" icon=Icon::Home on_press=move || app.leave_curtain() />
            </div>
        </main>
    }
    .into_any()
}
