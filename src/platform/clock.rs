use battleship_profile::date::Date;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;

use super::page;

/// Milliseconds on a clock that never goes back.
pub fn elapsed() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Waits until the next frame has been painted, which in a hidden tab is when it shows again.
pub async fn painted() {
    Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve)).await.ok();
    TimeoutFuture::new(0).await;
}

/// Seconds since 1970.
pub fn now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// The date here at that time.
pub fn local_date(time: u32) -> Date {
    let date = js_sys::Date::new(&(f64::from(time) * 1000.0).into());
    Date::new(date.get_full_year() as i32, date.get_month() as i32 + 1, date.get_date() as i32)
        .expect("the browser's calendar is Gregorian")
}

pub fn today() -> Date {
    local_date(now())
}

/// From that time to the next midnight here, rounded up.
pub fn minutes_to_midnight(time: u32) -> u32 {
    let (year, month, day) = local_date(time).parts();
    let midnight = js_sys::Date::new_with_year_month_day(year as u32, month - 1, day + 1);
    ((midnight.get_time() / 1000.0) as u32).saturating_sub(time).div_ceil(60)
}

/// The date in the page's language. The options are those of `Intl.DateTimeFormat`.
pub fn spell(date: Date, options: &[(&str, &str)]) -> String {
    let (year, month, day) = date.parts();
    format(&js_sys::Date::new_with_year_month_day(year as u32, month - 1, day), options)
}

/// The day and the minute here at that time, in the page's language.
pub fn spell_time(time: u32) -> String {
    let options =
        [("day", "numeric"), ("month", "short"), ("hour", "numeric"), ("minute", "2-digit")];
    format(&js_sys::Date::new(&(f64::from(time) * 1000.0).into()), &options)
}

fn format(date: &js_sys::Date, options: &[(&str, &str)]) -> String {
    let format = Object::new();
    for &(part, style) in options {
        Reflect::set(&format, &part.into(), &style.into()).ok();
    }
    let tag = page::find("html").and_then(|html| html.get_attribute("lang")).unwrap_or_default();
    date.to_locale_date_string(&tag, &format).into()
}
