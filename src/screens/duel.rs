//! Sending a duel's first link.

use leptos::prelude::*;

use crate::{
    text::t,
    widgets::{Drawing, DuelLink, Page, SendingStatus, Status},
};

#[component]
pub fn DuelInvite() -> impl IntoView {
    let status = Status::default();
    let steps = [t!(send_to_friend), t!(duel_step_hunt), t!(duel_step_fight)];
    view! {
        <Page title=t!(duel) class="letter">
            <section class="card">
                <div class="pictured">
                    <Drawing folder="places" name="duel" />
                    <ol class="duel-steps">{steps.map(|step| view! { <li>{step}</li> })}</ol>
                </div>
                <DuelLink label=t!(send_link) status />
                <SendingStatus status />
                <p class="quiet">{t!(trust)}</p>
            </section>
        </Page>
    }
}
