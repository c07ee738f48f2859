//! Export and import, by file or, where a browser will not save one, as text.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

use crate::{
    model::archive::{Archive, ImportError},
    platform::{
        clock, files, page,
        share::{self, Message},
    },
    state::App,
    text::text,
    widgets::{
        Button, CopyButton, Icon, SelectableText, Status, TextForm, live, live_text, paragraph,
    },
};

#[component]
pub fn Backup() -> AnyView {
    let (app, status) = (App::current(), Status::default());
    let exported = RwSignal::new(None);
    let export = move || {
        let json = app.export();
        let file = files::create(&file_name("json"), "application/json", &json.as_str().into());
        let is_asked = file.and_then(|file| files::download(&file)).is_ok();
        status.say(if is_asked { text().export_started } else { text().export_failed });
        exported.set(Some(json));
    };
    let report = move |outcome: Result<usize, ImportError>| {
        status.say(outcome.map_or_else(text().import_error, text().imported));
        outcome.is_ok()
    };
    let on_file = move |event| {
        let picker: HtmlInputElement = event_target(&event);
        let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
        // Or choosing the same file again would not count as a change.
        picker.set_value("");
        spawn_local(async move { _ = report(import(app, &file).await) });
    };
    view! {
        <h2>{text().backup}</h2>
        {paragraph("quiet", text().about_backup)}
        {paragraph(if page::is_home_screen_app() { "strong" } else { "quiet" }, text().about_home_screen)}
        <div class="actions">
            <Button label=text().export on_press=export />
            <label class="button">{text().import} <input type="file" on:change=on_file /></label>
        </div>
        <p id="status" role="status" class="strong">{live_text(move || status.or(String::new))}</p>
        {live(move || exported.get().map(|json| other_ways(json, status)))}
        <TextForm
            id="pasted"
            label=text().paste_export
            placeholder=text().paste_export
            submit=text().open
            on_enter=move |pasted: String| report(app.import(pasted.as_bytes()))
        />
    }
    .into_any()
}

/// Embedded browsers often ignore a download, and say nothing.
fn other_ways(json: String, status: Status) -> AnyView {
    // Share sheets take plain text, but not JSON.
    let file = files::create(&file_name("txt"), "text/plain", &json.as_str().into());
    let share = file.ok().filter(share::can_offer).map(|file| {
        let file = StoredValue::new_local(file);
        let on_press = move || {
            spawn_local(async move {
                if !share::offer(&Message::default(), Some(&file.get_value())).await {
                    status.say(text().copy_by_hand);
                }
            });
        };
        view! { <Button label=text().share icon=Icon::Share on_press /> }
    });
    let content = Signal::stored(json);
    view! {
        <div class="beside">
            <SelectableText label=text().text_to_copy content />
            <CopyButton status content=move || content.get() />
            {share}
        </div>
    }
    .into_any()
}

fn file_name(extension: &str) -> String {
    format!("battleship-{}.{extension}", clock::today())
}

async fn import(app: &App, file: &File) -> Result<usize, ImportError> {
    if file.size() > Archive::MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    app.import(&files::read(file).await.ok_or(ImportError::Unopenable)?)
}
