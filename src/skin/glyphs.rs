//! What is stamped on a square. Each outline is relative to the middle of a square that is 20
//! wide, so that one path can hold every stamp of its kind.

/// Outlines from the bottom up, each with its paint from `style/board/paints.css`.
pub type Glyph = &'static [(&'static str, &'static str)];

const TILE_FACE: &str =
    "m-6-9.2h12q3.2 0 3.2 3.2v9.6q0 3.2-3.2 3.2h-12q-3.2 0-3.2-3.2v-9.6q0-3.2 3.2-3.2z";
const ROUNDED: &str =
    "m-5.6-8.4h11.2q2.8 0 2.8 2.8v11.2q0 2.8-2.8 2.8h-11.2q-2.8 0-2.8-2.8v-11.2q0-2.8 2.8-2.8z";
const WHOLE_SQUARE: &str = "m-10-10h20v20h-20z";
const BLOCK: &str = "m-9-9h18v18h-18z";

// Water

pub const TILE_SIDE: Glyph = &[(
    "tile-side",
    "m-7.6-10.5h15.2q2.9 0 2.9 2.9v15.2q0 2.9-2.9 2.9h-15.2q-2.9 0-2.9-2.9v-15.2q0-2.9 2.9-2.9z",
)];
pub const TILE: Glyph = &[("tile-face", TILE_FACE)];
pub const PIXEL_TILE_SIDE: Glyph = &[("tile-side", WHOLE_SQUARE)];
pub const PIXEL_TILE: Glyph = &[("tile-face", BLOCK)];
pub const SQUARE_OF_WATER: Glyph = &[("chequer", WHOLE_SQUARE)];
pub const WAVE: Glyph = &[("wave", "m-5-1.5q2.5 3 5 0 2.5 3 5 0")];
pub const PIXEL_WAVE: Glyph = &[("wave", "m-6 1h3v-2h3v2h3v-2h3")];
pub const SUNKEN_TILE: Glyph =
    &[("sunken", "m-4-6.5h8q2.5 0 2.5 2.5v8q0 2.5-2.5 2.5h-8q-2.5 0-2.5-2.5v-8q0-2.5 2.5-2.5z")];
pub const SHADED_SQUARE: Glyph = &[("sunken", WHOLE_SQUARE)];
pub const LIT_TILE: Glyph = &[
    (
        "lit-face",
        "m-5.6-8.3h11.2q2.7 0 2.7 2.7v8.8q0 2.7-2.7 2.7h-11.2q-2.7 0-2.7-2.7v-8.8q0-2.7 2.7-2.7z",
    ),
    ("glint", "m0-4.6q.6 3 3.6 3.6-3 .6-3.6 3.6-.6-3-3.6-3.6 3-.6 3.6-3.6z"),
];
pub const LIT_SQUARE: Glyph = &[("lit-face", ROUNDED)];
pub const FOG: Glyph = &[
    ("mist", ROUNDED),
    (
        "wisps",
        "m-5.4 6a2.4 2.4 0 0 1 .2-4.8a3.2 3.2 0 0 1 6-.8a2.4 2.4 0 0 1 3.6 1.4a2.1 2.1 0 0 1 .8 4.2z",
    ),
];
pub const HEAT_TILE: Glyph = &[("heat", TILE_FACE)];
pub const HEAT_SQUARE: Glyph = &[("heat", BLOCK)];

// Answers

pub const RIPPLE: Glyph = &[
    ("ripple", "m-5.6 0a5.6 5.6 0 1 0 11.2 0a5.6 5.6 0 1 0-11.2 0"),
    ("drop", "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"),
];
pub const DOT: Glyph = &[("drop", "m-1.3 0a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0")];

const SCORCH: &str = "m-7.2-.4 2.2-1.4-.4-3.6 3.6.6 1.8-2.2 1.8 2.2 3.6-.6-.4 3.6 2.2 1.4-1.8 2.2.4 3.8-3.8-.2-2 2-2-2-3.8.2.4-3.8z";
const FLAME: &str = "m0 5c-4 0-5.8-3-5.2-6q.4-2 2-3.6.2 1.6 1.2 2.2-.6-4.2 3-7-.2 3 2.2 5.2t2.1 4.2c0 3-1.9 5-5.3 5z";
const FLAME_CORE: &str = "m0 4.2c-3.4 0-3.2-3.4-1.6-4.6q1.6-1 2-3 2.6 2.4 2.4 4.8t-2.8 2.8z";

/// The deck is the same from every side, so that it tells no facing.
pub const BURNING_DECK: Glyph = &[
    ("hull", ROUNDED),
    (
        "deck flat",
        "m-4.4-6h8.8q1.6 0 1.6 1.6v8.8q0 1.6-1.6 1.6h-8.8q-1.6 0-1.6-1.6v-8.8q0-1.6 1.6-1.6z",
    ),
    ("dark flat", SCORCH),
    ("flame", FLAME),
    ("gold flat", FLAME_CORE),
];
pub const FIRE: Glyph = &[("dark flat", SCORCH), ("flame", FLAME), ("gold flat", FLAME_CORE)];
pub const BUBBLES: Glyph = &[(
    "bubble",
    "m2.4-5.4a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0m3.8 3.6a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
)];
pub const LIFEBUOY: Glyph = &[
    (
        "buoy",
        "m-5.4 0a5.4 5.4 0 1 0 10.8 0a5.4 5.4 0 1 0-10.8 0m3.2 0a2.2 2.2 0 1 1 4.4 0a2.2 2.2 0 1 1-4.4 0",
    ),
    ("buoy-bands", "m-1.2-3.7h2.4m-2.4 7.4h2.4m-4.9-4.9v2.4m7.4-2.4v2.4"),
];

pub const PENCIL_RING: Glyph = &[("pencil", "m1-3.6c-5.5-.6-6.4 6.6-1.2 7 4.6.3 5.4-6 .2-6.4")];
const PENCIL_STROKES: &str = "m-5.4-5.2q5 4.4 10.6 10.8m-.2-11q-5.6 5-10 10.8";
pub const PENCIL_CROSS: Glyph = &[("paper-halo", PENCIL_STROKES), ("red-pencil", PENCIL_STROKES)];
pub const SMALL_PENCIL_CROSS: Glyph = &[("pencil", "m-3-3 6 6m0-6-6 6")];
pub const STAMPED_STAR: Glyph = &[
    ("red", "m-7.4 0a7.4 7.4 0 1 0 14.8 0a7.4 7.4 0 1 0-14.8 0"),
    ("star", "m0-5.2 1.4 3.4 3.7.2-2.9 2.4 1 3.6-3.2-2-3.2 2 1-3.6-2.9-2.4 3.7-.2z"),
];

pub const PIXEL_SPLASH: Glyph =
    &[("drop", "m-2-6h4v2h-4zm0 10h4v2h-4zm-4-6h2v4h-2zm10 0h2v4h-2zm-5 1h2v2h-2z")];
const PIXEL_FLAME: &str = "m-4 7v-2h-2v-6h2v-2h2v-2h2v-2h2v4h2v2h2v6h-2v2z";
const PIXEL_CORE: &str = "m-2 7v-6h2v-2h2v4h2v2h-2v2z";
pub const PIXEL_FIRE: Glyph =
    &[("dark flat", BLOCK), ("red flat", PIXEL_FLAME), ("gold flat", PIXEL_CORE)];

// Notes and pointers, which have a halo so that they show on any square

const QUERY_MARK: &str = "m-3-3.4a3 3 0 1 1 4.5 2.6q-1.5.9-1.5 2m0 3.2v.2";
pub const QUERY: Glyph = &[("halo", QUERY_MARK), ("note-line", QUERY_MARK)];
pub const HATCHING: Glyph = &[("hatching", "m-6-1 5-5m-4 10 10-10m-4 11 5-5")];
pub const WARNING: Glyph = &[("refusal", ROUNDED), ("bright-line", "m0-4.5v5m0 3.8v.2")];

const BRACKETS: &str =
    "m-10-6v-1q0-3 3-3h1m12 0h1q3 0 3 3v1m0 12v1q0 3-3 3h-1m-12 0h-1q-3 0-3-3v-1";
pub const CORNERS: Glyph = &[("halo", BRACKETS), ("note-line", BRACKETS)];
pub const ROSETTE: Glyph = &[
    ("halo", ROUNDED),
    ("bright-line", ROUNDED),
    ("prize", "m7-12 1.5 3 3.3.5-2.4 2.3.6 3.3-3-1.6-3 1.6.6-3.3-2.4-2.3 3.3-.5z"),
];
pub const TARGETED: Glyph = &[("targeted", ROUNDED), ("bright-line", "m-2 0h4m-2-2v4")];

const CROSSHAIRS: &str =
    "m-7.6 0a7.6 7.6 0 1 0 15.2 0a7.6 7.6 0 1 0-15.2 0m-2.4 0h3.6m12.8 0h3.6m-10-10v3.6m0 12.8v3.6";
pub const SIGHTS: Glyph = &[("bright-halo", CROSSHAIRS), ("red-line", CROSSHAIRS)];
pub const ARROW_UP: Glyph = &[("arrow", "m0-8 7 8h-4v7h-6v-7h-4z")];
pub const ARROW_RIGHT: Glyph = &[("arrow", "m8 0-8 7v-4h-7v-6h7v-4z")];
pub const ARROW_DOWN: Glyph = &[("arrow", "m0 8-7-8h4v-7h6v7h4z")];
pub const ARROW_LEFT: Glyph = &[("arrow", "m-8 0 8-7v4h7v6h-7v4z")];
