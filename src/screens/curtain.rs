//! What stands between two players. It takes the place of the game, so nothing lies behind it.

use battleship_core::Side;
use leptos::prelude::*;

use super::battle::latest_shots;
use crate::{
    model::session::Session,
    platform::page,
    state::App,
    text::text,
    widgets::{Button, Icon, arm_after, live, paragraph, wear_skin},
};

/// Longer than the gap in a double tap.
const ARMING_MS: u32 = 500;

#[component]
pub fn Curtain(session: Memo<Session>, side: Side) -> AnyView {
    let app = App::current();
    wear_skin(session.read().rules.mode);
    let names = text().players(&session.read().rival);
    let title = (text().pass_to)(&names[side.index()]);

    arm_after(ARMING_MS);
    Effect::new(|_| page::focus(".curtain .primary"));
    let news = move || {
        let session = session.read();
        let shot = match session.game() {
            Some(game) => latest_shots(game, !side, &names).unwrap_or(text().first_shot.to_owned()),
            None => text().time_to_deploy.to_owned(),
        };
        let score = session.score().filter(|&score| score != [0, 0]);
        (
            paragraph("news", shot),
            score.map(|score| paragraph("quiet", text().score(&names, score))),
        )
    };
    view! {
        <main>
            <div class="curtain" role="dialog" aria-modal="true" aria-labelledby="pass" aria-describedby="news">
                <div id="news">{live(news)}</div>
                <h1 id="pass">{title}</h1>
                {paragraph("quiet", text().look_away)}
                <Button label=text().ready class="primary large" on_press=move || app.lift_curtain(side) />
                <Button label=text().leave_for_now class="bare" icon=Icon::Home on_press=move || app.leave_curtain() />
            </div>
        </main>
    }
    .into_any()
}
