//! The board's text and input: a `grid` of buttons, or a plain table where it takes no input.

use battleship_core::Square;
use leptos::{
    ev::{KeyboardEvent, MouseEvent, PointerEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::{Gesture, Input, Scene, cells, layout::Layout, pointer::Pointer};
use crate::platform::page;

/// Says whether the board shows that square.
pub fn focus_square(square: Square) -> bool {
    page::focus(&cells::button_of(square))
}

/// Focuses the grid's tab stop, and says whether there is one.
pub fn focus_board() -> bool {
    page::focus("[role=grid] [tabindex='0']")
}

#[component]
pub fn Table(
    scene: Signal<Scene>,
    layout: Layout,
    input: Option<Input>,
    label: String,
) -> impl IntoView {
    let table = NodeRef::new();
    cells::follow_scene(table, scene, layout);
    let rows = cells::rows(layout, input.map(|input| input.cursor.get()));
    let Some(Input { cursor, on_gesture }) = input else {
        return view! { <div node_ref=table role="table" aria-label=label>{rows}</div> }.into_any();
    };
    cells::follow_cursor(cursor);

    let pointer = StoredValue::new(Pointer::default());
    let report = move |step: &dyn Fn(&mut Pointer) -> Option<Gesture>| {
        if let Some(gesture) = pointer.try_update_value(step).flatten() {
            on_gesture.run(gesture);
        }
    };
    let on_down = move |event: PointerEvent| {
        if let Some(square) = square_of(&event) {
            let has_grip = scene.read().cell(square).has_grip;
            pointer.update_value(|pointer| pointer.press(square, has_grip));
        }
    };
    let on_move = move |event: PointerEvent| {
        if event.buttons() == 0 && event.pointer_type() != "touch" {
            report(&|pointer| pointer.hover(square_of(&event)));
        } else if let Some(square) = square_under(&event, layout).filter(|_| event.buttons() == 1) {
            report(&|pointer| pointer.move_to(square));
        }
    };
    let on_leave = move |_| {
        report(&Pointer::leave);
        report(&|pointer| pointer.hover(None));
    };
    let on_click = move |event: MouseEvent| {
        if let Some(square) = square_of(&event) {
            cursor.set(square);
            report(&|pointer| pointer.click(square, event.detail() > 0));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event).filter(|_| !event.default_prevented()) else { return };
        let key = event.key();
        if key == "Enter" || key == " " {
            event.prevent_default();
            on_gesture.run(Gesture::Key(square));
        } else if let Some(next) = layout.step(square, &key).filter(|_| !event.alt_key()) {
            event.prevent_default();
            focus_square(next);
        }
    };
    view! {
        <div
            node_ref=table
            role="grid"
            aria-label=label
            aria-describedby="status"
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=move |_| report(&|pointer| pointer.lift(Gesture::Drop))
            on:pointercancel=move |_| report(&|pointer| pointer.lift(Gesture::CancelDrag))
            on:pointerleave=on_leave
            on:click=on_click
            on:keydown=on_key
            on:focusin=move |event| {
                if let Some(square) = square_of(&event) {
                    cursor.set(square);
                }
            }
        >
            {rows}
        </div>
    }
    .into_any()
}

pub fn square_of(event: &Event) -> Option<Square> {
    let button = event.target()?.dyn_into::<Element>().ok()?.closest("[data-square]").ok()??;
    button.get_attribute("data-square")?.parse().ok()
}

/// By position, since a finger's events keep the target that it first touched.
fn square_under(event: &PointerEvent, layout: Layout) -> Option<Square> {
    let frame = event.current_target()?.unchecked_into::<Element>().get_bounding_client_rect();
    let side = frame.width() / f64::from(layout.columns());
    let count = |position: i32, edge: f64| ((f64::from(position) - edge) / side) as i32;
    Some(layout.square(count(event.client_x(), frame.left()), count(event.client_y(), frame.top())))
}
