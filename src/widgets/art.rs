//! The drawings in `art/`, which the build puts in the page.

use battleship_core::Side;
use battleship_engine::Level;
use battleship_profile::{
    avatar::Avatar,
    game::{session::shown::GameInfo, standings::Mood},
    progress::stars::MOST_STARS,
};
use leptos::prelude::*;

use crate::{app::use_app, text::t};

/// The file `art/FOLDER/NAME.svg`. The folder is also its class.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn Drawing(folder: &'static str, #[prop(into)] name: String) -> impl IntoView {
    view! { <svg class=folder aria-hidden="true"><use href=format!("#{folder}-{name}") /></svg> }
}

/// The same, from a folder that is fetched when it is wanted and is not in the page.
#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn FetchedDrawing(folder: &'static str, #[prop(into)] name: String) -> impl IntoView {
    view! { <img class=folder src=format!("{folder}-{name}.svg") alt="" /> }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Character {
    Host(Level),
    Person(Avatar),
}

impl From<Level> for Character {
    fn from(level: Level) -> Self {
        Self::Host(level)
    }
}

impl From<Avatar> for Character {
    fn from(avatar: Avatar) -> Self {
        avatar.host().map_or(Self::Person(avatar), |sea| Self::Host(sea.host()))
    }
}

impl Character {
    /// Who plays that side of a game. The player has the avatar that is now their `own`.
    pub fn of(info: &GameInfo, side: Side, own: Avatar) -> Self {
        match (side, info.against.level()) {
            (Side::Two, Some(level)) => level.into(),
            (Side::One, _) if !info.is_shared() => own.into(),
            _ => info.avatars[side].into(),
        }
    }
}

#[component]
pub fn Face(
    #[prop(into)] who: Character,
    #[prop(into, default = Mood::Calm.into())] mood: Signal<Mood>,
) -> impl IntoView {
    let class = move || match mood.get() {
        Mood::Calm => "face is-calm",
        Mood::Glad => "face is-glad",
        Mood::Hurt => "face is-hurt",
        Mood::Beaten => "face is-beaten",
    };
    let name = match who {
        Character::Host(level) => level.to_string(),
        Character::Person(avatar) => avatar.id().to_owned(),
    };
    view! { <span class=class><Drawing folder="faces" name /></span> }
}

/// Someone in their boat.
#[component]
pub fn Captain(
    #[prop(into)] who: Character,
    #[prop(into, default = Mood::Calm.into())] mood: Signal<Mood>,
) -> impl IntoView {
    let boat = match who {
        Character::Host(level) => level.to_string(),
        Character::Person(_) => "player".to_owned(),
    };
    view! { <span class="captain"><Face who mood /><Drawing folder="boats" name=boat /></span> }
}

#[component]
pub fn StarRow(count: u8) -> impl IntoView {
    view! {
        <span class="stars" role="img" aria-label=t!(stars, count, all = MOST_STARS)>
            {(0..MOST_STARS).map(|nth| view! { <i class:lit={nth < count} /> }).collect_view()}
        </span>
    }
}

/// A shower of flags, unless the player skips animations.
#[component]
pub fn Confetti() -> impl IntoView {
    const FLAGS: usize = 30;
    let flags = (0..FLAGS).map(|nth| view! { <i style=("--n", nth.to_string()) /> });
    (!use_app().settings.read().skips_animations)
        .then(|| view! { <div class="confetti" aria-hidden="true">{flags.collect_view()}</div> })
}
