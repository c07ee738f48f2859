//! WebSockets, and the relays that the page was built for.

use js_sys::{JsString, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use super::page;

const EVENTS: [&str; 3] = ["open", "message", "close"];

pub enum SocketEvent {
    Opened,
    /// One that is binary or too long comes empty.
    Frame(String),
    Closed,
}

/// Dropping it closes it, and nothing more is heard of it.
pub struct Socket {
    socket: WebSocket,
    listener: Closure<dyn Fn(Event)>,
}

/// `{host}` stands for the machine that served the page, which differs from one phone to another.
pub fn relay_addresses() -> Vec<String> {
    let list = page::find("meta[name=relays]").and_then(|meta| meta.get_attribute("content"));
    let host = window().location().hostname().unwrap_or_default();
    list.unwrap_or_default().split_whitespace().map(|it| it.replace("{host}", &host)).collect()
}

impl Socket {
    /// `None` if the browser will not even try.
    pub fn open(
        address: &str,
        most_bytes: usize,
        on_event: impl Fn(SocketEvent) + 'static,
    ) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            on_event(match &*event.type_() {
                "open" => SocketEvent::Opened,
                "message" => {
                    let text = event.unchecked_ref::<MessageEvent>().data().dyn_into::<JsString>();
                    let text = text.ok().filter(|text| text.length() as usize <= most_bytes);
                    SocketEvent::Frame(text.map(String::from).unwrap_or_default())
                }
                _ => SocketEvent::Closed,
            });
        });
        for event in EVENTS {
            socket.add_event_listener_with_callback(event, listener.as_ref().unchecked_ref()).ok();
        }
        Some(Self { socket, listener })
    }

    pub fn send(&self, frame: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            self.socket.send_with_str(frame).ok();
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        for event in EVENTS {
            let listener = self.listener.as_ref().unchecked_ref();
            self.socket.remove_event_listener_with_callback(event, listener).ok();
        }
        // A handshake that is left pending holds up the next to that address for minutes. But
        // closing it could break every socket in Safari until a reload (WebKit bug 308073).
        if self.socket.ready_state() == WebSocket::CONNECTING && is_webkit() {
            let socket = self.socket.clone();
            let close = Closure::once_into_js(move || _ = socket.close());
            self.socket.set_onopen(Some(close.unchecked_ref()));
        } else {
            self.socket.close().ok();
        }
    }
}

/// Safari, and every browser on an iPhone or iPad.
fn is_webkit() -> bool {
    let vendor = Reflect::get(&window().navigator(), &"vendor".into());
    vendor.is_ok_and(|vendor| vendor == "Apple Computer, Inc.")
}
