//! Form controls.

use battleship_core::Side;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use crate::{
    model::{game_kind::GameKind, name::Name, settings::Settings},
    state::App,
    text::{self, t},
};

pub struct Choice {
    pub label: String,
    pub picture: Option<AnyView>,
}

impl<T: Into<String>> From<T> for Choice {
    fn from(label: T) -> Self {
        Self { label: label.into(), picture: None }
    }
}

/// A group of radios, each known by its position.
#[component]
pub fn Choices(
    legend: &'static str,
    #[prop(optional)] class: &'static str,
    choices: Vec<Choice>,
    #[prop(into)] selected: Callback<(), Option<usize>>,
    #[prop(into)] on_pick: Callback<(usize,)>,
    /// The id of the text that describes the selected one.
    #[prop(optional)]
    described_by: Option<&'static str>,
) -> AnyView {
    let radio = |(index, Choice { label, picture })| {
        let is_chosen = move || selected.run(()) == Some(index);
        view! {
            <label class=move || if is_chosen() { "chosen" } else { "" }>
                <input
                    type="radio"
                    name=legend
                    aria-describedby=described_by
                    prop:checked=is_chosen
                    on:change=move |_| on_pick.run((index,))
                />
                {picture}
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class=format!("choices {class}")>
            <legend>{legend}</legend>
            <div>{choices.into_iter().enumerate().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

#[component]
pub fn GameChoices(
    games: Vec<GameKind>,
    #[prop(into)] selected: Callback<(), GameKind>,
    #[prop(into)] on_pick: Callback<(GameKind,)>,
) -> AnyView {
    let choices = games.iter().map(|&game| text::game(game).into()).collect();
    let games = StoredValue::new(games);
    view! {
        <Choices
            legend=t!(mode_legend)
            class="compact"
            choices
            selected=move || games.read_value().iter().position(|&game| game == selected.run(()))
            on_pick=move |index: usize| on_pick.run((games.get_value()[index],))
        />
    }
    .into_any()
}

/// A checkbox for one of the settings.
#[component]
pub fn SettingSwitch(
    label: &'static str,
    #[prop(optional)] detail: &'static str,
    field: fn(&mut Settings) -> &mut bool,
) -> AnyView {
    let app = App::current();
    view! {
        <label class="switch">
            <span>{label} " " <small>{detail}</small></span>
            <input
                type="checkbox"
                prop:checked=move || *field(&mut app.settings.get())
                on:change=move |event| {
                    app.change_settings(|settings| *field(settings) = event_target_checked(&event));
                }
            />
        </label>
    }
    .into_any()
}

/// Edits one of the two names in the settings.
#[component]
pub fn NameField(side: Side, #[prop(into)] label: String) -> AnyView {
    let app = App::current();
    let store = move |event: &web_sys::Event| {
        let field: web_sys::HtmlInputElement = event_target(event);
        let name = Name::new(&field.value());
        // `maxlength` would count an emoji as two characters, and could cut one in half.
        if field.value().chars().count() > Name::MAX_CHARS {
            field.set_value(name.as_str());
        }
        app.change_settings(|settings| settings.names[side] = name);
    };
    // An input method spells a name in many more letters than the name will have.
    let on_input = move |event: web_sys::Event| {
        if !event.dyn_ref().is_some_and(web_sys::InputEvent::is_composing) {
            store(&event);
        }
    };
    let name = app.settings_now().names[side].as_str().to_owned();
    view! {
        <label class="text-field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                value=name
                on:input=on_input
                on:compositionend=move |event| store(&event)
            />
        </label>
    }
    .into_any()
}

/// One line of text that Enter submits. It is emptied if `on_enter` accepts it, and kept if not.
#[component]
pub fn TextForm(
    id: &'static str,
    label: &'static str,
    placeholder: &'static str,
    #[prop(into)] on_enter: Callback<(String,), bool>,
    #[prop(optional)] submit: Option<&'static str>,
) -> AnyView {
    let element = NodeRef::<html::Input>::new();
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if let Some(field) = element.get_untracked() {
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
            {submit.map(|label| view! { <button class="button">{label}</button> }.into_any())}
        </form>
    }
    .into_any()
}
