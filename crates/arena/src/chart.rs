//! Draws how soon each level wins, as SVG.

/// The plot's edges. Its horizontal axis runs from 0 to 100 shots.
const LEFT: f64 = 64.0;
const RIGHT: f64 = 704.0;
const TOP: f64 = 76.0;
const BOTTOM: f64 = 356.0;

/// Colours that people with any common colour blindness tell apart, each with its own dashes.
const STROKES: [(&str, &str); 5] = [
    ("#767676", "2 4"),
    ("#009e73", "10 4 2 4"),
    ("#d55e00", "10 4"),
    ("#0072b2", "5 3"),
    ("#111111", "none"),
];

fn x(shots: usize) -> f64 {
    LEFT + (RIGHT - LEFT) * shots as f64 / 100.0
}

fn y(percent: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * percent / 100.0
}

/// Takes each level's name and the lengths of its Classic games.
pub fn shots_to_win(levels: &[(String, Vec<usize>)]) -> String {
    let title = "Classic games won within a number of shots";
    let mut lines = vec![
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 728 410" role="img" font-family="sans-serif" font-size="13" fill="#333">"##.to_owned(),
        format!("<title>{title}</title>"),
        r##"<rect width="728" height="410" fill="#fff"/>"##.to_owned(),
        format!(r#"<text x="{LEFT}" y="28" font-size="17" font-weight="bold">{title}</text>"#),
        format!(r#"<text x="{}" y="398" text-anchor="middle">Shots</text>"#, x(50)),
    ];
    lines.extend((0..=100).step_by(25).map(|percent| {
        let y = y(percent.into());
        format!(r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/><text x="56" y="{y}" dy="4" text-anchor="end">{percent}%</text>"##)
    }));
    lines.extend((0..=100).step_by(10).map(|shots| {
        format!(r#"<text x="{}" y="376" text-anchor="middle">{shots}</text>"#, x(shots))
    }));
    for (nth, ((name, games), (colour, dashes))) in levels.iter().zip(STROKES).enumerate() {
        let key = x(20 * (levels.len() - 1 - nth));
        lines.push(format!(
            r#"<path d="M{key} 52h32M{}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/><text x="{key}" dx="40" y="56">{name}</text>"#,
            curve(games)
        ));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn curve(games: &[usize]) -> String {
    let point = |shots: usize| {
        let won = games.iter().filter(|&&game| game <= shots).count();
        format!("{:.1} {:.1}", x(shots), y(100.0 * won as f64 / games.len() as f64))
    };
    (0..=100).map(point).collect::<Vec<_>>().join(" ")
}
