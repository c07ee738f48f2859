//! The shell: picks the screen, and connects the browser's events to the state.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;

use crate::{
    board::{Narrow, focus_board},
    model::settings::Language,
    platform::{audio, clock, page, taps, updates},
    screens::{self, Draw, Notices},
    state::App,
    text,
    widgets::live,
};

/// Where 26 squares of 24 px do not fit across. `style/stage.css` turns its layout at the same size.
const NARROW: &str = "(max-width: 659px) and (orientation: portrait)";

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::start();
    listen_to_browser(app);

    let language = Memo::new(move |_| {
        app.settings.read().language.unwrap_or_else(|| Language::preferred(&page::languages()))
    });
    let draw = StoredValue::<Draw>::new(screens::draw_early);
    let is_loaded = RwSignal::new(false);
    spawn_local(async move {
        // From the network it cannot start too soon. From the device it would only hold Home up.
        if updates::is_installed() && app.screen.read_untracked().is_home() {
            clock::painted().await;
        }
        draw.set_value(screens::load().await);
        is_loaded.set(true);
    });
    // A change of language redraws the screen, so no text needs to be reactive.
    let showing = Memo::new(move |_| {
        let screen = app.screen.get();
        (screen.is_home() || is_loaded.get(), screen, language.get())
    });

    let is_first_screen = StoredValue::new(true);
    live(move || {
        let (_, screen, language) = showing.get();
        speak(language);
        let is_first = is_first_screen.get_value();
        is_first_screen.set_value(false);
        Effect::new(move |_| move_focus(app, is_first));
        untrack(|| vec![draw.get_value()(app, &screen), view! { <Notices /> }.into_any()])
    })
}

fn speak(language: Language) {
    text::set_language(language);
    page::set_attribute("html", "lang", text::text().language_tag);
    document().set_title(text::text().title);
}

fn move_focus(app: &App, is_first_screen: bool) {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let _ = app.prefers_typing.get_value() && page::focus("#command")
        || focus_board()
        || !is_first_screen && page::focus("h1[tabindex]");
}

fn listen_to_browser(app: &'static App) {
    let window = window();
    page::listen(&window, "hashchange", move |_| app.follow_address());
    page::listen(&window, "storage", move |_| app.reread_storage());
    // Whoever looks at the device next may be the other player.
    page::listen(&window, "blur", move |_| app.cover());
    page::listen(&window, "pagehide", move |_| app.cover());
    page::listen(&document(), "visibilitychange", move |_| {
        app.cover();
        if !document().hidden() {
            app.reread_storage();
        }
    });
    page::listen(&window, "pageshow", move |event| {
        if event.unchecked_ref::<web_sys::PageTransitionEvent>().persisted() {
            app.cover();
            app.reread_storage();
        }
    });

    taps::stop_strays();
    for gesture in ["click", "keydown"] {
        page::listen(&window, gesture, move |_| {
            audio::on_gesture(app.settings.read_untracked().sound)
        });
    }

    let narrow = RwSignal::new(page::matches_media(NARROW));
    provide_context(Narrow(narrow));
    page::listen(&window, "resize", move |_| {
        if narrow.get_untracked() != page::matches_media(NARROW) {
            narrow.update(|narrow| *narrow = !*narrow);
        }
    });
}
