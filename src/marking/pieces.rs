//! What is drawn over a sheet's water: ship squares in their shapes, givens, and a hint's lights.

use battleship_core::{Facing, Square, Unit};
use battleship_lighthouse::{Edge, Given, Hint, Line, Mark, Reason, Sheet};
use leptos::prelude::*;

use crate::skin::{Extent, SQUARE, glyphs};

/// The sides of a square, clockwise from the top.
type Edges = [Edge; 4];

const SIDES: [Facing; 4] = [Facing::Up, Facing::Right, Facing::Down, Facing::Left];
const WAVES: &str = "m-5-4q2.5 3 5 0 2.5 3 5 0m-10 6q2.5 3 5 0 2.5 3 5 0";
const HATCH: &str = "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
const LARGE_HATCH: &str = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const ALARM: &str = "m0-4v4m0 4v.1";
const FRAME: &str = "m-6-9h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3z";

#[component]
pub fn Pieces(
    sheet: Memo<Sheet>,
    /// With whether it has been explained.
    #[prop(optional, into)]
    hint: Signal<Option<(Hint, bool)>>,
) -> impl IntoView {
    let grid = sheet.read().puzzle().setup().grid();
    let layers = Memo::new(move |_| layers(&sheet.read(), hint.get()));
    let path = |nth: usize| {
        view! { <path class=layers.read()[nth].0 d=move || layers.read()[nth].1.clone() /> }
    };
    let (width, height) = (i32::from(grid.width()) * SQUARE, i32::from(grid.height()) * SQUARE);
    let count = layers.read().len();
    view! {
        <svg class="drawn pieces" viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            {(0..count).map(path).collect_view()}
        </svg>
    }
}

/// A given by itself, for a key or a choice.
#[component]
pub fn GivenIcon(given: Given) -> impl IntoView {
    let layers = match given {
        Given::Water => vec![("printed-water", WAVES.to_owned())],
        _ => vec![("hull", hull(printed_edges(given))), ("turret", LARGE_HATCH.to_owned())],
    };
    let path = |(class, outline)| view! { <path class=class d=format!("M0 0{outline}") /> };
    view! {
        <svg class="drawn given-icon theirs" viewBox="-11 -11 22 22" aria-hidden="true">
            {layers.into_iter().map(path).collect_view()}
        </svg>
    }
}

/// A ship as it would be marked, so that its squares can be counted at any size.
#[component]
pub fn ShipInPieces(unit: Unit) -> impl IntoView {
    let facing = if unit.is_straight() { Facing::Left } else { Facing::Up };
    let (extent, squares) = (Extent::of(unit, facing), unit.offsets(facing).collect::<Vec<_>>());
    let draw = |outline: &dyn Fn(Edges) -> String| -> String {
        let piece = |&(x, y): &(i32, i32)| {
            let edge = |(right, down)| match squares.contains(&(x + right, y + down)) {
                true => Edge::Joined,
                false => Edge::Closed,
            };
            format!("M{} {}{}", x * SQUARE, y * SQUARE, outline(SIDES.map(Facing::step).map(edge)))
        };
        squares.iter().map(piece).collect()
    };
    view! {
        <svg class="drawn" viewBox=extent.view_box() style=("--squares", extent.columns.to_string()) aria-hidden="true">
            <path class="hull-edge" d=draw(&hull) />
            <path class="hull flat" d=draw(&hull) />
            <path class="deck flat" d=draw(&|_| LARGE_HATCH.to_owned()) />
        </svg>
    }
}

/// Each paint with its outline, from the bottom up.
fn layers(sheet: &Sheet, hint: Option<(Hint, bool)>) -> Vec<(&'static str, String)> {
    let (puzzle, grid) = (sheet.puzzle(), sheet.puzzle().setup().grid());
    let draw = |outline: &dyn Fn(Square) -> Option<String>| -> String {
        let middle = |along: u8| i32::from(along) * SQUARE + SQUARE / 2;
        let place = |at: Square| {
            Some(format!("M{} {}{}", middle(at.column()), middle(at.row()), outline(at)?))
        };
        grid.squares().filter_map(place).collect()
    };
    let stamp = |outline: &str, is_on: &dyn Fn(Square) -> bool| {
        draw(&|at| is_on(at).then(|| outline.to_owned()))
    };
    let ships = draw(&|at| {
        let piece = sheet.piece(at)?;
        let edges = SIDES.map(|side| piece.edge(side));
        // Until it joins another, a half-rounded square would pass for the end of a ship.
        let is_undecided = !edges.contains(&Edge::Joined) && edges.contains(&Edge::Unsettled);
        let plain = puzzle.given(at).unwrap_or(Given::Ship);
        Some(hull(if is_undecided { printed_edges(plain) } else { edges }))
    });
    let touching = sheet.touching();
    let is_own = |at, mark| sheet.is_free(at) && sheet.mark_at(at) == mark;

    let clues = hint.as_ref().map(|(hint, _)| hint.clues.clone()).unwrap_or_default();
    let in_lit_line = |at| Line::through(at).iter().any(|line| clues.lines.contains(line));
    let told = hint.filter(|&(_, is_explained)| is_explained).map(|(hint, _)| shown_by(&hint));
    let is_told = |at, mark| told.iter().flatten().any(|&it| it == (at, mark));
    vec![
        ("lit-line", stamp(glyphs::HEAT_SQUARE[0].1, &in_lit_line)),
        ("drop", stamp(glyphs::DOT[0].1, &|at| is_own(at, Mark::Water))),
        ("printed-water", stamp(WAVES, &|at| puzzle.given(at) == Some(Given::Water))),
        ("hull-edge", ships.clone()),
        ("hull flat", ships),
        ("turret", stamp(LARGE_HATCH, &|at| puzzle.given(at).is_some_and(|it| it != Given::Water))),
        ("deck flat", stamp(HATCH, &|at| is_own(at, Mark::Ship) && !touching.contains(&at))),
        ("refusal", stamp(FRAME, &|at| touching.contains(&at))),
        ("bright-line", stamp(ALARM, &|at| touching.contains(&at))),
        ("told-ship", stamp(&hull([Edge::Unsettled; 4]), &|at| is_told(at, Mark::Ship))),
        ("told-water", stamp(WAVES, &|at| is_told(at, Mark::Water))),
        ("clue-edge", stamp(FRAME, &|at| clues.squares.contains(&at))),
        ("clue", stamp(FRAME, &|at| clues.squares.contains(&at))),
    ]
}

/// What an explanation draws: all that a guess would lead to, or else what is true.
fn shown_by(hint: &Hint) -> Vec<(Square, Mark)> {
    if let Reason::Supposing(guess) = &hint.reason {
        return guess.steps.iter().flat_map(shown_by).chain([(guess.square, guess.mark)]).collect();
    }
    let ships = hint.ships.iter().map(|&at| (at, Mark::Ship));
    ships.chain(hint.water.iter().map(|&at| (at, Mark::Water))).collect()
}

/// A middle is a whole square, as papers print it, since it may lie either way.
fn printed_edges(given: Given) -> Edges {
    let joined = match given {
        Given::Middle => return [Edge::Joined; 4],
        Given::Ship | Given::Water => return [Edge::Unsettled; 4],
        Given::Single => None,
        Given::Top => Some(Facing::Down),
        Given::Bottom => Some(Facing::Up),
        Given::Left => Some(Facing::Right),
        Given::Right => Some(Facing::Left),
    };
    SIDES.map(|side| if Some(side) == joined { Edge::Joined } else { Edge::Closed })
}

/// From the middle of its square. It reaches the edge where its ship goes on, and a corner is
/// fully round once the ship is known to stop on both of its sides.
fn hull(edges: Edges) -> String {
    const HALF_BEAM: i32 = 7;
    let is_middle = edges == [Edge::Joined; 4];
    let [up, right, down, left] = edges.map(|edge| match edge {
        Edge::Joined if is_middle => HALF_BEAM + 1,
        Edge::Joined => SQUARE / 2,
        _ => HALF_BEAM,
    });
    // Clockwise from the top right.
    let [a, b, c, d] = [0, 1, 2, 3].map(|nth| match (edges[nth], edges[(nth + 1) % 4]) {
        (Edge::Joined, _) | (_, Edge::Joined) => 0,
        (Edge::Closed, Edge::Closed) => HALF_BEAM,
        _ => 3,
    });
    let (width, height) = (left + right, up + down);
    let turn = |radius: i32, x: i32, y: i32| {
        format!("a{radius} {radius} 0 0 1 {} {}", x * radius, y * radius)
    };
    [
        format!("m{} {}h{}{}", d - left, -up, width - d - a, turn(a, 1, 1)),
        format!("v{}{}", height - a - b, turn(b, -1, 1)),
        format!("h{}{}", b + c - width, turn(c, -1, -1)),
        format!("v{}{}z", c + d - height, turn(d, 1, -1)),
    ]
    .concat()
}
