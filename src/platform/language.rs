//! The language files, which `boot.js` fetches, and the browser's rules for numbers.

use std::cell::OnceCell;

use js_sys::{Array, Intl, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = battleship, js_name = language)]
    fn fetch(tag: &str) -> js_sys::Promise;

    /// The tag of a language that has arrived: the player's, unless that one is stuck.
    #[wasm_bindgen(js_namespace = battleship, js_name = firstLanguage)]
    pub async fn first() -> js_sys::JsString;

    /// The tag of the language that suits the browser best.
    #[wasm_bindgen(js_namespace = battleship, js_name = preferredLanguage)]
    pub fn preferred() -> String;

    #[wasm_bindgen(thread_local_v2, js_namespace = battleship, js_name = languages)]
    static LANGUAGES: Vec<Language>;

    #[derive(Clone)]
    pub type Language;

    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;

    /// In the language itself.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Language) -> String;
}

pub fn all() -> Vec<Language> {
    LANGUAGES.with(Vec::clone)
}

pub struct Sentences {
    tag: String,
    file: JsValue,
    plurals: OnceCell<Intl::PluralRules>,
}

impl Sentences {
    /// Waits for as long as the network takes.
    pub async fn load(tag: String) -> Self {
        let file = fetch(&tag).await.expect_throw("it keeps trying");
        Self { tag, file, plurals: OnceCell::new() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        Reflect::get(&self.file, &key.into()).ok()?.as_string()
    }

    /// CLDR's name for the plural form of that number.
    pub fn plural_form(&self, count: f64) -> String {
        let rules =
            || Intl::PluralRules::new(&Array::of1(&self.tag.as_str().into()), &Object::new());
        self.plurals.get_or_init(rules).select(count).into()
    }

    pub fn number(&self, number: &Number) -> String {
        number.to_locale_string(&self.tag).into()
    }
}
