//! The controls that are too rare to stand under the thumb.

use battleship_profile::input::command::Command;
use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::page,
    text::t,
    widgets::{Button, Console, Dialog, Icon, SettingSwitch, is_typing_offered},
};

#[derive(Clone, Copy)]
struct OpenMenu(RwSignal<bool>);

/// Its children are the mode's own switches and [`MenuItem`]s.
#[component]
pub fn Menu(console: Console, children: Children) -> impl IntoView {
    let (open, app) = (RwSignal::new(false), use_app());
    provide_context(OpenMenu(open));
    // The dialog gives the focus back as it closes.
    let type_moves = move || request_animation_frame(move || console.go_to_field());
    view! {
        <Button label=t!(menu) class="round" icon=Icon::Menu on_press=move || open.set(true) />
        <Dialog open title=t!(menu)>
            <div class="menu">
                <SettingSwitch label=t!(sound) field=|it| &mut it.sound />
                <SettingSwitch label=t!(skip_animations) field=|it| &mut it.skips_animations />
                {children()}
                <Show when=page::is_touched>
                    <MenuItem label=t!(type_moves) icon=Icon::Pencil on_press=type_moves />
                </Show>
                <Show when=move || is_typing_offered(app)>
                    <MenuItem label=t!(keys) icon=Icon::Keys on_press=move || _ = console.run(Command::ListKeys) />
                </Show>
                <Button label=t!(close) class="primary" autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
}

/// A button that closes the menu before it acts.
#[component]
pub fn MenuItem(
    label: &'static str,
    icon: Icon,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let OpenMenu(open) = expect_context();
    let on_press = move || {
        open.set(false);
        on_press.run(());
    };
    view! { <Button label icon on_press /> }
}
