//! Playing by text: the status line, the command field, and keys.

use battleship_core::Grid;
use battleship_profile::input::{
    command::Command,
    key_input::{self, KeyInput, Keyed},
};
use leptos::{ev::KeyboardEvent, prelude::*};
use web_sys::Element;

use super::{Button, Dialog, TextForm};
use crate::{
    app::{App, use_app},
    board::focus_square,
    platform::page,
    text::{self, t},
};

/// A passing message for the screen's one live region.
#[derive(Clone, Copy, Default)]
pub struct Status(RwSignal<String>);

impl Status {
    pub fn say(self, message: impl Into<String>) {
        let mut message = message.into();
        // News of a file or a share sheet may come after the screen has gone.
        self.0.try_update(|shown| {
            // A screen reader speaks only changes, so a repeat must differ.
            if *shown == message {
                message.push('\u{a0}');
            }
            *shown = message;
        });
    }

    pub fn clear(self) {
        self.0.set(String::new());
    }

    pub fn or(self, standing: impl FnOnce() -> String) -> String {
        Some(self.0.get()).filter(|message| !message.is_empty()).unwrap_or_else(standing)
    }
}

/// Brings keys and typed commands to one handler.
#[derive(Clone, Copy)]
pub struct Console {
    app: &'static App,
    pub status: Status,
    grid: Grid,
    /// Carries out a command, and says whether it was accepted.
    run_command: Callback<Command, bool>,
    r_rotates: bool,
    /// Lines of keys and their meanings, with a tab between the two.
    key_list: &'static str,
    shows_keys: RwSignal<bool>,
    key_input: StoredValue<KeyInput>,
}

impl Console {
    pub fn new(grid: Grid, status: Status, run_command: Callback<Command, bool>) -> Self {
        let (shows_keys, key_input) = (RwSignal::new(false), StoredValue::default());
        Self {
            app: use_app(),
            status,
            grid,
            run_command,
            r_rotates: false,
            key_list: t!(key_list),
            shows_keys,
            key_input,
        }
    }

    pub fn with_rotation(self, r_rotates: bool) -> Self {
        Self { r_rotates, ..self }
    }

    pub fn with_key_list(self, key_list: &'static str) -> Self {
        Self { key_list, ..self }
    }

    pub fn run(self, command: Command) -> bool {
        if command == Command::ListKeys {
            self.shows_keys.set(true);
        }
        command == Command::ListKeys || self.run_command.run(command)
    }

    /// On a touch screen the field first has to come out, and then it stays out.
    pub fn go_to_field(self) {
        if !page::focus("#command") {
            self.app.change_settings(|settings| settings.types_moves = true);
            request_animation_frame(|| _ = page::focus("#command"));
        }
    }

    pub(super) fn press(self, event: &KeyboardEvent) {
        let target: Element = event_target(event);
        let is_typing = matches!(target.closest("input[type=text], dialog"), Ok(Some(_)));
        if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (reader, key, code) = (text::reader(self.grid), event.key(), event.code());
        let key = key_input::meaning(reader, &key, &code);
        let press = |key_input: &mut KeyInput| key_input.press(reader, key, self.r_rotates);
        match self.key_input.try_update_value(press).flatten() {
            Some(Keyed::Select(square)) if focus_square(square) => {}
            // Enter must not then act on whichever square had the focus.
            Some(Keyed::Select(square)) => {
                page::focus("main");
                self.status.say(t!(square_not_shown, square = text::square(self.grid, square)));
            }
            Some(Keyed::Command(command)) => _ = self.run(command),
            Some(Keyed::Misread(misread)) => {
                self.status.say(text::misread(self.grid, misread, t!(type_a_square)));
            }
            Some(Keyed::Pending) => {}
            None if key == "/" => self.go_to_field(),
            None if key == "Shift" => return,
            None => return self.key_input.update_value(KeyInput::reset),
        }
        event.prevent_default();
    }
}

#[component]
pub fn KeyList(console: Console) -> impl IntoView {
    let rows = console.key_list.lines().filter_map(|line| line.split_once('\t'));
    let rows = rows.map(|(keys, meaning)| view! { <dt>{keys}</dt> <dd>{meaning}</dd> });
    view! {
        <Dialog open=console.shows_keys title=t!(keys)>
            <dl tabindex="0">{rows.collect_view()}</dl>
            <Button label=t!(close) on_press=move || console.shows_keys.set(false) />
        </Dialog>
    }
}

/// Whether the player types. On a touch screen they must ask to.
pub fn is_typing_offered(app: &App) -> bool {
    !page::is_touched() || app.settings.read().types_moves
}

/// It is there only while typing is offered.
#[component]
pub fn CommandField(
    console: Console,
    example: &'static str,
    /// What to say of text that is not understood.
    form: &'static str,
) -> impl IntoView {
    let app = console.app;
    let on_enter = move |typed: String| {
        app.prefers_typing.set_value(true);
        match text::reader(console.grid).read(&typed) {
            Ok(command) => console.run(command),
            Err(misread) => {
                console.status.say(text::misread(console.grid, misread, form));
                false
            }
        }
    };
    view! {
        <Show when=move || is_typing_offered(app)>
            <TextForm id="command" label=t!(command) placeholder=example on_enter />
        </Show>
    }
}
