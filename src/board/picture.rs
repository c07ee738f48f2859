//! The board's SVG, from the water up.

use battleship_core::{Square, SquareSet};
use leptos::prelude::*;

use super::{
    HEAT_LEVELS, Look, Scene,
    layout::Layout,
    scene::Figure,
    stamp::{stamp, stamps},
    water::water,
};
use crate::skin::{Mark, SQUARE, Skin, crack, glyphs, islands, path};

#[component]
pub fn Picture(scene: Signal<Scene>, layout: Layout) -> impl IntoView {
    let (width, height) = (layout.columns() * SQUARE, layout.rows() * SQUARE);
    let skin = scene.read().skin;
    // Most shots leave the units as they were.
    let figures = Memo::new(move |_| scene.read().figures.clone());
    let figures = move || figures.read().iter().map(|&it| figure(skin, it, layout)).collect_view();
    let islands = Memo::new(move |_| scene.read().islands);
    let counts = Memo::new(move |_| scene.read().counts.clone());
    let marks =
        |kinds: &[Mark]| kinds.iter().map(|&it| marks(scene, it, layout)).collect::<Vec<_>>();
    view! {
        <svg class="drawn" viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {water(scene, layout)}
            {marks(&Mark::OF_WATER)}
            {move || land(islands.get(), layout)}
            {move || heat(&scene.read(), layout)}
            {figures}
            {marks(&Mark::OVER_UNITS)}
            {move || counts.read().iter().map(|&it| count(it, layout)).collect::<Vec<_>>()}
        </svg>
    }
}

fn heat(scene: &Scene, layout: Layout) -> Vec<AnyView> {
    let glyph = if scene.skin == Skin::Sea { glyphs::HEAT_TILE } else { glyphs::HEAT_SQUARE };
    let band = |(level, class)| {
        let squares: Vec<_> =
            layout.grid.squares().filter(|&it| scene.cell(it).heat == level).collect();
        (!squares.is_empty()).then(|| stamp(class, glyph, &squares, layout))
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
    let block = format!("M{left} {top}H{right}V{bottom}H{left}z");
    view! {
        <g class=if number == 0 { "count settled" } else { "count" }>
            {path("block-edge", block.clone())}
            {path("block", block)}
            <g class="badge">
                {path("", format!("M{x} {y}m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"))}
                <text x=x.to_string() y=y.to_string()>{number.to_string()}</text>
            </g>
        </g>
    }
    .into_any()
}

fn marks(scene: Signal<Scene>, kind: Mark, layout: Layout) -> AnyView {
    // A scene changes at each tap, and most kinds of mark do not.
    let squares = Memo::new(move |_| {
        let scene = scene.read();
        let is_shown = |&it: &Square| !Mark::OF_WATER.contains(&kind) || scene.unknown.contains(it);
        scene.marked(kind).filter(is_shown).collect()
    });
    stamps(kind.class(), kind.glyph(scene.read().skin), squares, layout)
}

fn figure(skin: Skin, Figure { unit, at, look }: Figure, layout: Layout) -> AnyView {
    let (x, y) = layout.middle(at.head);
    // The outer group places the unit, which leaves the inner one free to move.
    view! {
        <g class=look.class() style:transform=format!("translate({x}px,{y}px) {}", layout.orientation(at.facing))>
            <g>{skin.unit(unit)} {crack(unit).filter(|_| look == Look::Wrecked)}</g>
        </g>
    }
    .into_any()
}
