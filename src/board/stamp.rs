//! Draws one glyph on many squares. They share its paths, so that even a full board has few nodes.

use battleship_core::Square;
use leptos::prelude::*;

use super::layout::Layout;
use crate::skin::{Glyph, path};

pub fn stamp(class: &'static str, glyph: Glyph, squares: &[Square], layout: Layout) -> AnyView {
    let paths =
        glyph.iter().map(|(paint, outline)| path(paint, repeated(outline, squares, layout)));
    view! { <g class=class>{paths.collect::<Vec<_>>()}</g> }.into_any()
}

/// Its paths stay in place, so that a shot touches only those whose outline it changes.
pub fn stamps(
    class: &'static str,
    glyph: Glyph,
    squares: Memo<Vec<Square>>,
    layout: Layout,
) -> AnyView {
    let paths = glyph.iter().map(|&(paint, outline)| {
        view! { <path class=paint d=move || repeated(outline, &squares.read(), layout) /> }
            .into_any()
    });
    view! { <g class=class>{paths.collect::<Vec<_>>()}</g> }.into_any()
}

fn repeated(outline: &str, squares: &[Square], layout: Layout) -> String {
    let middles = squares.iter().map(|&square| layout.middle(square));
    middles.map(|(x, y)| format!("M{x} {y}{outline}")).collect()
}
