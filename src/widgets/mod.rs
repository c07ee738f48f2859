//! Controls and frames that several screens share.

mod button;
mod console;
mod dialog;
mod fields;
mod frames;
mod icon;
mod share;

pub use button::Button;
pub use console::{CommandField, Console, Status};
pub use dialog::{Confirm, Dialog};
pub use fields::{Choice, Choices, ModeChoices, NameField, SettingSwitch, TextForm};
pub use frames::{Bar, Page, Sea, Stage, wear_skin};
pub use icon::Icon;
pub use share::{SelectableText, ShareButton};

use leptos::prelude::*;

/// A part of the page that is redrawn when the signals that it reads change.
///
/// Leptos accepts the closure itself, but then compiles its machinery afresh for each one.
pub fn live<V: IntoAny>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    erased(Box::new(move || draw().into_any()))
}

fn erased(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    (move || draw()).into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}
