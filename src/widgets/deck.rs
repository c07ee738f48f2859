//! What stands in the scenery behind a board.

use battleship_core::{Grid, Square};
use battleship_profile::game::standings::Mood;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{AFTER_FIRING_MS, Captain, Character, Confetti, guard_buttons_for};
use crate::{platform::page, remount::RemountedText};

const GLANCE_MS: u32 = 120;

/// The other side, in their boat.
#[component]
pub fn Host(
    #[prop(into)] who: Character,
    #[prop(into, default = Mood::Calm.into())] mood: Signal<Mood>,
    /// The square that their eyes follow.
    #[prop(optional)]
    watching: Option<(Grid, RwSignal<Square>)>,
) -> impl IntoView {
    let gaze = RwSignal::new(None);
    if let Some((grid, square)) = watching {
        Effect::new(move |_| {
            // In thousandths, since the build leaves out the code that prints fractions.
            let along =
                2000 * i32::from(square.get().column()) / i32::from(grid.width() - 1) - 1000;
            // The first frames after a tap belong to its shot.
            Timeout::new(GLANCE_MS, move || _ = gaze.try_set(Some(along.to_string())))
        });
    }
    view! { <div class="host" style=("--gaze", move || gaze.get())><Captain who mood /></div> }
}

/// A speech bubble. It is not drawn while there is nothing to say.
#[component]
pub fn Speech(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="speech" hidden=move || text.read().is_empty()><RemountedText text /></p> }
}

/// How a try ended, in one large word.
#[component]
pub fn Verdict(
    #[prop(into)] title: String,
    is_won: bool,
    /// Whether it has just happened. It then takes the focus, so that a screen reader reads on from
    /// here, and keeps a finger that is still firing off the buttons.
    is_news: bool,
) -> impl IntoView {
    if is_news {
        guard_buttons_for(AFTER_FIRING_MS);
        Effect::new(|_| page::focus("h2.verdict"));
    }
    view! {
        <h2 class="verdict" class:won=is_won tabindex="-1">{title}</h2>
        {(is_won && is_news).then(|| view! { <Confetti /> })}
    }
}

/// Someone afloat on a page, whose children are what they say.
#[component]
pub fn Herald(
    #[prop(into)] who: Character,
    #[prop(default = Mood::Calm)] mood: Mood,
    children: Children,
) -> impl IntoView {
    view! { <div class="herald"><Host who mood /><div class="speech">{children()}</div></div> }
}
