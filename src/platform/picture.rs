//! Pictures that a player can save or share.

use base64::{Engine, prelude::BASE64_STANDARD};
use js_sys::Uint8Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement};

use super::{files, page, postcard};

/// A PNG, as a `data:` address.
#[derive(Clone)]
pub struct Picture(String);

impl Picture {
    /// The board whose field matches the selector, as a postcard. It is drawn at once, because
    /// a share sheet opens only during the tap that asked for it.
    pub fn of_board(field: &str, heading: &str, caption: &str) -> Option<Self> {
        postcard::draw(&page::find(field)?, heading, caption).map(Self).ok()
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

pub(super) fn blank_canvas(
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
