//! Signals that outlive the screens that read them.
//!
//! Leptos leaves a memo or an effect on the list of each signal that it has read, even once it has
//! been dropped. On a signal that lasts as long as the page, that list would grow with every screen.

use std::ops::Deref;

use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, ToAnySource},
};

/// A signal, memo or trigger whose readers sign off as they go. Subscribe to it only by the
/// methods here. Writing and untracked reading pass through.
#[derive(Clone, Copy, Default)]
pub struct Lasting<S: Track + ToAnySource>(pub S);

impl<S: Track + ToAnySource> Lasting<S> {
    pub fn track(&self) {
        self.0.track();
        sign_off_later(self.0.to_any_source());
    }

    pub fn read(&self) -> S::Value
    where
        S: ReadUntracked,
    {
        self.track();
        self.0.read_untracked()
    }

    pub fn get(&self) -> S::Value
    where
        S: GetUntracked,
    {
        self.track();
        self.0.get_untracked()
    }
}

impl<S: Track + ToAnySource> Deref for Lasting<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}

/// A reader is cleaned up before each run as well as at its end, and a run subscribes it afresh.
fn sign_off_later(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_follows_until_its_screen_closes() {
        let (signal, screen) = (Lasting(ArcRwSignal::new(0)), Owner::new());
        // Held past the screen's end, to show whether the signal still knows of it.
        let reader = screen.with(|| {
            let signal = signal.clone();
            ArcMemo::new(move |_| signal.get())
        });
        for value in 1..=3 {
            signal.set(value);
            assert_eq!(reader.get_untracked(), value);
        }
        screen.cleanup();
        signal.set(4);
        assert_eq!(reader.get_untracked(), 3);
    }
}
