//! Pictures that a player can save or share.

use base64::{Engine, prelude::BASE64_STANDARD};
use js_sys::Uint8Array;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Element, File, HtmlCanvasElement, Path2d, SvgGraphicsElement,
};

use super::{files, page};

const WIDTH: f64 = 840.0;
const MARGIN: f64 = 40.0;
const BOARD_TOP: f64 = 170.0;

/// A PNG, as a `data:` address.
#[derive(Clone)]
pub struct Picture(String);

impl Picture {
    /// The board whose field matches the selector, under two lines of text and over the address. It is drawn at once,
    /// because a share sheet opens only during the tap that asked for it.
    pub fn of_board(field: &str, heading: &str, caption: &str) -> Option<Self> {
        draw(&page::find(field)?, &page::find("main")?, heading, caption).map(Self).ok()
    }

    /// A square of `side` by `side` tiles, which is black where `is_dark` and white elsewhere.
    pub fn of_tiles(side: i32, is_dark: impl Fn(i32, i32) -> bool) -> Option<Self> {
        const TILE: f64 = 10.0;
        let width = f64::from(side) * TILE;
        let (canvas, pen) = blank_canvas(width, width, "#fff").ok()?;
        pen.set_fill_style_str("#000");
        let tiles = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        for (x, y) in tiles.filter(|&(x, y)| is_dark(x, y)) {
            pen.fill_rect(f64::from(x) * TILE, f64::from(y) * TILE, TILE, TILE);
        }
        canvas.to_data_url().map(Self).ok()
    }

    pub fn address(self) -> String {
        self.0
    }

    pub fn file(&self) -> Option<File> {
        let bytes = BASE64_STANDARD.decode(self.0.split_once(',')?.1).ok()?;
        files::create("battleship.png", "image/png", &Uint8Array::from(&bytes[..])).ok()
    }
}

fn blank_canvas(
    width: f64,
    height: f64,
    colour: &str,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.set_fill_style_str(colour);
    pen.fill_rect(0.0, 0.0, width, height);
    Ok((canvas, pen))
}

fn draw(field: &Element, page: &Element, heading: &str, caption: &str) -> Result<String, JsValue> {
    let (frame, width) = (field.get_bounding_client_rect(), WIDTH - 2.0 * MARGIN);
    let scale = width / frame.width();
    let height = BOARD_TOP + frame.height() * scale + 2.0 * MARGIN;
    let (canvas, pen) = blank_canvas(WIDTH, height, &style(page, "background-color"))?;
    pen.set_fill_style_str(&style(page, "color"));
    let site = page::address("");
    let lines =
        [(heading, "700 60px", 88.0), (caption, "32px", 138.0), (&site, "24px", height - 32.0)];
    for (text, font, baseline) in lines {
        pen.set_font(&format!("{font} {}", style(page, "font-family")));
        pen.fill_text_with_max_width(text, MARGIN, baseline, width)?;
    }
    pen.set_fill_style_str(&style(field, "background-color"));
    pen.fill_rect(MARGIN, BOARD_TOP, width, frame.height() * scale);

    pen.set_line_cap("round");
    pen.set_line_join("round");
    let paths = field.query_selector_all("path")?;
    for path in (0..paths.length()).filter_map(|index| paths.item(index)) {
        pen.set_transform(scale, 0.0, 0.0, scale, MARGIN, BOARD_TOP)?;
        trace(&pen, path.unchecked_ref())?;
    }
    canvas.to_data_url()
}

fn trace(pen: &CanvasRenderingContext2d, path: &SvgGraphicsElement) -> Result<(), JsValue> {
    let Some(it) = path.get_ctm() else { return Ok(()) };
    let [a, b, c, d, e, f] = [it.a(), it.b(), it.c(), it.d(), it.e(), it.f()].map(f64::from);
    pen.transform(a, b, c, d, e, f)?;
    let outline = Path2d::new_with_path_string(&path.get_attribute("d").unwrap_or_default())?;
    let number = |property| js_sys::parse_float(&style(path, property));
    let paint = |property| Some(style(path, property)).filter(|colour| colour != "none");
    if let Some(colour) = paint("fill") {
        pen.set_global_alpha(number("fill-opacity"));
        pen.set_fill_style_str(&colour);
        pen.fill_with_path_2d(&outline);
    }
    if let Some(colour) = paint("stroke") {
        let is_hairline = style(path, "vector-effect") != "none";
        pen.set_global_alpha(1.0);
        pen.set_line_width(if is_hairline { 0.5 } else { number("stroke-width") });
        pen.set_stroke_style_str(&colour);
        pen.stroke_with_path(&outline);
    }
    Ok(())
}

fn style(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}
