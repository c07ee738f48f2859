//! Every sentence a player reads.

mod catalogue;
mod chinese;
mod english;
mod of_fleets;
mod of_games;
mod of_odds;

use std::cell::Cell;

pub use catalogue::{Chapter, Text};
pub use of_odds::{percent, tenths};

use crate::model::settings::Language;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub fn text() -> &'static Text {
    match LANGUAGE.get() {
        Language::English => &english::ENGLISH,
        Language::Chinese => &chinese::CHINESE,
    }
}
