//! The sentences of the language in use, read from its i18next JSON file.

use std::{cell::RefCell, fmt::Display};

use js_sys::Number;

use crate::platform::language::Sentences;

/// A smaller number is written alike in all our languages, and `Intl` is slow to start.
const FIRST_GROUPED: f64 = 1000.0;

struct Catalogue {
    sentences: Sentences,
    /// Those asked for so far. They are few, and kept for the life of the page.
    copied: Vec<(String, &'static str)>,
}

thread_local! {
    static CATALOGUE: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
}

pub fn use_sentences(sentences: Sentences) {
    CATALOGUE.set(Some(Catalogue { sentences, copied: Vec::new() }));
}

pub fn plain(key: &str) -> &'static str {
    with_catalogue(|catalogue| catalogue.find(key)).unwrap_or_default()
}

pub fn member(family: &str, id: &dyn Display) -> &'static str {
    plain(&format!("{family}.{id}"))
}

/// An argument named `id` picks the member of a family, and one named `count` the plural form.
pub fn filled(key: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let argument =
        |name| arguments.iter().find(|(own, _)| *own == name).map(|(_, value)| value.to_string());
    let key = argument("id").map_or_else(|| key.to_owned(), |id| format!("{key}.{id}"));
    let count =
        argument("count").and_then(|digits| digits.parse::<u64>().ok()).map(|count| count as f64);
    with_catalogue(|catalogue| {
        let form = count.map(|count| catalogue.sentences.plural_form(count));
        let plural = form.and_then(|form| {
            catalogue
                .find(&format!("{key}_{form}"))
                .or_else(|| catalogue.find(&format!("{key}_other")))
        });
        // In one pass, so that braces in a player's name stay as they are.
        let mut pieces = plural.or_else(|| catalogue.find(&key)).unwrap_or_default().split("{{");
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
            sentence += &match count.filter(|&count| name == "count" && count >= FIRST_GROUPED) {
                Some(count) => catalogue.sentences.number(&Number::from(count)),
                None => argument(name).unwrap_or_default(),
            };
            sentence += rest;
        }
        sentence
    })
}

fn with_catalogue<T>(read: impl FnOnce(&mut Catalogue) -> T) -> T {
    CATALOGUE.with_borrow_mut(|catalogue| {
        read(catalogue.as_mut().expect("a screen waits for its language"))
    })
}

impl Catalogue {
    fn find(&mut self, key: &str) -> Option<&'static str> {
        self.copied.iter().find(|(own, _)| own == key).map(|&(_, sentence)| sentence).or_else(
            || {
                let sentence = &*self.sentences.get(key)?.leak();
                self.copied.push((key.to_owned(), sentence));
                Some(sentence)
            },
        )
    }
}
