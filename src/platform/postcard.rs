//! Paints a board on a canvas, afloat under a sunny sky. Its colours come from the page's styles.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Pen, Element, Path2d, SvgGraphicsElement};

use super::{page, picture::blank_canvas};

const WIDTH: f64 = 840.0;
const MARGIN: f64 = 56.0;
const BOARD_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
const HORIZON: f64 = 206.0;
const BOARD_TOP: f64 = 262.0;
/// The room under the board, for the address.
const FOOT: f64 = 96.0;
const FRAME: f64 = 30.0;
const WAVES: usize = 14;

/// A PNG, as a `data:` address.
pub fn draw(field: &Element, heading: &str, caption: &str) -> Result<String, JsValue> {
    let colour = |token| style(field, token);
    let bounds = field.get_bounding_client_rect();
    let scale = BOARD_WIDTH / bounds.width();
    let board_height = bounds.height() * scale;
    let height = BOARD_TOP + board_height + FOOT;
    let (canvas, pen) = blank_canvas(WIDTH, height, &colour("--postcard-sky"))?;
    pen.set_line_cap("round");
    pen.set_line_join("round");

    let (ink, foam) = (colour("--postcard-ink"), colour("--postcard-foam"));
    let sun = format!("M{} {HORIZON}a92 92 0 1 1 120 0z", WIDTH - 168.0);
    paint(&pen, &sun, &colour("--postcard-sun"), None)?;
    let waves = "q30 26 60 0".repeat(WAVES);
    let sea = format!("M-9 {}H0{waves}h9V{}H-9z", HORIZON - 14.0, height + 9.0);
    paint(&pen, &sea, &colour("--postcard-sea"), Some((&foam, 7.0)))?;

    let font = |size: &str| pen.set_font(&format!("{size} {}", style(field, "font-family")));
    font("900 72px");
    pen.set_stroke_style_str(&ink);
    pen.set_line_width(14.0);
    pen.stroke_text_with_max_width(heading, MARGIN - 10.0, 98.0, BOARD_WIDTH)?;
    let lines = [
        (heading, "900 72px", 98.0, &foam),
        (caption, "800 32px", 156.0, &ink),
        (&page::address(""), "800 26px", height - 32.0, &ink),
    ];
    for (text, size, baseline, colour) in lines {
        font(size);
        pen.set_fill_style_str(colour);
        pen.fill_text_with_max_width(text, MARGIN - 10.0, baseline, BOARD_WIDTH)?;
    }

    let board = format!("M{MARGIN} {BOARD_TOP}h{BOARD_WIDTH}v{board_height}H{MARGIN}z");
    let frame = field.parent_element().map(|it| style(&it, "background-color")).unwrap_or_default();
    paint(&pen, &board, &frame, Some((&ink, FRAME + 8.0)))?;
    paint(&pen, &board, &frame, Some((&frame, FRAME)))?;
    paint(&pen, &board, &colour("background-color"), None)?;
    let paths = field.query_selector_all(":scope > svg path:not(.count *)")?;
    for path in (0..paths.length()).filter_map(|index| paths.item(index)) {
        pen.set_transform(scale, 0.0, 0.0, scale, MARGIN, BOARD_TOP)?;
        trace(&pen, path.unchecked_ref())?;
    }
    canvas.to_data_url()
}

/// Copies one of the board's paths as the page shows it.
fn trace(pen: &Pen, path: &SvgGraphicsElement) -> Result<(), JsValue> {
    let Some(it) = path.get_ctm().filter(|_| style(path, "visibility") == "visible") else {
        return Ok(());
    };
    let [a, b, c, d, e, f] = [it.a(), it.b(), it.c(), it.d(), it.e(), it.f()].map(f64::from);
    pen.transform(a, b, c, d, e, f)?;
    pen.set_line_cap(&style(path, "stroke-linecap"));
    let (stroke, width) =
        (style(path, "stroke"), js_sys::parse_float(&style(path, "stroke-width")));
    let outline = path.get_attribute("d").unwrap_or_default();
    paint(pen, &outline, &style(path, "fill"), (stroke != "none").then_some((&stroke, width)))
}

fn paint(pen: &Pen, outline: &str, fill: &str, stroke: Option<(&str, f64)>) -> Result<(), JsValue> {
    let outline = Path2d::new_with_path_string(outline)?;
    if fill != "none" {
        pen.set_fill_style_str(fill);
        pen.fill_with_path_2d(&outline);
    }
    if let Some((colour, width)) = stroke {
        pen.set_line_width(width);
        pen.set_stroke_style_str(colour);
        pen.stroke_with_path(&outline);
    }
    Ok(())
}

fn style(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}
