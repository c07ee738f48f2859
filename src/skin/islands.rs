//! Land. Thick round strokes join neighbouring squares, so any set of them gets a coast.

use leptos::prelude::*;

use super::{SQUARE, path};

/// What stands on a square, relative to its middle: its class and its outline.
const LANDMARKS: [(&str, &str); 4] = [
    (
        "palm",
        "m0 0q-3-4-5.5-1m5.5 1q-1-4.5 2.5-5m-2.5 5q4-2.5 5.5 1m-5.5-1q2.5 3.5 0 5.5m0-5.5q-4 .5-4.5 4",
    ),
    ("rock", "m-4.5 3.5 2.5-6.5 2.5 3 1.5-1.5 2.5 5z"),
    ("bush", "m-4 1.500a2.2 2.2 0 0 1 1.5-3.5 2.6 2.6 0 0 1 5 0a2.2 2.2 0 0 1 1.5 3.5z"),
    ("palm", "m1 0q-2-4.5-5-2.5m5 2.5q.5-4.5 4-4m-4 4q4-1 4 2.5m-4-2.5q1 4-2 5m2-5q-4-.5-5.5 2.5"),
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
        let (class, outline) = LANDMARKS[variety(x, y) as usize % LANDMARKS.len()];
        landmarks.push(path(class, format!("M{}{outline}", from(0, 0))));
    }
    let layers = ["shallows", "shore", "sand", "grass"].into_iter().filter(|_| !squares.is_empty());
    layers.map(|class| path(class, coast.clone())).chain(landmarks).collect()
}

/// Near the middle of the square, so that no coast runs quite straight.
fn middle(x: i32, y: i32) -> String {
    let near = |at: i32, nudge: i32| at * SQUARE + SQUARE / 2 + nudge % 3 - 1;
    format!("{} {}", near(x, variety(x, y)), near(y, variety(y, x)))
}

/// A number that looks random, and is always the same for a square.
fn variety(x: i32, y: i32) -> i32 {
    (x * 7 + y * y * 5 + x * y * 3) % 11
}
