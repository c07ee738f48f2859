//! Ships and planes seen from above. Each is drawn facing up, with the middle of its head square at
//! the origin, and has one fitting on each square so that the squares can be counted.

use battleship_core::{Class, Facing, Shape, Unit};
use leptos::prelude::*;

use super::{Drawing, SQUARE, Skin, drawing::drawing, path};
use crate::text;

/// The squares that a unit spans, counted from its head, which is in the top row.
#[derive(Clone, Copy)]
pub struct Extent {
    pub left: i32,
    pub columns: i32,
    pub rows: i32,
}

impl Extent {
    pub fn of(unit: Unit, facing: Facing) -> Self {
        let (left, right, bottom) =
            unit.offsets(facing).fold((0, 0, 0), |(left, right, bottom), (x, y)| {
                (left.min(x), right.max(x), bottom.max(y))
            });
        Self { left, columns: right - left + 1, rows: bottom + 1 }
    }

    pub fn view_box(self) -> String {
        let Self { left, columns, rows } = self;
        format!("{} -10 {} {}", left * SQUARE - 10, columns * SQUARE, rows * SQUARE)
    }
}

impl Skin {
    fn drawing_of(self, unit: Unit) -> Drawing {
        match (self, unit.shape()) {
            (_, Shape::Plane10) => drawing!("ships/fighter"),
            (_, Shape::Plane12) => drawing!("ships/bomber"),
            (_, Shape::V) => drawing!("ships/bent-v"),
            (_, Shape::T) => drawing!("ships/bent-t"),
            (_, Shape::U) => drawing!("ships/bent-u"),
            (Self::Pixels, Shape::Line5) => drawing!("pixels/ship-5"),
            (Self::Pixels, Shape::Line4) => drawing!("pixels/ship-4"),
            (Self::Pixels, Shape::Line3) => drawing!("pixels/ship-3"),
            (Self::Pixels, Shape::Line2) => drawing!("pixels/ship-2"),
            (_, Shape::Line5) => drawing!("ships/carrier"),
            (_, Shape::Line4) => drawing!("ships/battleship"),
            (_, Shape::Line3) if unit.class() == Class::Submarine => drawing!("ships/submarine"),
            (_, Shape::Line3) => drawing!("ships/cruiser"),
            (_, Shape::Line2) => drawing!("ships/destroyer"),
            _ => drawing!("ships/launch"),
        }
    }

    /// The unit's squares and its picture, for use inside an SVG of the class `drawn`.
    pub fn unit(self, unit: Unit) -> AnyView {
        let square = |(x, y)| format!("M{} {}h20v20h-20z", x * SQUARE - 10, y * SQUARE - 10);
        // It flies between two squares, clear of any mark. Only a fleet with a livery shows it.
        let flag = (self == Self::Sea && unit.size() > 1).then(|| drawing!("ships/flag").group(""));
        view! {
            {path("footprint", unit.offsets(Facing::Up).map(square).collect())}
            {self.drawing_of(unit).group("")}
            {flag}
        }
        .into_any()
    }
}

/// Where a straight wreck has broken in two.
pub fn crack(unit: Unit) -> Option<AnyView> {
    let middle = (Extent::of(unit, Facing::Up).rows - 1) * SQUARE / 2;
    (unit.is_straight() && unit.size() > 1)
        .then(|| path("crack", format!("M-8 {middle}l3 2 3-4 4 4 3-4 3 2")))
}

/// A unit by itself, for rosters and keys. Straight ships lie across, and the rest face up.
#[component]
pub fn Silhouette(
    skin: Skin,
    unit: Unit,
    /// Adds the short name that a named hit bears on the board.
    #[prop(optional)]
    is_tagged: bool,
) -> impl IntoView {
    let extent = Extent::of(unit, if unit.is_straight() { Facing::Left } else { Facing::Up });
    let kind = if unit.class() == Class::Plane { "plane" } else { "ship" };
    let tag = || view! { <span class="name-tag" aria-hidden="true">{text::class_tag(unit.class())}</span> };
    view! {
        <svg
            class=format!("drawn silhouette {kind} {}", skin.class())
            viewBox=extent.view_box()
            style=("--squares", extent.columns.to_string())
            aria-hidden="true"
        >
            <g class="unit" transform=if unit.is_straight() { "rotate(-90)" } else { "rotate(0)" }>
                {skin.unit(unit)}
            </g>
        </svg>
        {is_tagged.then(tag)}
    }
}
