//! Export to a file, and import from one.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

use crate::{
    model::archive::{Archive, ImportError},
    platform::{clock, files},
    state::App,
    text::text,
    widgets::{Button, Status, live, paragraph},
};

#[component]
pub fn Backup() -> AnyView {
    let (app, status) = (App::current(), Status::default());
    let export = move || {
        let saved = files::download(&format!("battleship-{}.json", clock::today()), &app.export());
        status.say(if saved.is_ok() { text().exported } else { text().export_failed });
    };
    let on_file = move |event| {
        let picker: HtmlInputElement = event_target(&event);
        let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
        // Or choosing the same file again would not count as a change.
        picker.set_value("");
        spawn_local(async move {
            let outcome = import(app, &file).await;
            status.say(outcome.map_or_else(text().import_error, text().imported));
        });
    };
    view! {
        <h2>{text().backup}</h2>
        {paragraph("quiet", text().about_backup)}
        <div class="actions">
            <Button label=text().export on_press=export />
            <label class="button">{text().import} <input type="file" on:change=on_file /></label>
        </div>
        <p role="status" class="strong">{live(move || status.or(String::new))}</p>
    }
    .into_any()
}

async fn import(app: &App, file: &File) -> Result<usize, ImportError> {
    if file.size() > Archive::MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    app.import(&files::read(file).await.ok_or(ImportError::Unopenable)?)
}
