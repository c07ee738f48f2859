//! What lies under the marks: calm water or ruled paper, and a raised tile on each unknown square.

use battleship_core::Square;
use leptos::prelude::*;

use super::{
    Scene,
    layout::Layout,
    stamp::{stamp, stamps},
};
use crate::skin::{SQUARE, Skin, glyphs, path, variety};

pub fn water(scene: Signal<Scene>, layout: Layout) -> AnyView {
    let is_odd = move |square: &Square| (square.column() + square.row()) % 2 == 1;
    let has_wave = move |square: &Square| variety(square.column().into(), square.row().into()) == 3;
    let (ground, [side, face, wave]) = match scene.read().skin {
        Skin::Paper => return ruling(layout),
        Skin::Pixels => {
            (ruling(layout), [glyphs::PIXEL_TILE_SIDE, glyphs::PIXEL_TILE, glyphs::PIXEL_WAVE])
        }
        Skin::Sea => {
            let chequer: Vec<_> = layout.grid.squares().filter(is_odd).collect();
            (
                stamp("", glyphs::SQUARE_OF_WATER, &chequer, layout),
                [glyphs::TILE_SIDE, glyphs::TILE, glyphs::WAVE],
            )
        }
    };
    let raised = Memo::new(move |_| scene.read().raised());
    // Each row has paths of its own, so that a shot paints one row again and not the whole sea.
    let row = |y| {
        let tiles = |is_wanted: Box<dyn Fn(&Square) -> bool + Send + Sync>| {
            Memo::new(move |_| {
                let raised = raised.get();
                layout.row(y).filter(|it| raised.contains(*it) && is_wanted(it)).collect()
            })
        };
        [
            stamps("", side, tiles(Box::new(|_| true)), layout),
            stamps("", face, tiles(Box::new(move |it| !is_odd(it))), layout),
            stamps("odd", face, tiles(Box::new(is_odd)), layout),
            stamps("", wave, tiles(Box::new(has_wave)), layout),
        ]
    };
    let has_tiles = scene.read().is_theirs;
    let rows = (0..layout.rows()).filter(|_| has_tiles).flat_map(row);
    view! { {ground} {rows.collect::<Vec<_>>()} }.into_any()
}

fn ruling(layout: Layout) -> AnyView {
    let (width, height) = (layout.columns() * SQUARE, layout.rows() * SQUARE);
    let across = (1..layout.rows()).map(|row| format!("M0 {}h{width}", row * SQUARE));
    let down = (1..layout.columns()).map(|column| format!("M{} 0v{height}", column * SQUARE));
    path("ruling", across.chain(down).collect())
}
