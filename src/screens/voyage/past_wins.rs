//! Sending a hunt that was won some time ago to a friend, as a challenge.

use battleship_voyage::Mission;
use leptos::prelude::*;

use super::outcome::race;
use crate::{
    app::use_app,
    text::{self, t},
    widgets::{Button, ChallengeButton, Dialog, Icon},
};

#[component]
pub fn PastWinsButton() -> impl IntoView {
    let (app, open) = (use_app(), RwSignal::new(false));
    view! {
        <Show when=move || { app.voyage().stars() > 0 }>
            <Button label=t!(send_a_win) class="tool" icon=Icon::Friend on_press=move || open.set(true) />
        </Show>
        <Dialog open title=t!(send_a_win)>
            <p>{t!(about_sending_a_win)}</p>
            // Each win has to be played again from its text, so that waits until they are wanted.
            <Show when=move || open.get()>
                <ul class="past-wins">{Mission::all().map(|mission| view! { <PastWin mission /> }).collect_view()}</ul>
            </Show>
            <Button label=t!(close) autofocus=true on_press=move || open.set(false) />
        </Dialog>
    }
}

#[component]
fn PastWin(mission: Mission) -> impl IntoView {
    let won = use_app().best_win(mission)?;
    let (id, race) = race(&won.view(), won.seed())?;
    let turns = text::turns(mission.rules().setup(), race.ghost().turns());
    Some(view! {
        <li>
            <p><b>{text::mission(mission)}</b> " " <small>{turns}</small></p>
            <ChallengeButton id race=race.in_mission(Some(mission)) class="small" />
        </li>
    })
}
