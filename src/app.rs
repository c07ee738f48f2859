//! The shell: picks the screen, and connects the browser's events to the state.

use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{
    board::focus_board,
    platform::{
        audio, clock,
        language::{self, Sentences},
        page, still_home, storage, taps,
    },
    redraw::{Root, effect, dynamic},
    screens::{Draw, Notices, Part, keep_picture_of_home, loading},
    state::{App, Screen},
    text::{self, t},
};

/// The tag of the language that is loaded and in use.
type Language = RwSignal<String>;
type Parts = RwSignal<Vec<(Part, Draw)>>;

/// The page's still picture of Home stays until there is a language to draw in.
pub async fn start(root: HtmlElement) {
    let first = wanted_language(App::prepare().await);
    use_sentences(&first, Sentences::load(first.clone()).await);
    let mut parts = vec![(Part::Home, Part::HOME)];
    if still_home::is_pressed() {
        parts.push((Part::Game, Part::Game.load().await));
    }
    still_home::hand_over(move || {
        root.set_text_content(None);
        let draw = move || {
            let app = App::start();
            listen_to_browser(app);
            let language = follow_language(app, first);
            keep_picture_of_home(app, language);
            shell(app, language, follow_parts(app, parts))
        };
        mount_to(root, Box::new(draw) as Root).forget();
    });
}

fn shell(app: &'static App, language: Language, parts: Parts) -> AnyView {
    let draw_for = move |screen: &Screen| {
        parts.read().iter().find(|(part, _)| *part == Part::of(screen)).map(|&(_, draw)| draw)
    };
    // A change of language redraws the screen, so no text needs to be reactive.
    let showing = Memo::new(move |_| {
        (
            language.get(),
            Some(app.screen.get()).filter(|it| draw_for(it).is_some() && !app.is_behind()),
        )
    });
    let is_first_screen = StoredValue::new(true);
    dynamic(move || {
        let (_, screen) = showing.get();
        // Arrow keys that chose a language carry on in the screen that is drawn in it.
        let was_choosing = page::find("input[type=radio]:focus").is_some();
        let Some(view) =
            untrack(|| screen.and_then(|screen| Some(draw_for(&screen)?(app, &screen))))
        else {
            return loading();
        };
        let is_first = is_first_screen.get_value();
        is_first_screen.set_value(false);
        effect(move |_| {
            (was_choosing && page::focus("input:checked")) || move_focus(app, is_first)
        });
        vec![view, untrack(Notices)].into_any()
    })
}

fn wanted_language(chosen: Option<String>) -> String {
    chosen
        .filter(|tag| language::all().iter().any(|it| it.tag() == *tag))
        .unwrap_or_else(language::preferred)
}

fn use_sentences(tag: &str, sentences: Sentences) {
    text::use_sentences(sentences);
    page::set_attribute("html", "lang", tag);
    document().set_title(t!(title));
}

fn follow_language(app: &'static App, first: String) -> Language {
    let language = RwSignal::new(first);
    let wanted = Memo::new(move |_| wanted_language(app.settings.read().language.clone()));
    effect(move |_| {
        let tag = wanted.get();
        spawn_local(async move {
            let sentences = Sentences::load(tag.clone()).await;
            if tag == wanted.get_untracked() && tag != language.get_untracked() {
                use_sentences(&tag, sentences);
                language.set(tag);
            }
        });
    });
    language
}

/// Fetches the part that the screen needs, and then the one that the player will want next.
fn follow_parts(app: &'static App, loaded: Vec<(Part, Draw)>) -> Parts {
    let parts: Parts = RwSignal::new(loaded);
    let load = move |part: Part| async move {
        let draw = part.load().await;
        if parts.read_untracked().iter().all(|(loaded, _)| *loaded != part) {
            parts.write().push((part, draw));
        }
    };
    effect(move |_| {
        let part = Part::of(&app.screen.read());
        spawn_local(async move {
            load(part).await;
            if let Some(next) = part.next() {
                clock::painted().await;
                load(next).await;
            }
        });
    });
    // A friend's shot is answered whatever screen is open.
    let plays_live = Memo::new(move |_| app.plays_live());
    effect(move |_| plays_live.get().then(|| spawn_local(load(Part::Live))));
    parts
}

fn move_focus(app: &App, is_first_screen: bool) -> bool {
    if !is_first_screen {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    app.prefers_typing.get_value() && page::focus("#command")
        || focus_board()
        || !is_first_screen && page::focus("h1[tabindex]")
}

fn listen_to_browser(app: &'static App) {
    let window = window();
    page::listen(&window, "hashchange", move |_| app.follow_address());
    page::listen(&window, "storage", move |_| app.reread_storage());
    // Whoever looks at the device next may be the other player.
    page::listen(&window, "blur", move |_| app.forget_viewer());
    page::listen(&window, "pagehide", move |_| {
        app.forget_viewer();
        storage::flush();
    });
    page::listen(&document(), "visibilitychange", move |_| {
        app.forget_viewer();
        if document().hidden() { storage::flush() } else { app.reread_storage() }
    });
    page::listen(&window, "pageshow", move |event| {
        if event.unchecked_ref::<web_sys::PageTransitionEvent>().persisted() {
            app.forget_viewer();
            app.reread_storage();
        }
    });

    taps::stop_strays();
    for gesture in ["click", "keydown"] {
        page::listen(&window, gesture, move |_| {
            audio::on_gesture(app.settings.read_untracked().sound);
        });
    }
}
