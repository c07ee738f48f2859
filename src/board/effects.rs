//! What moves over a board. It is HTML, which a browser can animate without keeping the page busy,
//! and `style/board/` moves each cue by its class.

use battleship_core::{Facing, Placement, Square, Unit};
use leptos::prelude::*;

use super::{Gesture, Input, layout::Layout};
use crate::{
    remount::remounted,
    skin::{Extent, Skin},
};

/// One thing that is drawn on a square.
#[derive(Clone, Copy, PartialEq)]
pub struct Cue {
    pub class: &'static str,
    pub square: Square,
    /// Where it travels from.
    pub from: Square,
    /// How many beats it waits for.
    pub delay: usize,
    /// The ship that it shows, with its head on the square.
    pub ship: Option<(Unit, Facing)>,
}

/// Cues that play together, from the start, whenever they change.
pub type Layer = Memo<Vec<Cue>>;

impl Cue {
    /// The only cue that can be tapped. That gives [`Gesture::Turn`].
    pub const HANDLE: &str = "handle";

    pub fn at(square: Square, class: &'static str) -> Self {
        Self { class, square, from: square, delay: 0, ship: None }
    }

    /// The ship surfaces in its colours, breaks in two and goes under.
    pub fn sinking(unit: Unit, at: Placement) -> Self {
        Self { ship: Some((unit, at.facing)), ..Self::at(at.head, "sinking") }
    }
}

#[component]
pub fn Effects(
    layers: Vec<Layer>,
    skin: Skin,
    layout: Layout,
    input: Option<Input>,
) -> impl IntoView {
    let layer = |cues: Layer| {
        remounted(move || {
            cues.read().iter().map(|&cue| draw(cue, skin, layout)).collect::<Vec<_>>()
        })
    };
    let turn = move |_| input.into_iter().for_each(|input| input.on_gesture.run(Gesture::Turn));
    view! {
        <span class="effects" aria-hidden="true" on:click=turn>
            {layers.into_iter().map(layer).collect::<Vec<_>>()}
        </span>
    }
}

fn draw(Cue { class, square, from, delay, ship }: Cue, skin: Skin, layout: Layout) -> AnyView {
    let ((x, y), (from_x, from_y)) = (layout.place(square), layout.place(from));
    let sprite = skin.sprite(class).map(|it| {
        view! { <svg class="drawn" viewBox="-10 -10 20 20">{it.group("")}</svg> }.into_any()
    });
    view! {
        <i
            class=class
            style=("--x", x.to_string())
            style=("--y", y.to_string())
            style=("--from-x", from_x.to_string())
            style=("--from-y", from_y.to_string())
            style=("--delay", delay.to_string())
        >
            {ship.map(|(unit, facing)| halves(unit, facing, skin, layout)).or(sprite)}
        </i>
    }
    .into_any()
}

/// The ship twice over. The styles cut each copy down to one half.
fn halves(unit: Unit, facing: Facing, skin: Skin, layout: Layout) -> AnyView {
    let extent @ Extent { left, columns, rows } = Extent::of(unit, Facing::Up);
    let half = || view! { <svg class="drawn" viewBox=extent.view_box()>{skin.unit(unit)}</svg> };
    view! {
        <span
            style:transform=layout.orientation(facing)
            style=("--left", left.to_string())
            style=("--beam", columns.to_string())
            style=("--length", rows.to_string())
        >
            {half()}
            {half()}
        </span>
    }
    .into_any()
}
