//! The older dialect, for the screens that are still written in it.

use battleship_profile::{game::standings::Mood, route::Route};
use leptos::prelude::*;

use super::*;

pub fn drawing(folder: &'static str, name: &str) -> AnyView {
    view! { <Drawing folder name=name.to_owned() /> }.into_any()
}

pub fn face(who: impl Into<Character>, mood: impl Into<Signal<Mood>>) -> AnyView {
    let (who, mood): (Character, Signal<Mood>) = (who.into(), mood.into());
    view! { <Face who mood /> }.into_any()
}

pub fn stars(count: u8) -> AnyView {
    view! { <StarRow count /> }.into_any()
}

pub fn confetti() -> Option<AnyView> {
    Some(view! { <Confetti /> }.into_any())
}

pub fn message(title: &'static str, body: impl Into<String>) -> AnyView {
    let text: String = body.into();
    view! { <MessagePage title text /> }.into_any()
}

pub fn link_button(
    route: &Route,
    class: &str,
    icon: Icon,
    label: &'static str,
    about: String,
) -> AnyView {
    view! {
        <a class=format!("button {class}") href=route.to_string()>
            <Glyph icon />
            <span>{label} " " <small>{about}</small></span>
        </a>
    }
    .into_any()
}

impl Icon {
    pub fn view(self) -> AnyView {
        view! { <Glyph icon=self /> }.into_any()
    }
}
