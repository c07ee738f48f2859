//! The code that reads stored JSON, as a part of its own. It is a tenth of what a first game would
//! otherwise download, and a newcomer has nothing to read but what the page has just written.

use std::{any::Any, cell::OnceCell};

use crate::model::{
    daily::Dailies,
    honours::Honours,
    logbook::Logbook,
    memory::Memory,
    puzzles::Puzzles,
    session::Session,
    settings::Settings,
    solver::{History, Worksheet},
    stored::{Document, Unreadable, decode},
};

type Reader<T> = fn(&str) -> Result<T, Unreadable>;

thread_local! {
    static READERS: OnceCell<Vec<Box<dyn Any>>> = const { OnceCell::new() };
}

pub async fn prepare() {
    let readers = reading().await;
    READERS.with(|cell| _ = cell.set(readers));
}

/// `None` until [`prepare`] has finished.
pub fn reader<T: Document>() -> Option<Reader<T>> {
    READERS.with(|cell| {
        let own = cell.get()?.iter().find_map(|reader| reader.downcast_ref());
        Some(*own.expect("every document is listed below"))
    })
}

#[leptos::lazy]
fn reading() -> Vec<Box<dyn Any>> {
    fn of<T: Document>() -> Box<dyn Any> {
        Box::new(decode::<T> as Reader<T>)
    }
    vec![
        of::<Settings>(),
        of::<Session>(),
        of::<Logbook>(),
        of::<Dailies>(),
        of::<Puzzles>(),
        of::<Honours>(),
        of::<Memory>(),
        of::<Worksheet>(),
        of::<History>(),
    ]
}
