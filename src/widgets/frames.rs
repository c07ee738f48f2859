//! What screens are laid out in. `style/layouts/` places their parts.

use battleship_core::{Grid, Setup, Side, Square};
use battleship_engine::Level;
use battleship_profile::{game::session::shown::GameInfo, route::Route};
use battleship_voyage::Sea;
use leptos::prelude::*;

use super::{Button, Console, Herald, Icon, KeyList};
use crate::{
    app::use_app,
    board::{focus_board, is_wide},
    platform::page,
    remount::{RemountedText, Sentence},
    text::t,
};

/// A sky and a shore, by its name in `style/places.css`.
#[derive(Clone, Copy)]
pub struct Place(&'static str);

impl Place {
    pub const LIGHTHOUSE: Self = Self("lighthouse");
}

impl From<Sea> for Place {
    fn from(sea: Sea) -> Self {
        Self(sea.id())
    }
}

/// Gives the window the sky and the shore of that place.
pub fn set_place(place: impl Into<Place>) {
    page::set_attribute("html", "data-place", place.into().0);
}

/// The sea whose host plays at that level.
pub fn home_of(level: Level) -> Sea {
    Sea::ALL.into_iter().find(|sea| sea.host() == level).unwrap_or(Sea::Harbour)
}

/// Where a game is fought: its host's sea, or the harbour between friends.
pub fn place_of(info: &GameInfo) -> Sea {
    info.against.level().map_or(Sea::Harbour, home_of)
}

/// A page of reading or choices, which scrolls.
#[component]
pub fn Page(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into, default = Sea::Harbour.into())] place: Place,
    children: Children,
) -> impl IntoView {
    set_place(place);
    view! {
        <main class=format!("page {class}")>
            <header class="scenery"><HomeButton /> <h1 tabindex="-1">{title}</h1></header>
            <div class="content">{children()}</div>
        </main>
    }
}

/// A page that only says why there is nothing else to show.
#[component]
pub fn MessagePage(title: &'static str, #[prop(into)] text: String) -> impl IntoView {
    view! { <Page title><Herald who=Level::Easy><p role="alert"><Sentence text /></p></Herald></Page> }
}

/// A screen built round a board, which fills the window. Its children are a [`Bar`], one or two
/// [`Waters`], a `.deck` and `.tools`.
#[component]
pub fn BoardScreen(
    setup: Setup,
    /// `pair` with two boards and `single` with one. It may go on to name the screen.
    #[prop(into)]
    class: Signal<&'static str>,
    #[prop(into, default = Sea::Harbour.into())] place: Place,
    #[prop(optional)] console: Option<Console>,
    /// The first and the last corner of the part of the grid that is drawn.
    #[prop(optional)]
    corners: Option<[Square; 2]>,
    /// Whose colour it wears, where two players share the device.
    #[prop(optional_no_strip)]
    player: Option<Side>,
    children: Children,
) -> impl IntoView {
    set_place(place);
    let shape = if is_wide(setup.grid()) { "wide" } else { "square" };
    let (across, down) = corners
        .map_or((setup.grid().width(), setup.grid().height()), |[first, last]| {
            (last.column() + 1 - first.column(), last.row() + 1 - first.row())
        });
    // The focus returns to the board when the control that had it goes.
    let keep_focus = || request_animation_frame(|| _ = page::is_focus_lost() && focus_board());
    let on_key = move |event| {
        console.into_iter().for_each(|console| console.press(&event));
        keep_focus();
    };
    view! {
        <div class="stage">
            <main
                class=move || format!("layout {shape} {}", class.get())
                style=("--across", across.to_string())
                style=("--down", down.to_string())
                data-player=player.map(player_colour)
                tabindex="-1"
                on:keydown:capture=on_key
                on:click:capture=move |_| keep_focus()
            >
                <div class="scenery" />
                {children()}
                {console.map(|console| view! { <KeyList console /> })}
            </main>
        </div>
    }
}

/// What `data-player` says.
pub fn player_colour(side: Side) -> &'static str {
    if side == Side::One { "one" } else { "two" }
}

/// The top of a [`BoardScreen`]: Home, a heading, the live region, and one more control. That is
/// the sound switch, unless its children are another.
#[component]
pub fn Bar(
    #[prop(into)] title: String,
    /// Whether the heading takes the first of the bar's two lines.
    #[prop(optional)]
    shows_title: bool,
    /// Each of the two is announced by itself when it changes.
    #[prop(into)]
    lines: Signal<Vec<String>>,
    /// Whether the second line is the one that matters.
    #[prop(optional, into)]
    is_alarmed: Option<Signal<bool>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let lines = Memo::new(move |_| lines.get());
    let line = move |nth: usize| lines.read().get(nth).cloned().unwrap_or_default();
    let is_long = move || width(&line(0)) > 24 || width(&line(1)) > 36;
    view! {
        <header class="bar">
            <HomeButton />
            <div>
                <h1 tabindex="-1" class:unseen=!shows_title aria-describedby="status">{title}</h1>
                <p id="status" role="status" aria-atomic="false" class:long=is_long class:alarmed=move || is_alarmed.get() == Some(true)>
                    <RemountedText text=move || line(0) />
                    <RemountedText text=move || line(1) />
                </p>
            </div>
            {children.map_or_else(|| view! { <SoundButton /> }.into_any(), |children| children())}
        </header>
    }
}

/// A board's place on a screen. Its children are a `Board`, perhaps after a `.tab`.
#[component]
pub fn Waters(
    /// `first` for the board that is played on, or `second`.
    class: &'static str,
    /// It shakes each time that this rises.
    #[prop(optional)]
    hits_taken: Option<Signal<usize>>,
    children: Children,
) -> impl IntoView {
    // An animation starts again only when its name changes.
    let shake = move || hits_taken.get().filter(|&it| it > 0).map(|it| ["even", "odd"][it % 2]);
    view! { <div class=format!("waters {class}")><div data-shake=shake>{children()}</div></div> }
}

/// A board's place on a page that scrolls. It is as wide as it may be, and as high as it needs.
#[component]
pub fn BoardBox(grid: Grid, children: Children) -> impl IntoView {
    view! {
        <div class="board-box" style=("--across", grid.width().to_string()) style=("--down", grid.height().to_string())>
            {children()}
        </div>
    }
}

#[component]
fn HomeButton() -> impl IntoView {
    let app = use_app();
    view! { <Button label=t!(home) class="round" icon=Icon::Home on_press=move || app.go(Route::Home) /> }
}

#[component]
fn SoundButton() -> impl IntoView {
    let app = use_app();
    view! {
        <Button
            label=t!(sound)
            class="round"
            icon=Icon::Sound
            pressed=move || app.settings.read().sound
            on_press=move || app.change_settings(|it| it.sound = !it.sound)
        />
    }
}

/// Roughly, in Latin letters. A long message takes smaller print, so that the board stays put.
fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum()
}
