use battleship_profile::{avatar::Avatar, game::standings::Mood};
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    app::use_app,
    redraw::dynamic,
    text::t,
    widgets::{Button, Choice, Choices, Dialog, NameField, face},
};

/// The face and the name that a distant friend will see.
#[component]
pub fn PlayerFields() -> AnyView {
    let (app, open) = (use_app(), RwSignal::new(false));
    let chosen = Memo::new(move |_| app.settings.read().avatar);
    let choice = |avatar: Avatar| {
        let mood = move || if chosen.get() == avatar { Mood::Glad } else { Mood::Calm };
        Choice {
            picture: Some(face(avatar, Signal::derive(mood))),
            ..t!(avatar, id = avatar.host().map_or(avatar.id(), Sea::id)).into()
        }
    };
    let voyage = app.store.voyage();
    let hosts = Sea::ALL.into_iter().filter(|sea| voyage.is_won(sea.duel())).map(Avatar::of_host);
    let avatars: Vec<_> = Avatar::all().chain(hosts).collect();
    let (choices, avatars) =
        (avatars.iter().copied().map(choice).collect(), StoredValue::new(avatars));
    view! {
        <div class="player-fields">
            <button type="button" class="button" on:click=move |_| open.set(true)>
                {dynamic(move || face(chosen.get(), Mood::Calm))}
                <span>{t!(your_face)}</span>
            </button>
            <NameField label=t!(your_name) field=|it| &mut it.own_name />
            <Dialog open title=t!(your_face)>
                <Choices
                    legend=t!(your_face)
                    class="avatars"
                    choices
                    selected=move || avatars.read_value().iter().position(|&it| it == chosen.get())
                    on_pick=move |index: usize| app.change_settings(|it| it.avatar = avatars.read_value()[index])
                />
                <Button label=t!(done) class="primary" on_press=move || open.set(false) />
            </Dialog>
        </div>
    }
    .into_any()
}
