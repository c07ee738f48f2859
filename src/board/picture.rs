//! The board's SVG. Marks of one kind share a path, so it has as few nodes at the end as at the start.

use battleship_core::{Facing, Square};
use leptos::prelude::*;

use super::{
    HEAT_LEVELS, Mark, Scene,
    art::{self, SQUARE, path},
    layout::Layout,
    scene::Figure,
};
use crate::widgets::live;

#[component]
pub fn Picture(scene: Signal<Scene>, layout: Layout) -> AnyView {
    let (width, height) = (layout.columns() * SQUARE, layout.rows() * SQUARE);
    let across = (1..layout.rows()).map(|row| format!("M0 {}h{width}", row * SQUARE));
    let down = (1..layout.columns()).map(|column| format!("M{} 0v{height}", column * SQUARE));
    let layers = move || {
        let scene = scene.read();
        let figures = scene.figures.iter().map(|&it| figure(&scene, it, layout)).collect_view();
        (heat(&scene, layout), figures, marks(&scene, layout))
    };
    // Shots take turns in two places, so that each gets a new element and its animation plays.
    let impacts = move || {
        let scene = scene.read();
        let shown = |place| scene.latest.filter(|&(number, ..)| number % 2 == place);
        [0, 1]
            .into_iter()
            .map(|place| shown(place).map(|(_, at, mark)| impact(at, mark, layout)))
            .collect_view()
    };
    view! {
        <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {path("rules", across.chain(down).collect())}
            {live(layers)}
        </svg>
        <span class="impacts">{live(impacts)}</span>
    }
    .into_any()
}

fn middle(square: Square, layout: Layout) -> (i32, i32) {
    let (x, y) = layout.place(square);
    (x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2)
}

fn stamp(glyph: &str, squares: &mut dyn Iterator<Item = Square>, layout: Layout) -> String {
    let placed = squares.filter(|_| !glyph.is_empty()).map(|square| middle(square, layout));
    placed.map(|(x, y)| format!("M{x} {y}{glyph}")).collect()
}

fn heat(scene: &Scene, layout: Layout) -> Vec<AnyView> {
    let band = |(level, class)| {
        let squares = &mut layout.grid.squares().filter(|&square| scene.cell(square).heat == level);
        path(class, stamp("m-9.5-9.5h19v19h-19z", squares, layout))
    };
    (1..).zip(HEAT_LEVELS).map(band).collect()
}

fn marks(scene: &Scene, layout: Layout) -> Vec<AnyView> {
    let layer = |kind: Mark| {
        let [backing, lines] = kind.paths(scene.mode).map(|glyph| {
            let of_kind = scene.marks.iter().filter(|&&(_, mark)| mark == kind);
            stamp(glyph, &mut of_kind.map(|&(square, _)| square), layout)
        });
        view! { <g class=kind.class()>{path("backing", backing)} {path("glyph", lines)}</g> }
            .into_any()
    };
    Mark::ALL.into_iter().map(layer).collect()
}

fn figure(scene: &Scene, Figure { unit, at, look }: Figure, layout: Layout) -> AnyView {
    let (x, y) = middle(at.head, layout);
    let degrees = match (at.facing, layout.upright) {
        (Facing::Up, false) | (Facing::Left, true) => 0,
        (Facing::Right, false) | (Facing::Down, true) => 90,
        (Facing::Down, false) | (Facing::Right, true) => 180,
        (Facing::Left, false) | (Facing::Up, true) => -90,
    };
    view! {
        <g class=look.class() style:transform=format!("translate({x}px,{y}px) rotate({degrees}deg)")>
            {art::drawing(scene.mode, unit)}
        </g>
    }
    .into_any()
}

/// A splash or a blast. It is round, so it gives away no facing, and it is HTML, which a browser
/// can animate without keeping the page busy.
fn impact(square: Square, mark: Mark, layout: Layout) -> AnyView {
    let (x, y) = layout.place(square);
    let parts = ["flash", "wave", "wave late", "sparks"].map(|class| view! { <i class=class /> });
    view! {
        <span class=format!("impact {}", mark.class()) style=("--x", x.to_string()) style=("--y", y.to_string())>
            {Vec::from(parts)}
        </span>
    }
    .into_any()
}
