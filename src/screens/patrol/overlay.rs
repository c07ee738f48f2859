//! What lies over a hunt's board: a disc for each clue, the mines and whales that are known, and
//! the squares on which a miss would set off a piece of gear.

use battleship_core::{Facing, Square};
use battleship_patrol::{Clue, Decoy, Effect, Reading};
use battleship_profile::{game::pace::Pace, play::PatrolHunt};
use leptos::prelude::*;

use super::hunt::Hunting;
use crate::skin::{SQUARE, path};

const ROUND: &str = "M-8.2 0a8.2 8.2 0 1 0 16.4 0a8.2 8.2 0 1 0-16.4 0";
const BOX: &str = "M-6-8.4h12q2.4 0 2.4 2.4v12q0 2.4-2.4 2.4h-12q-2.4 0-2.4-2.4v-12q0-2.4 2.4-2.4z";
const DIAMOND: &str = "M-2-8.8q2-2 4 0l6.8 6.8q2 2 0 4l-6.8 6.8q-2 2-4 0l-6.8-6.8q-2-2 0-4z";
/// Where discs stand when they share a square, with each other or with something beneath.
const CORNERS: [(i32, i32); 4] = [(-4, -4), (4, 4), (4, -4), (-4, 4)];

#[derive(Clone, Copy, PartialEq)]
struct Disc {
    square: Square,
    reading: Reading,
    is_faded: bool,
    corner: Option<(i32, i32)>,
}

#[component]
pub fn Overlay(hunting: Hunting) -> impl IntoView {
    let Hunting { play, shown, asked, .. } = hunting;
    let grid = play.setup.grid();
    let (width, height) = (i32::from(grid.width()) * SQUARE, i32::from(grid.height()) * SQUARE);
    let veil = move || {
        let area = asked.read().as_ref()?.area?;
        Some(stamped(
            grid.squares().filter(|&it| !area.contains(it) && !play.setup.is_island(it)),
            "m-10-10h20v20h-20z",
        ))
    };
    let zones = move |class, outline, is_meant: fn(Effect) -> bool| {
        view! { <path class=class d=move || stamped(zone(&shown.read(), is_meant), outline) /> }
    };
    let decoy = |(square, decoy): (Square, Decoy)| {
        let (x, y) = middle(square);
        view! { <image href=format!("patrol-{}.svg", decoy.id()) x=x - 9 y=y - 9 width="18" height="18" /> }
    };
    // A disc is drawn anew when its number changes, and so jumps.
    let key =
        |&(nth, disc): &(usize, Disc)| (nth, numbers(disc.reading), disc.is_faded, disc.corner);
    view! {
        <svg class="drawn clues" class:moving=move || play.pace.get() == Pace::Show viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {zones("free-miss", "m4.4-3v-3q0-1.8 1.5-2.8 1.5 1 1.5 2.8v3z", |it| matches!(it, Effect::Return(_)))}
            {zones("second-clue", "m-8-6a2 2 0 1 0 4 0a2 2 0 1 0-4 0", |it| it == Effect::SpareClue)}
            {zones("dear-miss", "m3 7 2.6-4.6 2.6 4.6z", |it| matches!(it, Effect::Charge(_)))}
            <For each=move || shown.read().hunt.decoys.clone() key=|&(square, _)| middle(square) children=decoy />
            <For each=move || discs(&shown.read()) key=key children=|(_, disc)| view! { <ClueDisc disc /> } />
            <path class="veil" d=veil />
        </svg>
    }
}

#[component]
fn ClueDisc(disc: Disc) -> impl IntoView {
    let (x, y) = middle(disc.square);
    let place = match disc.corner {
        Some((right, down)) => format!("translate({} {}) scale(.72)", x + right, y + down),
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

fn discs(shown: &PatrolHunt) -> Vec<(usize, Disc)> {
    let (hunt, older) = (&shown.hunt, shown.clues_by_age().0.len());
    let is_dial = |clue: &&Clue| !matches!(clue.reading, Reading::Across | Reading::Down);
    let disc = |(nth, clue): (usize, &Clue)| {
        let here = |clues: &[Clue]| {
            clues.iter().filter(is_dial).filter(|it| it.square == clue.square).count()
        };
        let is_alone = here(&hunt.clues) == 1 && hunt.missed.contains(clue.square);
        let corner = CORNERS[here(&hunt.clues[..nth]) % CORNERS.len()];
        let corner = (is_dial(&clue) && !is_alone).then_some(corner);
        // A nought is used up as it is given, but has its moment all the same.
        let is_faded = clue.is_spent() && nth < older;
        (nth, Disc { square: clue.square, reading: clue.reading, is_faded, corner })
    };
    hunt.clues
        .iter()
        .enumerate()
        .filter(|(_, it)| is_dial(it) || !it.is_spent())
        .map(disc)
        .collect()
}

/// Where a miss would have that effect. A piece that would act anywhere shows that on its slot.
fn zone(shown: &PatrolHunt, is_meant: fn(Effect) -> bool) -> impl Iterator<Item = Square> {
    let zones = shown.patrol.slots.iter().filter_map(|slot| slot.on_miss);
    let zones = zones.filter(move |&(zone, effect)| is_meant(effect) && zone != shown.hunt.open);
    zones.flat_map(|(zone, _)| zone.iter())
}

fn stamped(squares: impl Iterator<Item = Square>, outline: &str) -> String {
    squares.map(middle).map(|(x, y)| format!("M{x} {y}{outline}")).collect()
}

/// No patrol's sea is wide enough to be stood upright.
fn middle(square: Square) -> (i32, i32) {
    let along = |nth: u8| i32::from(nth) * SQUARE + SQUARE / 2;
    (along(square.column()), along(square.row()))
}
