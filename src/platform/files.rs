use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

pub fn create(name: &str, media_type: &str, content: &JsValue) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_blob_sequence_and_options(&Array::of1(content), name, &options)
}

/// Asks the browser to save the file. It does not say whether it will.
pub fn download(file: &File) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(&file.name());
    // Firefox on iOS sees only clicks on a link that is in the document.
    document().body().ok_or(JsValue::NULL)?.append_child(&link)?;
    link.click();
    link.remove();
    // Safari asks the player first, and reads the file only then.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// The browser reads UTF-8, or UTF-16 that has a byte-order mark.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new();
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(&resolve));
    reader.read_as_text(file);
    ended.await.ok()?;
    reader.result()
}

#[wasm_bindgen]
extern "C" {
    type FileReader;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReader;
    #[wasm_bindgen(method, js_name = readAsText)]
    fn read_as_text(this: &FileReader, file: &File);
    #[wasm_bindgen(method, setter)]
    fn set_onloadend(this: &FileReader, listener: &Function);
    #[wasm_bindgen(method, getter)]
    fn result(this: &FileReader) -> Option<String>;
}
