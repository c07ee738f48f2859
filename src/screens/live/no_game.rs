use battleship_core::Rules;
use leptos::prelude::*;

use crate::{
    app::use_app,
    text::t,
    widgets::{Button, Herald, Page, PlayerFields},
};

/// Says why there is no game here, and offers to start one under the same rules.
#[component]
pub fn NoGame(
    rules: Rules,
    #[prop(into)] why: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let app = use_app();
    view! {
        <Page title=t!(live) class="letter">
            <Herald who=app.settings.read().avatar><p role="alert">{why}</p></Herald>
            <section class="card">
                {children.map(|children| children())}
                <PlayerFields />
                <Button label=t!(start_own_game) class="primary large" on_press=move || app.host_live(rules) />
            </section>
        </Page>
    }
}
