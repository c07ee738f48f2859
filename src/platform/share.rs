//! The share sheet and the clipboard. Embedded browsers may lack either, or refuse it.

use battleship_profile::route::Route;
use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomException, File, ShareData};

use super::{has, page};

/// Something to send.
#[derive(Clone, Default, PartialEq)]
pub struct Message {
    pub words: String,
    pub link: String,
}

impl Message {
    pub fn link(link: String) -> Self {
        Self { words: String::new(), link }
    }

    pub fn text(&self) -> String {
        format!("{}\n{}", self.words, self.link).trim().to_owned()
    }
}

pub fn has_sheet() -> bool {
    has(&window().navigator(), "share")
}

#[derive(PartialEq)]
pub enum Offered {
    Taken,
    /// The player closed the sheet.
    Dismissed,
    /// There is no sheet, or it would not open.
    Refused,
}

/// Opens the share sheet. The file goes along where files can.
pub async fn offer(message: &Message, file: Option<&File>) -> Offered {
    let (navigator, data) = (window().navigator(), ShareData::new());
    if !message.words.is_empty() {
        data.set_text(&message.words);
    }
    // WeChat refuses a link that comes as text.
    if !message.link.is_empty() {
        data.set_url(&message.link);
    }
    if let Some(file) = file.filter(|file| can_offer(file)) {
        data.set_files(&Array::of1(file));
    }
    let was_dismissed = |error: &DomException| error.name() == "AbortError";
    if !has_sheet() {
        return Offered::Refused;
    }
    match navigator.share_with_data(&data).await {
        Ok(_) => Offered::Taken,
        Err(error) if error.dyn_ref().is_some_and(was_dismissed) => Offered::Dismissed,
        Err(_) => Offered::Refused,
    }
}

pub fn can_offer(file: &File) -> bool {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&Array::of1(file));
    has(&navigator, "canShare") && navigator.can_share_with_data(&data)
}

/// Says whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    has(&navigator, "clipboard") && navigator.clipboard().write_text(text).await.is_ok()
}

/// The whole address of a route, for sending to someone else.
pub fn address_of(route: &Route) -> String {
    page::address(&route.to_string())
}
