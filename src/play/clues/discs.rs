//! What lies over a board that has clues: a disc for each, and a veil round the one that is asked about.

use battleship_core::{Facing, Square};
use battleship_patrol::{Clue, Reading, Readings};
use battleship_profile::game::pace::Pace;
use leptos::prelude::*;

use super::Clues;
use crate::skin::{SQUARE, path};

const ROUND: &str = "M-8.2 0a8.2 8.2 0 1 0 16.4 0a8.2 8.2 0 1 0-16.4 0";
const BOX: &str = "M-6-8.4h12q2.4 0 2.4 2.4v12q0 2.4-2.4 2.4h-12q-2.4 0-2.4-2.4v-12q0-2.4 2.4-2.4z";
const DIAMOND: &str = "M-2-8.8q2-2 4 0l6.8 6.8q2 2 0 4l-6.8 6.8q-2 2-4 0l-6.8-6.8q-2-2 0-4z";
/// Where discs stand when they share a square, with each other or with something beneath.
const CORNERS: [(i32, i32); 4] = [(-5, -5), (5, 5), (5, -5), (-5, 5)];

#[derive(Clone, Copy, PartialEq)]
struct Disc {
    square: Square,
    reading: Reading,
    is_faded: bool,
    corner: Option<(i32, i32)>,
}

/// Its children are drawn beneath the discs, in the board's own units.
#[component]
pub fn ClueOverlay(clues: Clues, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Clues { play, readings, asked } = clues;
    let grid = play.setup.grid();
    let (width, height) = (i32::from(grid.width()) * SQUARE, i32::from(grid.height()) * SQUARE);
    let veil = move || {
        let area = asked.read().as_ref()?.area?;
        let beyond = grid.squares().filter(|&it| !area.contains(it) && !play.setup.is_island(it));
        Some(stamped(beyond, "m-10-10h20v20h-20z"))
    };
    // A disc is drawn anew when its number changes, and so jumps.
    let key =
        |&(nth, disc): &(usize, Disc)| (nth, numbers(disc.reading), disc.is_faded, disc.corner);
    view! {
        <svg class="drawn clues" class:moving=move || play.pace.get() == Pace::Show viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {children.map(|children| children())}
            <For each=move || discs(&readings.read()) key=key children=|(_, disc)| view! { <ClueDisc disc /> } />
            <path class="veil" d=veil />
        </svg>
    }
}

#[component]
fn ClueDisc(disc: Disc) -> impl IntoView {
    let (x, y) = middle(disc.square);
    let place = match disc.corner {
        Some((right, down)) => format!("translate({} {}) scale(.66)", x + right, y + down),
        None => format!("translate({x} {y})"),
    };
    view! {
        <g class="clue" class:used-up=disc.is_faded transform=place><g>{face(disc.reading)}</g></g>
    }
}

/// Each instrument's disc has the shape of what it looks at.
fn face(reading: Reading) -> Vec<AnyView> {
    let draw = |class, outline: &str| path(class, outline.to_owned());
    let number = |class: &'static str, (x, y): (i32, i32), number: u8| {
        view! { <text class=class x=x y=y>{number.to_string()}</text> }.into_any()
    };
    let turned = |class: &'static str, degrees: i32, outline: &'static str| {
        view! { <path class=class d=outline style:rotate=format!("{degrees}deg") /> }.into_any()
    };
    match reading {
        Reading::Steps(steps) => vec![draw("dial", DIAMOND), number("", (0, 0), steps)],
        Reading::Around(count) => vec![draw("dial near", BOX), number("", (0, 0), count)],
        Reading::Lines(row, column) => vec![
            draw("dial lamp", BOX),
            draw(
                "scale",
                "M-6.4-4h6.4m-4.8-1.6-1.6 1.6 1.6 1.6m3.2-3.2 1.6 1.6-1.6 1.6M-3.2.6v6.4m-1.6-4.8 1.6-1.6 1.6 1.6m-3.2 3.2 1.6 1.6 1.6-1.6",
            ),
            number("halved", (4, -4), row),
            number("halved", (4, 4), column),
        ],
        Reading::Sightings(seen) => {
            let ways = Facing::ALL.into_iter().zip(seen).filter(|&(_, is_seen)| is_seen);
            let arrows =
                ways.map(|(way, _)| turned("sighting", degrees(way.step()), "M0-7.6 3-3h-6z"));
            [draw("dial", ROUND), draw("scale", "M-1.5 0h3M0-1.5v3")]
                .into_iter()
                .chain(arrows)
                .collect()
        }
        Reading::Bearing(right, down) => vec![
            draw("dial", ROUND),
            turned("needle", degrees((right.into(), down.into())), "M0-7 4.4 0H1.6v6h-3.2V0h-2.8z"),
        ],
        Reading::Across | Reading::Down => {
            let degrees = if reading == Reading::Across { 0 } else { 90 };
            vec![turned("dial", degrees, "M-12 0l5-4v8zM12 0l-5-4v8z")]
        }
    }
}

/// Clockwise from straight up.
fn degrees((right, down): (i32, i32)) -> i32 {
    if right == 0 { 90 + 90 * down } else { right * (90 + 45 * down) }
}

/// The parts of a reading that can change.
fn numbers(reading: Reading) -> [u8; 4] {
    match reading {
        Reading::Around(count) => [count, 0, 0, 0],
        Reading::Lines(row, column) => [row, column, 0, 0],
        Reading::Sightings(seen) => seen.map(u8::from),
        _ => [0; 4],
    }
}

fn discs(readings: &Readings) -> Vec<(usize, Disc)> {
    let (all, older) = (&readings.clues, readings.by_age().0.len());
    let is_dial = |clue: &&Clue| !matches!(clue.reading, Reading::Across | Reading::Down);
    let disc = |(nth, clue): (usize, &Clue)| {
        let here = |clues: &[Clue]| {
            clues.iter().filter(is_dial).filter(|it| it.square == clue.square).count()
        };
        let is_alone = here(all) == 1 && readings.missed.contains(clue.square);
        let corner = CORNERS[here(&all[..nth]) % CORNERS.len()];
        let corner = (is_dial(&clue) && !is_alone).then_some(corner);
        // A nought is used up as it is given, but has its moment all the same.
        let is_faded = clue.is_spent() && nth < older;
        (nth, Disc { square: clue.square, reading: clue.reading, is_faded, corner })
    };
    all.iter().enumerate().filter(|(_, it)| is_dial(it) || !it.is_spent()).map(disc).collect()
}

/// One path that has the outline at the middle of each square.
pub fn stamped(squares: impl Iterator<Item = Square>, outline: &str) -> String {
    squares.map(middle).map(|(x, y)| format!("M{x} {y}{outline}")).collect()
}

/// No sea with clues is wide enough to be stood upright.
pub fn middle(square: Square) -> (i32, i32) {
    let along = |nth: u8| i32::from(nth) * SQUARE + SQUARE / 2;
    (along(square.column()), along(square.row()))
}
