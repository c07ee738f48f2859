use battleship_profile::{avatar::Avatar, game::standings::Mood};
use battleship_voyage::Sea;
use leptos::prelude::*;

use super::{Button, Choice, Choices, Dialog, Face, NameField};
use crate::{app::use_app, remount::remounted, text::t};

/// The face and the name that a distant friend will see.
#[component]
pub fn PlayerFields() -> impl IntoView {
    let (app, open) = (use_app(), RwSignal::new(false));
    let chosen = Memo::new(move |_| app.settings.read().avatar);
    let choice = |who: Avatar| {
        let mood = move || if chosen.get() == who { Mood::Glad } else { Mood::Calm };
        Choice {
            picture: Some(view! { <Face who mood /> }.into_any()),
            ..t!(avatar, id = who.host().map_or(who.id(), Sea::id)).into()
        }
    };
    let voyage = app.voyage();
    let hosts = Sea::ALL.into_iter().filter(|sea| voyage.is_won(sea.duel())).map(Avatar::of_host);
    let avatars: Vec<_> = Avatar::all().chain(hosts).collect();
    let (choices, avatars) =
        (avatars.iter().copied().map(choice).collect(), StoredValue::new(avatars));
    view! {
        <div class="player-fields">
            <button type="button" class="button" on:click=move |_| open.set(true)>
                {remounted(move || view! { <Face who=chosen.get() /> })}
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
}
