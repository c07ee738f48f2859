//! Ships and planes seen from above. Each is drawn facing up, with the middle of its head square at
//! the origin and squares 20 wide.

use battleship_core::{Class, Facing, Shape, Unit};
use leptos::prelude::*;

use super::Skin;

pub const SQUARE: i32 = 20;

struct Art {
    hull: &'static str,
    deck: &'static str,
    fittings: &'static str,
    lines: &'static str,
}

const CARRIER: Art = Art {
    hull: "M-3.5-9h7L6-2v20l2.5 4v42L6 68v19l-2 2h-9l-2-2V72l-1.5-3V30L-6 21V-2z",
    deck: "M-4.5-3h7v89h-7z",
    fittings: "M4 35h3.5v17H4zM-1 12l1 3 3 2v1H0v2h-2v-2h-3v-1l3-2zM-1 66l1 3 3 2v1H0v2h-2v-2h-3v-1l3-2z",
    lines: "M-1 0v6m0 19v6m0 4v6m0 4v6m0 4v6m0 17v5M5.7 56v4",
};

const BATTLESHIP: Art = Art {
    hull: "M0-9C5-2 8 10 8 24v24C8 60 5 69 0 69S-8 60-8 48V24C-8 10-5-2 0-9z",
    deck: "M-3 24h6l2.5 4v16L3 48h-6l-2.5-4V28z",
    fittings: "M-2.5 6h5l1 5-2 1.5h-3l-2-1.5zM-3 17h6l1 4.5-2 1.5h-4l-2-1.5zM-3 57h6l1-5-2-1.5h-4l-2 1.5zM-3 28h6v5h-6zM-2.5 38a2.5 2.5 0 0 1 5 0v3a2.5 2.5 0 0 1-5 0z",
    lines: "M-1.2 6V0M1.2 6V0M-1.5 17v-3.5M1.5 17v-3.5M-1.5 57v6M1.5 57v6",
};

const CRUISER: Art = Art {
    hull: "M0-9C4-3 6.8 6 6.8 16v20L5 48l-1 1h-8l-1-1-1.8-12V16C-6.8 6-4-3 0-9z",
    deck: "M-2.5 12h5l2 3v18h-9V15z",
    fittings: "M0 4a3 3 0 1 0 .01 0zM0 36a3 3 0 1 0 .01 0zM-3 15h6v4h-6zM0 21.5a2 2 0 1 0 .01 0zM0 27a2 2 0 1 0 .01 0z",
    lines: "M0 4v-5M0 42v4.5",
};

const SUBMARINE: Art = Art {
    hull: "M0-9C4-9 5.5-3 5.5 4v20C5.5 32 3 38 1.8 41L6.5 44v3H1l-1 2-1-2h-5.5v-3l4.7-3C-3 38-5.5 32-5.5 24V4C-5.5-3-4-9 0-9z",
    deck: "M-1.8-2a1.8 3 0 0 1 3.6 0v35a1.8 3 0 0 1-3.6 0z",
    fittings: "M0 6c3.3 0 3.3 9 0 14-3.3-5-3.3-14 0-14zM-8 10h16v2.3H-8z",
    lines: "M0 24v1.5m0 2.5v1.5M0-2v2",
};

const DESTROYER: Art = Art {
    hull: "M0-9C3.5-4 6 3 6 10v11L4.5 29h-9L-6 21V10C-6 3-3.5-4 0-9z",
    deck: "M-2 7h4l1.7 2.5V21h-7.4V9.5z",
    fittings: "M0 .5a2.3 2.3 0 1 0 .01 0zM-2.3 10h4.6v3h-4.6zM0 15a2 2 0 1 0 .01 0z",
    lines: "M0 1v-4M-2 23.5v3M2 23.5v3",
};

const BOAT: Art = Art {
    hull: "M0-9C4-6 5.5-1 5.5 3L4.5 9h-9l-1-6C-5.5-1-4-6 0-9z",
    deck: "M-3-1h6v7h-6z",
    fittings: "M-2 0h4v2.4h-4z",
    lines: "M0-2.5V-6",
};

/// The bent ships: a cruiser round a corner, a tender with a cross deck, and a twin-hulled carrier.
const V: Art = Art {
    hull: "M0-9C4-3 6.8 3 6.8 9q0 4.2 4.2 4.2h11l6 1.8 1 1v8l-1 1-6 1.8H6Q-6.8 26.8-6.8 14V9C-6.8 3-4-3 0-9z",
    deck: "M-2.5 7h5L4 10q0 6 6 6h7v8H6Q-4 24-4 14v-4z",
    fittings: "M0-.5a2.6 2.6 0 1 0 .01 0zM-2.5 17l3-3L6 19.5l-3 3zM12 18a2 2 0 1 0 .01 0zM21.5 17.4a2.6 2.6 0 1 0 .01 0zM-2.3 9h4.6v2.6h-4.6z",
    lines: "M0-1v-4.5M24 20h3.5",
};

const T: Art = Art {
    hull: "M0-9C4-4 6.5 2 6.5 8q0 5 5 5H20q6 1 9 7-3 6-9 7H7q-7 3-14 0h-13q-6-1-9-7 3-6 9-7h8.5q5 0 5-5C-6.5 2-4-4 0-9z",
    deck: "M-2.5 7h5L4 12q1 4 6 4h5v8h-30v-8h5q5 0 6-4z",
    fittings: "M0-1a2.7 2.7 0 1 0 .01 0zM19.5 17.3a2.7 2.7 0 1 0 .01 0zM-19.5 17.3a2.7 2.7 0 1 0 .01 0zM-3 13h6l1 3v6h-8v-6zM10 18a2 2 0 1 0 .01 0zM-10 18a2 2 0 1 0 .01 0z",
    lines: "M-1-1v-4M1-1v-4M22 19h4m-4 2h4M-22 19h-4m4 2h-4",
};

const U: Art = Art {
    hull: "M0-9C4-4 6.5 2 6.5 8q0 4.5 4.5 4.5h18q4.5 0 4.5-4.5C33.5 2 36-4 40-9c4 5 7 11 7 18v13l-2.5 7h-9l-1-2h-29l-1 2h-9L-7 22V9C-7 2-4-4 0-9z",
    deck: "M-2.5 6h5v9h35V6h5l1.5 9v9.5H-4V15z",
    fittings: "M0-1.5a2.5 2.5 0 1 0 .01 0zM40-1.5a2.5 2.5 0 1 0 .01 0zM21 13h8v3.5h-8zM14 20l-3 1-2 3H8v-3H6v-2h2v-3h1l2 3z",
    lines: "M0-2v-3.5M40-2v-3.5M-1 20h3m16 0h4m4 0h4m4 0h4M0 9v3M40 9v3",
};

const BOMBER: Art = Art {
    hull: "M0-9C5-8 7 2 7 10l39 6q3 1 3 5v6l-24 3-3 18 6 12v8L7 66 0 69l-7-3-21 2v-8l6-12-3-18-24-3v-6q0-4 3-5l39-6C-7 2-5-8 0-9z",
    deck: "M0-5C4-4 5 4 5 12v36L0 66l-5-18V12C-5 4-4-4 0-5zM37 17.5a4 4 0 1 0 .01 0zM-37 17.5a4 4 0 1 0 .01 0z",
    fittings: "M0-1c3.5 0 3.5 11 0 11S-3.5-1 0-1zM16 11h6v14l-3 4-3-4zM-22 11h6v14l-3 4-3-4z",
    lines: "M13 10.5h12M-25 10.5h12M0 52v13M9 60l15 2M-9 60l-15 2M9 36l9 10M-9 36l-9 10",
};

const FIGHTER: Art = Art {
    hull: "M0-9C5-8 7 2 7 11l37 3q5 1 5 6t-5 6L7 30 4 53l20 3q4 1 4 5t-4 5H3L0 69l-3-3h-21q-4-1-4-5t4-5l20-3-3-23-37-4q-5-1-5-6t5-6l37-3C-7 2-5-8 0-9z",
    deck: "M0-5C4-4 4.5 4 4.5 12L3 40 0 62l-3-22-1.5-28C-4.5 4-4-4 0-5zM35 16a4 4 0 1 0 .01 0zM-35 16a4 4 0 1 0 .01 0z",
    fittings: "M0 10c4 0 4 15 0 15S-4 10 0 10z",
    lines: "M-8-6H8M0 54v11M11 25l16-1.5M-11 25l-16-1.5M7 62h16M-7 62h-16",
};

/// The ships of 1986, by length from two, in the big pixels of the day.
const PIXEL_SHIPS: [(&str, &str); 4] = [
    ("M-2-8h4v4h2v4h2v24H4v4h-8v-4h-2V0h2v-4h2z", "M-2 6h4v10h-4z"),
    ("M-2-8h4v4h2v6h2v40H4v6h-8v-6h-2V2h2v-6h2z", "M-2 6h4v4h-4zM-2 16h4v14h-4z"),
    (
        "M-2-8h4v4h2v4h2v8h2v48H6v8H4v4h-8v-4h-2v-8h-2V8h2V0h2v-4h2z",
        "M-2 8h4v6h-4zM-4 22h8v18h-8zM-2 48h4v6h-4z",
    ),
    (
        "M-4-8h8v4h2v16h2v64H6v12H-6V76h-2V12h2V-4h2z",
        "M-2 2h2v12h-2zM-2 22h2v12h-2zM-2 42h2v12h-2zM-2 64h2v16h-2zM2 34h4v18H2z",
    ),
];

/// Ships in ball-point, by length from one: an outline that does not quite close, and its doodles.
const PAPER_SHIPS: [(&str, &str); 5] = [
    ("M.4-8.6C5-5 7 1 5.4 8q-5 1-11-.2C-7 1-5-5-.2-8.4l1.4-.6", "M0-2a2.4 2.4 0 1 0 .4 0M0-2v-3"),
    (
        "M.4-8.6C6-2 7.4 12 5.4 28q-5 1-11-.3C-7.4 12-6-2-.2-8.4l1.4-.6",
        "M0 1a2.4 2.4 0 1 0 .4 0M0 1v-4M-2.6 11l5.4-.3-.2 10-5 .3-.3-10.5",
    ),
    (
        "M.4-8.6C7 0 8 26 5.4 48q-5 1-11-.3C-8 26-7 0-.2-8.4l1.4-.6",
        "M0 2a2.6 2.6 0 1 0 .4 0M0 2v-5M-3 13l6.2-.3-.2 15-6 .3-.2-15.5M-3 18h6M0 35a2.6 2.6 0 1 0 .4 0M0 40v5",
    ),
    (
        "M.4-8.6C8 2 9 40 5 68q-5 1.4-10-.3C-9 40-8 2-.2-8.4l1.4-.6",
        "M0 3a2.8 2.8 0 1 0 .4 0M0 3v-5M0 15a2.8 2.8 0 1 0 .4 0M0 15v-4M-3.4 26l7-.3-.2 20-6.6.3-.3-20.5M-3 33h6m-6 6h6M0 53a2.8 2.8 0 1 0 .4 0M0 58.5v6",
    ),
    (
        "M-4-8.4l8.4-.2Q8 2 7.4 40T6 88q-6 1-12-.2Q-8 60-7.4 36T-3.4-9",
        "M-1-2v7m0 6v7m0 28v7m0 6v7m0 6v9M2.6 34l3-.2v18l-3.2.2v-18.6M-1 26v11m-4-6 4-2 3 2m-5 6h4",
    ),
];

impl Skin {
    fn art(self, unit: Unit) -> Art {
        let bent = [(Shape::V, V), (Shape::T, T), (Shape::U, U)];
        if let Some((_, art)) = bent.into_iter().find(|(shape, _)| *shape == unit.shape()) {
            let doodled = Art { lines: art.fittings, deck: "", fittings: "", ..art };
            return if self == Self::Paper { doodled } else { art };
        }
        match (self, unit.class()) {
            (_, Class::Plane) if unit.size() == 10 => FIGHTER,
            (_, Class::Plane) => BOMBER,
            (Self::Pixels, _) => {
                let (hull, fittings) = PIXEL_SHIPS[unit.size() - 2];
                Art { hull, fittings, deck: "", lines: "" }
            }
            (Self::Paper, _) => {
                let (hull, lines) = PAPER_SHIPS[unit.size() - 1];
                Art { hull, lines, deck: "", fittings: "" }
            }
            _ if unit.size() == 1 => BOAT,
            (_, Class::Carrier) => CARRIER,
            (_, Class::Battleship) => BATTLESHIP,
            (_, Class::Cruiser) => CRUISER,
            (_, Class::Submarine) => SUBMARINE,
            (_, Class::Destroyer | Class::Frigate) => DESTROYER,
        }
    }

    /// The unit's squares and its picture, for use inside an SVG.
    pub fn drawing(self, unit: Unit) -> AnyView {
        let Art { hull, deck, fittings, lines } = self.art(unit);
        let square = |(x, y)| format!("M{} {}h20v20h-20z", x * SQUARE - 10, y * SQUARE - 10);
        let footprint: String = unit.offsets(Facing::Up).map(square).collect();
        // It flies between two squares, clear of any mark. Only a fleet with a livery shows it.
        let has_flag = self == Self::Sea && unit.size() > 1;
        let layers = [
            ("footprint", &*footprint),
            ("hull", hull),
            ("deck", deck),
            ("fittings", fittings),
            ("lines", lines),
            ("flag", if has_flag { "M0 7l9 3.2-9 3.2z" } else { "" }),
            ("flag-mark", if has_flag { "M0 7l3.6 1.3v3.8L0 13.4z" } else { "" }),
        ];
        let layers = layers.into_iter().filter(|(_, outline)| !outline.is_empty());
        layers.map(|(class, outline)| path(class, outline.to_owned())).collect_view().into_any()
    }
}

pub fn path(class: &'static str, outline: String) -> AnyView {
    view! { <path class=class d=outline /> }.into_any()
}

/// A unit by itself, for rosters and keys. Straight ships lie across, and the rest face up. A peg
/// on each square lets a small one be counted.
#[component]
pub fn Silhouette(skin: Skin, unit: Unit) -> AnyView {
    let facing = if unit.is_straight() { Facing::Left } else { Facing::Up };
    let (left, right, bottom) =
        unit.offsets(facing).fold((0, 0, 0), |(left, right, bottom), (x, y)| {
            (left.min(x), right.max(x), bottom.max(y))
        });
    let (columns, rows) = (right - left + 1, bottom + 1);
    let peg = |(x, y)| format!("M{} {}h0", x * SQUARE, y * SQUARE);
    view! {
        <svg
            class=if unit.class() == Class::Plane { "silhouette plane" } else { "silhouette" }
            viewBox=format!("{} -10 {} {}", left * SQUARE - 10, columns * SQUARE, rows * SQUARE)
            style=("--squares", columns.to_string())
            aria-hidden="true"
        >
            <g class="unit" transform=if unit.is_straight() { "rotate(-90)" } else { "rotate(0)" }>
                {skin.drawing(unit)}
                {path("pegs", unit.offsets(Facing::Up).map(peg).collect())}
            </g>
        </svg>
    }
    .into_any()
}
