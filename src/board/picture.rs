//! The board's SVG. Marks of one kind share a path, so that even a full board has few nodes.

use battleship_core::{Facing, Mode, Square};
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
    let mode = scene.read_untracked().mode;
    // Most shots leave the units as they were.
    let figures = Memo::new(move |_| scene.read().figures.clone());
    let figures = move || figures.read().iter().map(|&it| figure(mode, it, layout)).collect_view();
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
            {live(move || heat(&scene.read(), layout))}
            {live(figures)}
            {live(move || marks(&scene.read(), layout))}
        </svg>
        <span class="impacts">{live(impacts)}</span>
    }
    .into_any()
}

fn middle(square: Square, layout: Layout) -> (i32, i32) {
    let (x, y) = layout.place(square);
    (x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2)
}

/// One path with the glyph on each of the squares, unless there is nothing to draw.
fn stamp(
    class: &'static str,
    glyph: &str,
    squares: &mut dyn Iterator<Item = Square>,
    layout: Layout,
) -> Option<AnyView> {
    let placed = squares.filter(|_| !glyph.is_empty()).map(|square| middle(square, layout));
    let outline: String = placed.map(|(x, y)| format!("M{x} {y}{glyph}")).collect();
    (!outline.is_empty()).then(|| path(class, outline))
}

fn heat(scene: &Scene, layout: Layout) -> Vec<AnyView> {
    let band = |(level, class)| {
        let squares = &mut layout.grid.squares().filter(|&square| scene.cell(square).heat == level);
        stamp(class, "m-9.5-9.5h19v19h-19z", squares, layout)
    };
    (1..).zip(HEAT_LEVELS).filter_map(band).collect()
}

fn marks(scene: &Scene, layout: Layout) -> Vec<AnyView> {
    let layer = |kind: Mark| {
        let part = |(class, glyph)| {
            let of_kind = scene.marks.iter().filter(|&&(_, mark)| mark == kind);
            stamp(class, glyph, &mut of_kind.map(|&(square, _)| square), layout)
        };
        let parts = ["backing", "glyph"].into_iter().zip(kind.paths(scene.mode));
        let paths: Vec<_> = parts.filter_map(part).collect();
        (!paths.is_empty()).then(|| view! { <g class=kind.class()>{paths}</g> }.into_any())
    };
    Mark::ALL.into_iter().filter_map(layer).collect()
}

fn figure(mode: Mode, Figure { unit, at, look }: Figure, layout: Layout) -> AnyView {
    let (x, y) = middle(at.head, layout);
    let degrees = match (at.facing, layout.upright) {
        (Facing::Up, false) | (Facing::Left, true) => 0,
        (Facing::Right, false) | (Facing::Down, true) => 90,
        (Facing::Down, false) | (Facing::Right, true) => 180,
        (Facing::Left, false) | (Facing::Up, true) => -90,
    };
    view! {
        <g class=look.class() style:transform=format!("translate({x}px,{y}px) rotate({degrees}deg)")>
            {art::drawing(mode, unit)}
        </g>
    }
    .into_any()
}

/// A splash or a blast. It is round, so it gives away no facing, and it is HTML, which a browser
/// can animate without keeping the page busy.
fn impact(square: Square, mark: Mark, layout: Layout) -> AnyView {
    let (x, y) = layout.place(square);
    view! {
        <i class=format!("impact {}", mark.class()) style=("--x", x.to_string()) style=("--y", y.to_string()) />
    }
    .into_any()
}
