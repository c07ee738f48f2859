//! The board's SVG. Marks of one kind share a path, so that even a full board has few nodes.

use battleship_core::{Facing, Square, SquareSet};
use leptos::prelude::*;

use super::{HEAT_LEVELS, Scene, layout::Layout, scene::Figure};
use crate::{
    redraw::dynamic_picture,
    skin::{Mark, SQUARE, Skin, islands, path},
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
    let islands = Memo::new(move |_| scene.read().islands);
    let counts = Memo::new(move |_| scene.read().counts.clone());
    view! {
        <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {path("rules", across.chain(down).collect())}
            {dynamic_picture(move || land(islands.get(), layout))}
            {dynamic_picture(move || heat(&scene.read(), layout))}
            {dynamic_picture(figures)}
            {Mark::ALL.into_iter().map(|kind| marks(scene, kind, layout)).collect_view()}
            {dynamic_picture(move || counts.read().iter().map(|&it| count(it, layout)).collect::<Vec<_>>())}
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

fn land(squares: SquareSet, layout: Layout) -> Vec<AnyView> {
    islands(&squares.iter().map(|square| layout.place(square)).collect::<Vec<_>>())
}

/// A frame round the block, with the number on the corner of its middle square.
fn count((centre, number): (Square, u8), layout: Layout) -> AnyView {
    let (x, y) = layout.place(centre);
    let (left, right) = ((x - 1).max(0) * SQUARE + 1, (x + 2).min(layout.columns()) * SQUARE - 1);
    let (top, bottom) = ((y - 1).max(0) * SQUARE + 1, (y + 2).min(layout.rows()) * SQUARE - 1);
    let (x, y) = ((x * SQUARE + 1).max(7), (y * SQUARE + 1).max(7));
    view! {
        <g class=if number == 0 { "count settled" } else { "count" }>
            {path("block", format!("M{left} {top}H{right}V{bottom}H{left}z"))}
            <g class="badge">
                {path("", format!("M{x} {y}m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"))}
                <text x=x.to_string() y=y.to_string()>{number.to_string()}</text>
            </g>
        </g>
    }
    .into_any()
}

/// Its paths stay in place, so that a shot touches only those whose outline it changes.
fn marks(scene: Signal<Scene>, kind: Mark, layout: Layout) -> AnyView {
    // A scene changes at each tap, and most kinds of mark do not.
    let squares = Memo::new(move |_| scene.read().marked(kind).collect::<Vec<_>>());
    let part = |(class, glyph): (&'static str, &'static str)| {
        let outline = move || stamp(glyph, &mut squares.read().iter().copied(), layout);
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
