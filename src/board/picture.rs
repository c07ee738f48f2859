//! The board's SVG. Marks of one kind share a path, so that even a full board has few nodes.

use battleship_core::{Facing, Square};
use leptos::prelude::*;

use super::{HEAT_LEVELS, Scene, layout::Layout, scene::Figure};
use crate::{
    redraw::dynamic_picture,
    skin::{Mark, SQUARE, Skin, path},
};

#[component]
pub fn Picture(scene: Signal<Scene>, layout: Layout) -> AnyView {
    let (width, height) = (layout.columns() * SQUARE, layout.rows() * SQUARE);
    let across = (1..layout.rows()).map(|row| format!("M0 {}h{width}", row * SQUARE));
    let down = (1..layout.columns()).map(|column| format!("M{} 0v{height}", column * SQUARE));
    let skin = scene.read_untracked().skin;
    // Most shots leave the units as they were.
    let figures = Memo::new(move |_| scene.read().figures.clone());
    let figures = move || figures.read().iter().map(|&it| figure(skin, it, layout)).collect_view();
    view! {
        <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {path("rules", across.chain(down).collect())}
            {dynamic_picture(move || heat(&scene.read(), layout))}
            {dynamic_picture(figures)}
            {Mark::ALL.into_iter().map(|kind| marks(scene, kind, layout)).collect_view()}
        </svg>
    }
    .into_any()
}

fn middle(square: Square, layout: Layout) -> (i32, i32) {
    let (x, y) = layout.place(square);
    (x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2)
}

/// The outline of the glyph on each of the squares.
fn stamp(glyph: &str, squares: &mut dyn Iterator<Item = Square>, layout: Layout) -> String {
    squares.map(|square| middle(square, layout)).map(|(x, y)| format!("M{x} {y}{glyph}")).collect()
}

fn heat(scene: &Scene, layout: Layout) -> Vec<AnyView> {
    let band = |(level, class)| {
        let squares = &mut layout.grid.squares().filter(|&square| scene.cell(square).heat == level);
        let outline = stamp("m-9.5-9.5h19v19h-19z", squares, layout);
        (!outline.is_empty()).then(|| path(class, outline))
    };
    (1..).zip(HEAT_LEVELS).filter_map(band).collect()
}

/// Its paths stay in place, so that a shot touches only those whose outline it changes.
fn marks(scene: Signal<Scene>, kind: Mark, layout: Layout) -> AnyView {
    let part = |(class, glyph): (&'static str, &'static str)| {
        let outline = move || stamp(glyph, &mut scene.read().marked(kind), layout);
        (!glyph.is_empty()).then(|| view! { <path class=class d=outline /> }.into_any())
    };
    let paths = kind.paths(scene.read_untracked().skin);
    let parts = [("backing", paths.backing), ("glyph", paths.glyph)].into_iter();
    view! { <g class=kind.class()>{parts.filter_map(part).collect_view()}</g> }.into_any()
}

fn figure(skin: Skin, Figure { unit, at, look }: Figure, layout: Layout) -> AnyView {
    let (x, y) = middle(at.head, layout);
    let degrees = match (at.facing, layout.upright) {
        (Facing::Up, false) | (Facing::Left, true) => 0,
        (Facing::Right, false) | (Facing::Down, true) => 90,
        (Facing::Down, false) | (Facing::Right, true) => 180,
        (Facing::Left, false) | (Facing::Up, true) => -90,
    };
    // The outer group places the unit, which leaves the inner one free to move as it sinks.
    view! {
        <g class=look.class() style:transform=format!("translate({x}px,{y}px) rotate({degrees}deg)")>
            <g>{skin.drawing(unit)}</g>
        </g>
    }
    .into_any()
}
