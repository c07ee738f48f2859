//! The drawings in `art/`, which the build puts in the page.

use battleship_core::Side;
use battleship_engine::Level;
use battleship_profile::{
    avatar::Avatar,
    game::{session::shown::GameInfo, standings::Mood},
    progress::stars::MOST_STARS,
};
use leptos::prelude::*;

use crate::{state::App, text::t};

/// The file `art/FOLDER/NAME.svg`. The folder is also its class.
pub fn drawing(folder: &'static str, name: &str) -> AnyView {
    view! { <svg class=folder aria-hidden="true"><use href=format!("#{folder}-{name}") /></svg> }
        .into_any()
}

#[derive(Clone, Copy)]
pub enum Face {
    Computer(Level),
    Person(Avatar),
}

impl From<Level> for Face {
    fn from(level: Level) -> Self {
        Self::Computer(level)
    }
}

impl From<Avatar> for Face {
    fn from(avatar: Avatar) -> Self {
        avatar.host().map_or(Self::Person(avatar), |sea| Self::Computer(sea.host()))
    }
}

impl Face {
    /// The face of that side of a game. The player's own follows their settings.
    pub fn of(info: &GameInfo, side: Side) -> Self {
        match (side, info.against.level()) {
            (Side::Two, Some(level)) => level.into(),
            (Side::One, _) if !info.is_shared() => App::current().settings_now().avatar.into(),
            _ => info.avatars[side].into(),
        }
    }
}

pub fn face(whose: impl Into<Face>, mood: impl Into<Signal<Mood>>) -> AnyView {
    let mood = mood.into();
    let class = move || match mood.get() {
        Mood::Calm => "face is-calm",
        Mood::Glad => "face is-glad",
        Mood::Hurt => "face is-hurt",
        Mood::Beaten => "face is-beaten",
    };
    let name = match whose.into() {
        Face::Computer(level) => level.to_string(),
        Face::Person(avatar) => avatar.id().to_owned(),
    };
    view! { <span class=class>{drawing("faces", &name)}</span> }.into_any()
}

pub fn stars(count: u8) -> AnyView {
    let star = |place| view! { <i class=if place < count { "lit" } else { "" } /> }.into_any();
    view! {
        <span class="stars" role="img" aria-label=t!(stars, count, all = MOST_STARS)>
            {(0..MOST_STARS).map(star).collect::<Vec<_>>()}
        </span>
    }
    .into_any()
}

/// A shower of flags, unless the player skips animations.
pub fn confetti() -> Option<AnyView> {
    const FLAGS: usize = 30;
    let flags = (0..FLAGS).map(|index| view! { <i style=("--n", index.to_string()) /> });
    let shower = || view! { <div class="confetti" aria-hidden="true">{flags.collect_view()}</div> };
    (!App::current().settings_now().skips_animations).then(|| shower().into_any())
}
