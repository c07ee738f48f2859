//! Home, the front door: whatever is under way, a new battle, and the ways to everything else.

mod install;
mod opponents;
mod places;
mod resume;
mod still;

use battleship_profile::route::Route;
use leptos::prelude::*;

pub use still::take_over_from_still_home;

use crate::{
    app::use_app,
    remount::remounted,
    text::{self, t},
    widgets::{
        Drawing, GamePicker, Icon, LinkButton, OpenGames, PlayButton, UpdateOffer, chosen_game,
    },
};
use install::{ImportOffer, InstallOffer};
use opponents::{ChosenOpponent, OpponentPicker};
use places::Places;
use resume::{Resume, Unfinished};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    let unfinished = Memo::new(move |_| Unfinished::first(app));
    view! {
        <main class="page home">
            <header class="scenery">
                <h1 tabindex="-1"><Drawing folder="brand" name="logo" /><span class="unseen">{t!(title)}</span></h1>
                <div class="flagship bobs"><Drawing folder="brand" name="hero" /></div>
                <ChosenOpponent />
                <UpdateOffer />
            </header>
            <div class="content">
                <div>
                    <ImportOffer />
                    <Resume unfinished />
                    <NewBattle unfinished />
                </div>
                <div>
                    <InstallOffer />
                    <Places />
                    <OpenGames remote=false />
                    <nav class="card snug links" aria-label=t!(more)>
                        <LinkButton to=Route::Record label=t!(record) class="plain small" icon=Icon::Record />
                        <LinkButton to=Route::Rules label=t!(rules) class="plain small" icon=Icon::Rules />
                        <LinkButton to=Route::Settings label=t!(settings) class="plain small" icon=Icon::Settings />
                    </nav>
                </div>
            </div>
        </main>
    }
}

/// The game, the opponent and Play, which is the main button unless something is `unfinished`.
#[component]
fn NewBattle(unfinished: Memo<Option<Unfinished>>) -> impl IntoView {
    let app = use_app();
    let game = Memo::new(move |_| chosen_game(&app.settings.read()));
    let class =
        Memo::new(move |_| if unfinished.read().is_some() { "large" } else { "primary large" });
    // Continue may lead elsewhere, and the battle that Play would replace must stay within reach.
    let battle = move || {
        let is_first = unfinished.read().as_ref().is_some_and(|it| it.route() == Route::Play);
        let label = text::overview(&app.game_in_progress().filter(|_| !is_first)?);
        Some(view! { <LinkButton to=Route::Play label class="small" icon=Icon::Next /> })
    };
    view! {
        <div class="card new-battle">
            <GamePicker game page=Route::Home />
            <OpponentPicker game />
            {remounted(move || view! { <PlayButton class=class.get() start=move || app.start_against_chosen(game.get()) /> })}
            {remounted(battle)}
        </div>
    }
}
