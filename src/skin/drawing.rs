//! The files in `drawings/`. Their squares are 20 wide, and their paths name paints, which
//! `style/board/paints.css` colours for each skin and owner.

use leptos::prelude::*;

pub const SQUARE: i32 = 20;

#[derive(Clone, Copy)]
pub struct Drawing(pub(super) &'static str);

macro_rules! drawing {
    ($name:literal) => {
        $crate::skin::Drawing(include_str!(concat!("drawings/", $name, ".svg")))
    };
}
pub(super) use drawing;

impl Drawing {
    /// Its paths as one group, for use inside an SVG of the class `drawn`.
    pub fn group(self, class: &'static str) -> AnyView {
        let paths = self.0.split_once('>').map_or("", |(_, rest)| rest);
        view! { <g class=class inner_html=paths.trim_end().trim_end_matches("</svg>") /> }
            .into_any()
    }
}

pub fn path(class: &'static str, outline: String) -> AnyView {
    view! { <path class=class d=outline /> }.into_any()
}

/// A number below 11 that looks random, and is always the same for a place on the board.
pub fn variety(x: i32, y: i32) -> i32 {
    (x * 7 + y * y * 5 + x * y * 3) % 11
}
