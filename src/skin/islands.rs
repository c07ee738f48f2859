//! Land. Thick round strokes join neighbouring squares, so any set of them gets a coast.

use leptos::prelude::*;

use super::{Drawing, SQUARE, drawing::drawing, path, variety};

/// What may stand on a square: one picture for most seas, and one for the Reef.
const LANDMARKS: [(Drawing, Drawing); 3] = [
    (drawing!("land/palm"), drawing!("land/coral")),
    (drawing!("land/hill"), drawing!("land/rocks")),
    (drawing!("land/palm"), drawing!("land/coral")),
];

/// The layers of the land on those squares, which are given as column and row.
pub fn islands(squares: &[(i32, i32)]) -> Vec<AnyView> {
    let (mut coast, mut landmarks) = (String::new(), Vec::new());
    for &(x, y) in squares {
        let has = |right, down| squares.contains(&(x + right, y + down));
        let from = |right, down| middle(x + right, y + down);
        // A lone square is a short stroke, so that it is no perfect circle.
        coast += &format!("M{}l{} {}", from(0, 0), 1 - variety(x, y) % 3, 1 - variety(y, x) % 3);
        for (right, down) in [(1, 0), (0, 1)].into_iter().filter(|&(right, down)| has(right, down))
        {
            coast += &format!("M{}L{}", from(0, 0), from(right, down));
        }
        if has(1, 0) && has(0, 1) && has(1, 1) {
            coast += &format!("M{}L{}M{}L{}", from(0, 0), from(1, 1), from(1, 0), from(0, 1));
        }
        let (ashore, on_reef) = LANDMARKS[variety(x, y) as usize % LANDMARKS.len()];
        let place = format!("translate({})", from(0, 0));
        landmarks.push(
            view! { <g transform=place>{ashore.group("ashore")} {on_reef.group("on-reef")}</g> }
                .into_any(),
        );
    }
    let layers = ["surf", "shore", "sand"].into_iter().filter(|_| !squares.is_empty());
    layers.map(|class| path(class, coast.clone())).chain(landmarks).collect()
}

/// Near the middle of the square, so that no coast runs quite straight.
fn middle(x: i32, y: i32) -> String {
    let near = |at: i32, nudge: i32| at * SQUARE + SQUARE / 2 + nudge % 3 - 1;
    format!("{} {}", near(x, variety(x, y)), near(y, variety(y, x)))
}
