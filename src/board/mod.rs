//! The one board. It draws a [`Scene`] and reports gestures, and knows no rules.
//!
//! The SVG is only a picture. An HTML table lies over it for fingers, keys and screen readers,
//! because Safari supports roles and focus inside SVG poorly.

mod art;
mod layout;
mod marks;
mod picture;
mod pointer;
mod scene;
mod table;

use battleship_core::Square;
use leptos::prelude::*;

pub use art::{Silhouette, path};
pub use marks::Mark;
pub use pointer::Gesture;
pub use scene::{Figure, HEAT_LEVELS, Look, Scene, heat_range};
pub use table::{focus_board, focus_square};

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

/// Whether the screen is too narrow for a wide sea to lie across it.
#[derive(Clone, Copy)]
pub struct Narrow(pub RwSignal<bool>);

#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] label: String,
    #[prop(optional)] input: Option<Input>,
    /// Keeps a wide sea lying across even on a narrow screen.
    #[prop(optional)]
    never_upright: bool,
) -> impl IntoView {
    let grid = scene.read_untracked().mode.grid();
    let Narrow(narrow) = expect_context();
    let can_turn = grid.width() > grid.height() && !never_upright;
    move || {
        let layout = Layout { grid, upright: can_turn && narrow.get() };
        let labels = |side: &'static str, labels: Vec<String>| {
            let labels = labels.into_iter().map(|label| view! { <span>{label}</span> });
            view! { <div class=side aria-hidden="true">{labels.collect_view()}</div> }
        };
        view! {
            <div
                class=if input.is_some() { "sea playable" } else { "sea" }
                style=("--columns", layout.columns().to_string())
                style=("--rows", layout.rows().to_string())
            >
                <div class="chart">
                    {labels("labels top", layout.top_labels())}
                    {labels("labels side", layout.side_labels())}
                    <div class="field">
                        <Picture scene layout />
                        <Table scene layout input label=label.clone() />
                    </div>
                </div>
            </div>
        }
        .into_any()
    }
}
