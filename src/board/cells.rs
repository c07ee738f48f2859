//! The table's cells. They are built once and then edited in place, because Leptos rewrites every
//! attribute of whatever it redraws, and a tap would wait for that.

use std::cell::OnceCell;

use battleship_core::Square;
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Scene, layout::Layout};
use crate::platform::page;

/// Blank cells for [`follow_scene`] to fill. With a tab stop, each holds a button.
pub fn rows(layout: Layout, tab_stop: Option<Square>) -> Vec<AnyView> {
    let row = |y| {
        let cells = layout.row(y).map(|square| blank_cell(square, tab_stop));
        view! { <div role="row">{cells.collect_view()}</div> }.into_any()
    };
    (0..layout.rows()).map(row).collect()
}

pub fn follow_scene(table: NodeRef<Div>, scene: Signal<Scene>, layout: Layout) {
    Effect::new(move |shown: Option<Option<Scene>>| {
        let (shown, scene) = (shown.flatten(), scene.get());
        let (table, cells) = (table.get()?, OnceCell::new());
        for (index, square) in (0..).zip((0..layout.rows()).flat_map(|y| layout.row(y))) {
            if shown.as_ref().is_none_or(|shown| shown.differs_at(&scene, square)) {
                let cells = cells.get_or_init(|| table.query_selector_all("[role$=cell]").ok());
                fill(cells.as_ref()?.item(index)?.unchecked_ref(), &scene, square);
            }
        }
        Some(scene)
    });
}

pub fn follow_cursor(cursor: RwSignal<Square>) {
    let first = cursor.get();
    Effect::new(move |last: Option<Square>| {
        let (last, now) = (last.unwrap_or(first), cursor.get());
        if now != last {
            page::set_attribute(&button_of(last), "tabindex", "-1");
            page::set_attribute(&button_of(now), "tabindex", "0");
        }
        now
    });
}

/// Only one board on a screen has buttons.
pub fn button_of(square: Square) -> String {
    format!("[data-square={square}]")
}

fn blank_cell(square: Square, tab_stop: Option<Square>) -> AnyView {
    let Some(tab_stop) = tab_stop else { return view! { <div role="cell" /> }.into_any() };
    let tabindex = if square == tab_stop { "0" } else { "-1" };
    view! { <div role="gridcell"><button data-square=square.to_string() tabindex=tabindex /></div> }
        .into_any()
}

fn fill(element: &Element, scene: &Scene, square: Square) {
    let cell = scene.cell(square);
    element.set_class_name(&cell.class());
    match &cell.note {
        Some(note) => element.set_attribute("data-note", note).ok(),
        None => element.remove_attribute("data-note").ok(),
    };
    let button = element.first_element_child();
    button.as_ref().unwrap_or(element).set_text_content(Some(&scene.name(square)));
}
