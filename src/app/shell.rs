//! The shell: picks the screen, and connects the browser's events to the state.

use battleship_profile::store::notice::Notice;
use gloo_timers::callback::Timeout;
use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{App, use_app};
use crate::{
    board::focus_board,
    platform::{
        audio,
        language::{self, Sentences},
        page, still_home, sway, taps, worker,
    },
    remount::remounted,
    screens::{self, Downloads},
    skin,
    text::{self, t},
    widgets::Notices,
};

/// A language that takes longer than this to arrive is said to be missing.
const LANGUAGE_PATIENCE_MS: u32 = 2000;

/// The page's still picture of Home stays until there is a language to draw in.
pub async fn start(root: HtmlElement) {
    let tag = String::from(language::first().await);
    use_sentences(&tag, Sentences::load(tag.clone()).await);
    let done = still_home::hand_over().await;
    root.set_text_content(None);
    let focused = done.focused();
    mount_to(root, move || {
        let app = App::start();
        listen_to_browser(app);
        Effect::new(move || skin::paint_fleet(&app.settings.read().livery));
        screens::take_over_from_still_home(app, &done);
        view! { <Shell language=follow_language(app, tag) focused /> }
    })
    .forget();
}

#[component]
fn Shell(
    language: RwSignal<String>,
    /// Selects what had the focus before the first screen was drawn.
    focused: Option<String>,
) -> impl IntoView {
    let app = use_app();
    let (downloads, is_first_screen) = (Downloads::new(app), StoredValue::new(true));
    let focused = StoredValue::new(focused);
    remounted(move || {
        // A change of language redraws the screen, so no text needs to be reactive.
        language.track();
        // Arrow keys that chose a language carry on in the screen that is drawn in it.
        let was_choosing =
            page::find("input[type=radio]:focus").map(|_| "input:checked".to_owned());
        let Some(screen) = screens::draw(downloads, app.screen.get()) else {
            // `boot/waiting.js` knows by this that the player is waiting.
            return view! { <main class="page" aria-busy="true"><progress aria-label=t!(loading) /></main> }.into_any();
        };
        let (is_first, focused) = (is_first_screen.get_value(), focused.write_value().take());
        is_first_screen.set_value(false);
        let kept_focus = focused.or(was_choosing);
        Effect::new(move |_| {
            kept_focus.as_deref().is_some_and(page::focus) || move_focus(app, is_first)
        });
        view! { {screen} <Notices /> }.into_any()
    })
}

fn use_sentences(tag: &str, sentences: Sentences) {
    text::use_sentences(sentences);
    page::set_attribute("html", "lang", tag);
    page::set_title(t!(title));
}

/// The tag of the language in use. It follows the settings as soon as the file has arrived.
fn follow_language(app: &'static App, first: String) -> RwSignal<String> {
    let in_use = RwSignal::new(first);
    let wanted = Memo::new(move |_| {
        let chosen = app.settings.read().language.clone();
        let is_known = |tag: &String| language::all().iter().any(|it| it.tag() == *tag);
        chosen.filter(is_known).unwrap_or_else(language::preferred)
    });
    Effect::new(move |_| {
        app.dismiss(Notice::LanguageMissing);
        let tag = Some(wanted.get()).filter(|tag| *tag != *in_use.read())?;
        spawn_local(async move {
            let sentences = Sentences::load(tag.clone()).await;
            if tag == wanted.get_untracked() && tag != in_use.get_untracked() {
                use_sentences(&tag, sentences);
                in_use.set(tag);
            }
        });
        Some(Timeout::new(LANGUAGE_PATIENCE_MS, || app.notices.tell(Notice::LanguageMissing)))
    });
    in_use
}

fn move_focus(app: &App, is_first_screen: bool) -> bool {
    if !is_first_screen {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    app.prefers_typing.get_value() && page::focus("#command")
        // A board far down a page would scroll its top away.
        || page::find(".stage").is_some() && focus_board()
        // A screen may have put the focus somewhere itself.
        || !is_first_screen && page::is_focus_lost() && page::focus("h1[tabindex]")
}

fn listen_to_browser(app: &'static App) {
    let window = window();
    page::listen(&window, "hashchange", move |_| app.follow_address());
    page::listen(&window, "storage", move |_| app.reread_storage());
    page::listen(&window, "online", |_| worker::retry());
    // Whoever looks at the device next may be the other player.
    page::listen(&window, "blur", move |_| app.forget_viewer());
    page::listen(&window, "pagehide", move |_| {
        app.forget_viewer();
        app.store.flush();
    });
    page::listen(&document(), "visibilitychange", move |_| {
        app.forget_viewer();
        app.is_shown.set(!page::is_hidden());
        if !page::is_hidden() {
            return app.reread_storage();
        }
        // This is the last that a phone is sure to say before it ends a page.
        app.store.flush();
    });
    page::listen(&window, "pageshow", move |event| {
        if event.unchecked_ref::<web_sys::PageTransitionEvent>().persisted() {
            app.forget_viewer();
            app.reread_storage();
        }
    });

    taps::stop_strays();
    sway::follow_attention();
    for gesture in ["click", "keydown"] {
        page::listen(&window, gesture, move |_| {
            audio::on_gesture(app.settings.read_untracked().sound);
        });
    }
}
