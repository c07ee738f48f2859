//! What moves over a board. It is HTML, which a browser can animate without keeping the page busy,
//! and `style/effects.css` gives each skin its own version.

use battleship_core::Square;
use leptos::prelude::*;

use super::{Gesture, Input, layout::Layout};
use crate::redraw::dynamic;

/// One thing that is drawn on a square.
#[derive(Clone, Copy, PartialEq)]
pub struct Cue {
    pub class: &'static str,
    pub square: Square,
    /// Where it travels from.
    pub from: Square,
    /// How many beats it waits for.
    pub delay: usize,
}

/// Cues that play together, from the start, whenever they change.
pub type Layer = Memo<Vec<Cue>>;

impl Cue {
    /// The only cue that can be tapped. That gives [`Gesture::Turn`].
    pub const HANDLE: &str = "handle";

    pub fn at(square: Square, class: &'static str) -> Self {
        Self { class, square, from: square, delay: 0 }
    }
}

#[component]
pub fn Effects(layers: Vec<Layer>, layout: Layout, input: Option<Input>) -> AnyView {
    let layer = |cues: Layer| {
        dynamic(move || cues.read().iter().map(|&cue| draw(cue, layout)).collect::<Vec<_>>())
    };
    let turn = move |_| input.into_iter().for_each(|input| input.on_gesture.run(Gesture::Turn));
    view! {
        <span class="effects" aria-hidden="true" on:click=turn>
            {layers.into_iter().map(layer).collect::<Vec<_>>()}
        </span>
    }
    .into_any()
}

fn draw(Cue { class, square, from, delay }: Cue, layout: Layout) -> AnyView {
    let ((x, y), (from_x, from_y)) = (layout.place(square), layout.place(from));
    view! {
        <i
            class=class
            style=("--x", x.to_string())
            style=("--y", y.to_string())
            style=("--from-x", from_x.to_string())
            style=("--from-y", from_y.to_string())
            style=("--delay", delay.to_string())
        />
    }
    .into_any()
}
