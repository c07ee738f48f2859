//! The document around the app: its address, focus, language and events.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Names the files that belong with this page.
pub fn build_id() -> String {
    find("meta[name=build]").and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The site's address with that fragment, and without any query that a chat app added.
pub fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split(['?', '#']).next().unwrap_or_default())
}

/// Changes the address without a `hashchange`, which is left to mean that the browser did it.
pub fn push_fragment(fragment: &str) {
    if fragment != self::fragment()
        && let Ok(history) = window().history()
    {
        history.push_state_with_url(&JsValue::NULL, "", Some(fragment)).ok();
    }
}

pub fn replace_fragment(fragment: &str) {
    if fragment != self::fragment()
        && let Ok(history) = window().history()
    {
        history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)).ok();
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn go_back() {
    window().history().and_then(|history| history.back()).ok();
}

pub fn reload() {
    window().location().reload().ok();
}

/// Sets an attribute of the first element that matches.
pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector) {
        element.set_attribute(name, value).ok();
    }
}

/// Focuses the first element that matches, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// Scrolls as little as brings the first match into view.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Focuses the first match, and scrolls it to the middle of the window.
pub fn centre_on(selector: &str) -> Option<()> {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    focus(selector);
    find(selector).map(|element| element.scroll_into_view_with_scroll_into_view_options(&options))
}

/// Whether this is an app on the Home Screen of an iPhone or iPad, with storage of its own.
/// Whether no element has the focus, as when the one that had it is removed or hidden.
pub fn is_focus_lost() -> bool {
    find("main:focus, main :focus:not([hidden] *)").is_none()
}

pub fn is_home_screen_app() -> bool {
    super::has(&window().navigator(), "standalone")
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn has_open_dialog() -> bool {
    find("dialog[open]").is_some()
}

pub fn is_online() -> bool {
    window().navigator().on_line()
}

pub fn is_touched() -> bool {
    matches_media("(pointer: coarse)")
}

pub fn prefers_stillness() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Listens for the life of the page.
pub fn listen(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    add_listener(target, event, Box::new(handler), false);
}

/// Like [`listen`], but hears the event before anything inside the target does.
pub fn intercept(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    add_listener(target, event, Box::new(handler), true);
}

fn add_listener(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>, captures: bool) {
    let handler = Closure::wrap(handler).into_js_value();
    target.add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), captures).ok();
}

/// Logs a panic. The abort that follows reaches `boot.js`, which offers Reload.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
