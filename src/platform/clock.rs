use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use leptos::prelude::window;

use crate::model::date::Date;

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
