//! Form controls.

use battleship_profile::{name::Name, settings::Settings};
use leptos::{ev::KeyboardEvent, html, prelude::*};
use wasm_bindgen::JsCast;

use crate::{app::use_app, text::t};

pub struct Choice {
    pub label: String,
    /// What the still picture of Home needs to know of it.
    pub value: Option<String>,
    pub picture: Option<AnyView>,
    /// Follows the label, and is a description rather than part of the name.
    pub detail: Option<AnyView>,
}

impl<T: Into<String>> From<T> for Choice {
    fn from(label: T) -> Self {
        Self { label: label.into(), value: None, picture: None, detail: None }
    }
}

/// A group of radios, each known by its position.
#[component]
pub fn Choices(
    legend: &'static str,
    #[prop(optional)] class: &'static str,
    choices: Vec<Choice>,
    #[prop(into)] selected: Signal<Option<usize>>,
    #[prop(into)] on_pick: Callback<(usize,)>,
    /// The id of the text that describes the selected one.
    #[prop(optional)]
    described_by: Option<&'static str>,
) -> impl IntoView {
    let radio = |(index, Choice { label, value, picture, detail })| {
        let is_chosen = move || selected.get() == Some(index);
        let id = detail.is_some().then(|| format!("{class}-{index}"));
        let descriptions: Vec<_> = id.as_deref().into_iter().chain(described_by).collect();
        view! {
            <label class:chosen=is_chosen>
                <input
                    type="radio"
                    name=legend
                    value=value
                    aria-label=id.is_some().then(|| label.clone())
                    aria-describedby=descriptions.join(" ")
                    prop:checked=is_chosen
                    on:change=move |_| on_pick.run((index,))
                    on:keydown=move |event| press_on_enter(&event)
                />
                {picture}
                <span>{label.clone()}</span>
                {detail.map(|detail| view! { <small id=id.clone()>{detail}</small> })}
            </label>
        }
    };
    view! {
        <fieldset class=format!("choices {class}")>
            <legend>{legend}</legend>
            <div>{choices.into_iter().enumerate().map(radio).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional)] detail: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label} " " <small>{detail}</small></span>
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
                on:keydown=move |event| press_on_enter(&event)
            />
        </label>
    }
}

/// Browsers give radios and switches only to Space.
fn press_on_enter(event: &KeyboardEvent) {
    if event.key() == "Enter" && !event.repeat() {
        event.prevent_default();
        event_target::<web_sys::HtmlElement>(event).click();
    }
}

#[component]
pub fn SettingSwitch(
    label: &'static str,
    #[prop(optional)] detail: &'static str,
    field: fn(&mut Settings) -> &mut bool,
) -> impl IntoView {
    let app = use_app();
    let on_change = move |is_on: bool| app.change_settings(|settings| *field(settings) = is_on);
    view! { <Switch label detail is_on=move || *field(&mut app.settings.get()) on_change /> }
}

/// Edits one of the names in the settings.
#[component]
pub fn NameField(
    #[prop(into)] label: String,
    field: fn(&mut Settings) -> &mut Name,
) -> impl IntoView {
    let app = use_app();
    let store = move |event: &web_sys::Event| {
        let input: web_sys::HtmlInputElement = event_target(event);
        let name = Name::new(&input.value());
        // `maxlength` would count an emoji as two characters, and could cut one in half.
        if input.value().chars().count() > Name::MAX_CHARS {
            input.set_value(name.as_str());
        }
        app.change_settings(|settings| *field(settings) = name);
    };
    // An input method spells a name in many more letters than the name will have.
    let on_input = move |event: web_sys::Event| {
        if !event.dyn_ref().is_some_and(web_sys::InputEvent::is_composing) {
            store(&event);
        }
    };
    let name = field(&mut app.settings.get()).as_str().to_owned();
    view! {
        <label class="text-field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                placeholder=t!(name)
                autocomplete="off"
                value=name
                on:input=on_input
                on:compositionend=move |event| store(&event)
            />
        </label>
    }
}

/// One line of text that Enter submits. It is emptied if `on_enter` accepts it, and kept if not.
#[component]
pub fn TextForm(
    id: &'static str,
    label: &'static str,
    placeholder: &'static str,
    #[prop(into)] on_enter: Callback<(String,), bool>,
    #[prop(optional)] submit: Option<&'static str>,
) -> impl IntoView {
    let element = NodeRef::<html::Input>::new();
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Some(field) = element.get() {
            if on_enter.run((field.value(),)) { field.set_value("") } else { field.select() }
        }
    };
    view! {
        <form class="text-form" on:submit=on_submit>
            <input
                id=id
                node_ref=element
                type="text"
                aria-label=label
                aria-describedby="status"
                placeholder=placeholder
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
            />
            {submit.map(|label| view! { <button class="button">{label}</button> })}
        </form>
    }
}
