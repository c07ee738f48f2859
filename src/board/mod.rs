//! The one board. It draws a [`Scene`] and reports gestures, and knows no rules.
//!
//! The SVG is only a picture. An HTML table lies over it for fingers, keys and screen readers,
//! because Safari supports roles and focus inside SVG poorly.

mod cells;
mod effects;
mod layout;
mod picture;
mod pointer;
mod scene;
mod stamp;
mod table;
mod water;

use std::mem;

use battleship_core::{Grid, Square};
use leptos::prelude::*;

pub use effects::{Cue, Layer};
pub use pointer::Gesture;
pub use scene::{Figure, HEAT_LEVELS, Look, Scene, heat_range};
pub use table::{focus_board, focus_square, square_of};

use crate::{platform::page, remount::remounted};
use effects::Effects;
use layout::Layout;
use picture::Picture;
use table::Table;

/// What makes a board a grid of buttons rather than a plain table.
#[derive(Clone, Copy)]
pub struct Input {
    /// The square that is the grid's one tab stop.
    pub cursor: RwSignal<Square>,
    pub on_gesture: Callback<Gesture>,
}

/// Of squares 24 px wide.
const MOST_ACROSS_A_PHONE: u8 = 12;

pub fn is_wide(grid: Grid) -> bool {
    grid.width() > MOST_ACROSS_A_PHONE
}

/// Where 26 squares of 24 px do not fit across. The styles turn their layout at the same size.
const NARROW: &str = "(max-width: 659px) and (orientation: portrait)";

thread_local! {
    static IS_NARROW: ArcRwSignal<bool> = {
        page::listen(&window(), "resize", |_| follow_width());
        ArcRwSignal::new(page::matches_media(NARROW))
    };
}

fn follow_width() {
    let is_narrow = page::matches_media(NARROW);
    IS_NARROW.with(|signal| signal.maybe_update(|old| mem::replace(old, is_narrow) != is_narrow));
}

/// Whether the screen is too narrow for that grid, which then stands with its rows running down.
pub fn is_upright(grid: Grid) -> bool {
    is_wide(grid) && IS_NARROW.with(ArcRwSignal::get)
}

/// What a wide sea does on a narrow screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fit {
    #[default]
    StandsUpright,
    Pans,
    Shrinks,
}

#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] label: String,
    #[prop(optional)] input: Option<Input>,
    #[prop(optional)] fit: Fit,
    #[prop(optional)] layers: Vec<Layer>,
    /// Lies over the picture, at its size.
    #[prop(optional_no_strip)]
    overlay: Option<ViewFn>,
    /// More for its frame to hold, which the styles place.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let Scene { grid, skin, is_theirs, corners, .. } = *scene.read();
    let scrolls = input.is_some() || fit == Fit::Pans;
    let in_view =
        Memo::new(
            move |_| if scrolls && is_wide(grid) { scene.read().in_view() } else { Vec::new() },
        );
    let is_sketched_on = Memo::new(move |_| scene.read().is_sketched_on);
    remounted(move || {
        let layout =
            Layout { grid, corners, upright: fit == Fit::StandsUpright && is_upright(grid) };
        // Turning the sea puts another square under the focus.
        let had_focus = page::find("[data-square]:focus").is_some();
        if input.is_some() && had_focus {
            Effect::new(|_| focus_board());
        }
        Effect::new(move |_| in_view.read().iter().for_each(|&square| reveal(square, layout)));
        let labels = |side: &'static str, labels: Vec<String>| {
            let labels = labels.into_iter().map(|label| view! { <span>{label}</span> });
            view! { <div class=side aria-hidden="true">{labels.collect_view()}</div> }
        };
        let scrolling = match scrolls {
            true if is_wide(grid) && !layout.upright => "scrolls pans",
            true => "scrolls",
            false => "",
        };
        view! {
            <div
                class=format!("sea {} {scrolling} {}", skin.class(), if is_theirs { "theirs" } else { "" })
                translate="no"
                tabindex=(scrolls && input.is_none()).then_some("0")
                style=("--columns", layout.columns().to_string())
                style=("--rows", layout.rows().to_string())
            >
                <div class=if corners.is_some() { "chart cropped" } else { "chart" }>
                    {labels("labels top", layout.top_labels())}
                    {labels("labels left", layout.side_labels())}
                    <div class=move || if is_sketched_on.get() { "field sketching" } else { "field" }>
                        <Picture scene layout />
                        {overlay.as_ref().map(ViewFn::run)}
                        <Table scene layout input label=label.clone() />
                        <Effects layers=layers.clone() skin layout input />
                    </div>
                    {children.as_ref().map(|children| children())}
                </div>
            </div>
        }
    })
}

fn reveal(square: Square, layout: Layout) {
    let (x, y) = layout.place(square);
    // A square with the focus is in view already, and must not slide from under a finger.
    page::reveal(&format!(
        ".first [role=row]:nth-child({}) > :nth-child({}):not(:focus-within)",
        y + 1,
        x + 1
    ));
}
