//! Numbered lines that only the first of the site's tabs can write.
//!
//! IndexedDB's `add` is atomic, and a page on plain HTTP has it too, unlike Web Locks.

use js_sys::{Array, Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

const DATABASE: &str = "battleship.ledger";
const TABLE: &str = "lines";
/// Safari has been known never to answer.
const PATIENCE_MS: i32 = 3000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type Request;
    type Database;
    type Transaction;
    type Table;

    #[wasm_bindgen(catch, js_namespace = indexedDB, js_name = open)]
    fn open_database(name: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(js_namespace = IDBKeyRange, js_name = bound)]
    fn range(from: &Array, to: &Array, excludes_from: bool, excludes_to: bool) -> JsValue;

    #[wasm_bindgen(method, catch, getter)]
    fn result(this: &Request) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, setter, js_name = onupgradeneeded)]
    fn set_on_first_use(this: &Request, listener: &JsValue);

    #[wasm_bindgen(method, js_name = createObjectStore)]
    fn create_table(this: &Database, name: &str);
    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Database, table: &str, mode: &str) -> Result<Transaction, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Database);

    #[wasm_bindgen(method, setter, js_name = onerror)]
    fn set_on_error(this: &Transaction, listener: &JsValue);
    #[wasm_bindgen(method, js_name = objectStore)]
    fn table(this: &Transaction, name: &str) -> Table;

    #[wasm_bindgen(method)]
    fn add(this: &Table, text: &str, key: &Array);
    #[wasm_bindgen(method)]
    fn get(this: &Table, key: &Array) -> Request;
    #[wasm_bindgen(method)]
    fn delete(this: &Table, keys: &JsValue);
}

/// Writes that line of that page unless it has been written, and gives what it then holds. The
/// page's earlier lines are dropped. `None` if IndexedDB is blocked or full.
pub async fn write_once(page: &str, line: u32, text: &str) -> Option<String> {
    let database = open().await?;
    let first = add_and_read(&database, page, line, text).await;
    database.close();
    first
}

async fn open() -> Option<Database> {
    let request = open_database(DATABASE).ok()?;
    let opening: Request = request.clone().unchecked_into();
    request.set_on_first_use(&Closure::once_into_js(move || {
        opening.result().map(|it| it.unchecked_into::<Database>().create_table(TABLE)).ok();
    }));
    first_of(&request, ["success", "error"]).await;
    request.result().ok().filter(JsValue::is_object).map(JsCast::unchecked_into)
}

async fn add_and_read(database: &Database, page: &str, line: u32, text: &str) -> Option<String> {
    let key = |line: u32| Array::of2(&page.into(), &line.into());
    let writing = database.transaction(TABLE, "readwrite").ok()?;
    if line > 0 {
        writing.table(TABLE).delete(&range(&key(0), &key(line), false, true));
    }
    writing.table(TABLE).add(text, &key(line));
    // Firefox reports a refused `add` to the window as an error, unless it is cancelled.
    writing.set_on_error(
        &Closure::<dyn Fn(Event)>::new(|event: Event| event.prevent_default()).into_js_value(),
    );
    // A transaction waits for any that writes, whether that one succeeds or not.
    let reading = database.transaction(TABLE, "readonly").ok()?;
    let request = reading.table(TABLE).get(&key(line));
    first_of(&request, ["success", "error"]).await;
    request.result().ok()?.as_string()
}

/// Waits for either event, but not for ever.
async fn first_of(target: &EventTarget, events: [&str; 2]) {
    let mut listen = |resolve: Function, _| {
        for event in events {
            target.add_event_listener_with_callback(event, &resolve).ok();
        }
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, PATIENCE_MS).ok();
    };
    Promise::new(&mut listen).await.ok();
}
