//! What screens are laid out in.

use battleship_core::{Setup, Side};
use leptos::prelude::*;

use super::{Button, Console, Icon, chosen_game};
use crate::{
    board::is_wide,
    redraw::{dynamic_text, paragraph},
    route::Route,
    skin::Skin,
    state::App,
    text::t,
};

/// A page of reading or settings, which scrolls.
#[component]
pub fn Page(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> AnyView {
    Skin::of(chosen_game(&App::current().settings_now()).setup()).apply();
    view! {
        <main class=format!("page {class}")>
            <header>{home_button()} <h1 tabindex="-1">{title}</h1></header>
            {children()}
        </main>
    }
    .into_any()
}

/// A page that only says why there is nothing else to show.
pub fn message(title: &'static str, body: impl Into<String>) -> AnyView {
    let body = paragraph("message", body);
    view! { <Page title><div role="alert">{body}</div></Page> }.into_any()
}

/// A screen built round a board, which fills the window. `class` is `pair` with two boards and
/// `single` with one, and may go on to name the screen.
#[component]
pub fn BoardScreen(
    setup: Setup,
    class: &'static str,
    #[prop(optional)] console: Option<Console>,
    /// Whose colour it wears, where two players share the device.
    #[prop(optional_no_strip)]
    player: Option<Side>,
    /// In a live game, whose turn it is: `ours` or `theirs`.
    #[prop(optional, into)]
    turn: Option<Callback<(), Option<&'static str>>>,
    children: Children,
) -> AnyView {
    Skin::of(setup).apply();
    let shape = if is_wide(setup.grid()) { "wide" } else { "square" };
    view! {
        <main
            class=format!("stage {shape} {class}")
            data-player=player.map(player_colour)
            data-turn=move || turn?.run(())
            tabindex="-1"
            on:keydown:capture=move |event| console.into_iter().for_each(|console| console.press(&event))
        >
            {children()}
            {console.map(Console::key_list)}
        </main>
    }
    .into_any()
}

/// What `data-player` says.
pub fn player_colour(side: Side) -> &'static str {
    if side == Side::One { "one" } else { "two" }
}

/// The top of a [`BoardScreen`]: Home, a heading, the live region, and the sound switch.
#[component]
pub fn Bar(
    #[prop(into)] title: String,
    /// Whether the heading takes the first of the bar's two lines.
    #[prop(optional)]
    shows_title: bool,
    /// Each is announced by itself when it changes.
    #[prop(into)]
    lines: Callback<(), Vec<String>>,
    /// A class that says which line matters more.
    #[prop(optional, into)]
    emphasis: Option<Callback<(), &'static str>>,
) -> AnyView {
    let app = App::current();
    let sound = Memo::new(move |_| app.settings.read().sound);
    let lines = Memo::new(move |_| lines.run(()));
    let size =
        move || match (lines.read().first().map(|line| width(line)), width(&lines.read().concat()))
        {
            (_, 67..) => "longer",
            (Some(24..), _) | (_, 54..) => "long",
            _ => "",
        };
    let line = move |index: usize| {
        dynamic_text(move || lines.read().get(index).cloned().unwrap_or_default())
    };
    view! {
        <header class="bar">
            {home_button()}
            <div class=move || emphasis.map(|emphasis| emphasis.run(()))>
                <h1 tabindex="-1" class=if shows_title { "" } else { "unseen" } aria-describedby="status">
                    {title}
                </h1>
                <p id="status" role="status" aria-atomic="false" class=size>{line(0)} {line(1)}</p>
            </div>
            <Button
                label=t!(sound)
                class="bare"
                icon=Icon::Sound
                pressed=move || sound.get()
                on_press=move || app.change_settings(|it| it.sound = !it.sound)
            />
        </header>
    }
    .into_any()
}

/// A board's place on a screen. `class` is `first` or `second`.
#[component]
pub fn Sea(
    class: &'static str,
    /// It shakes each time that this rises.
    #[prop(optional)]
    hits_taken: Option<Memo<usize>>,
    children: Children,
) -> AnyView {
    // An animation starts again only when its name changes.
    let shake = move || {
        hits_taken
            .map(|it| it.get())
            .filter(|&count| count > 0)
            .map(|count| ["even", "odd"][count % 2])
    };
    view! { <div class=class data-shake=shake>{children()}</div> }.into_any()
}

/// Roughly, in Latin letters. The bar's height is fixed, so a long message takes smaller print.
fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum()
}

fn home_button() -> AnyView {
    let app = App::current();
    view! { <Button label=t!(home) class="bare" icon=Icon::Home on_press=move || app.go(Route::Home) /> }
        .into_any()
}
