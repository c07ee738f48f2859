//! Export and import, by file or, where a browser will not save one, as text.

use battleship_profile::{
    formats::export::{self, ImportError},
    store::merging::Merged,
};
use leptos::{html, prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

use crate::{
    app::{App, use_app},
    platform::{
        clock, files, page,
        share::{self, Message, Offered},
    },
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Button, CopyButton, Icon, SelectableText, Status},
};

#[component]
pub fn Backup() -> impl IntoView {
    let (app, status) = (use_app(), Status::default());
    let exported = RwSignal::new(None);
    let export = move || {
        let json = app.export();
        let file = files::create(&file_name("json"), "application/json", &json.as_str().into());
        let is_asked = file.and_then(|file| files::download(&file)).is_ok();
        status.say(if is_asked { t!(export_started) } else { t!(export_failed) });
        exported.set(Some(json));
    };
    let report = move |outcome: Result<Merged, ImportError>| {
        status.say(outcome.map_or_else(text::import_error, text::imported));
        outcome.is_ok()
    };
    let on_file = move |event| {
        let picker: HtmlInputElement = event_target(&event);
        let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
        // Or choosing the same file again would not count as a change.
        picker.set_value("");
        spawn_local(async move { _ = report(import(app, &file).await) });
    };
    let pasted = NodeRef::<html::Textarea>::new();
    let open_pasted = move || {
        if let Some(field) = pasted.get() {
            if report(app.import(&field.value())) {
                field.set_value("");
            } else {
                field.select();
            }
        }
    };
    view! {
        <section class="card">
            <h2>{t!(backup)}</h2>
            <p class="quiet">{t!(about_backup)}</p>
            <p class=if page::is_home_screen_app() { "strong" } else { "quiet" }>{t!(about_home_screen)}</p>
            <div class="actions">
                <Button label=t!(export) on_press=export />
                <label class="button">{t!(import)} <input type="file" on:change=on_file /></label>
            </div>
            <p id="status" role="status" class="strong"><RemountedText text=move || status.or(String::new) /></p>
            {remounted(move || exported.get().map(|json| view! { <OtherWays json status /> }))}
            // A field of one line would turn the line breaks of a mail into spaces.
            <textarea
                id="pasted"
                node_ref=pasted
                rows="2"
                aria-label=t!(paste_export)
                aria-describedby="status"
                placeholder=t!(paste_export)
                spellcheck="false"
            />
            <Button label=t!(open) on_press=open_pasted />
        </section>
    }
}

/// Embedded browsers often ignore a download, and say nothing.
#[component]
fn OtherWays(json: String, status: Status) -> impl IntoView {
    // Share sheets take plain text, but not JSON.
    let file = files::create(&file_name("txt"), "text/plain", &json.as_str().into());
    let handover = file.ok().filter(share::can_offer).map(|file| {
        let file = StoredValue::new_local(file);
        let on_press = move || {
            spawn_local(async move {
                if share::offer(&Message::default(), Some(&file.get_value())).await
                    == Offered::Refused
                {
                    status.say(t!(copy_by_hand));
                }
            });
        };
        view! { <Button label=t!(move_to_own_device) icon=Icon::TwoPhones on_press /> }
    });
    let content = Signal::stored(json);
    view! {
        <SelectableText label=t!(text_to_copy) content />
        <div class="actions"><CopyButton status content=move || content.get() /> {handover}</div>
    }
}

fn file_name(extension: &str) -> String {
    format!("battleship-{}.{extension}", clock::today())
}

async fn import(app: &'static App, file: &File) -> Result<Merged, ImportError> {
    if file.size() > export::MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let text = files::read_text(file).await.ok_or(ImportError::Unopenable)?;
    export::check_encoding(&text, file.size() as usize)?;
    app.import(&text)
}
