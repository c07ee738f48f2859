use leptos::{html, prelude::*};

use super::Button;

/// A modal dialog. The browser traps the focus, and gives it back on closing.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: Children) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move |_| match element.get() {
        Some(dialog) if open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    view! {
        // The event comes late, perhaps after the screen has gone.
        <dialog node_ref=element aria-label=title on:close=move |_| _ = open.try_set(false)>
            <h2>{title}</h2>
            {children()}
        </dialog>
    }
}

#[derive(Clone, Copy)]
pub struct Question {
    pub title: &'static str,
    /// The answer that goes ahead.
    pub yes: &'static str,
    pub no: &'static str,
}

/// Asks before something that cannot be undone.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    question: Question,
    #[prop(into)] on_confirm: Callback<()>,
    /// Says what the question is about.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Question { title, yes, no } = question;
    let confirm = move || {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog open title>
            {children.map(|children| children())}
            <div class="actions">
                <Button label=yes class="danger" on_press=confirm />
                <Button label=no class="primary" autofocus=true on_press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
