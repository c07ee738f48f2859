//! Choosing among the hull colours and flags that the stars have earned.

use battleship_core::Mode;
use battleship_profile::progress::{
    livery::{Part, REWARDS, rewards_between},
    voyage::Voyage,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    remount::remounted,
    skin::{Silhouette, Skin},
    text::t,
    widgets::{Button, Captain, Choices, Dialog, Icon},
};

#[component]
pub fn LiveryButton(voyage: Memo<Voyage>) -> impl IntoView {
    let (app, open) = (use_app(), RwSignal::new(false));
    let stars = Memo::new(move |_| voyage.read().stars());
    let earned = move || {
        let stars = stars.get();
        let next = REWARDS.into_iter().find(|reward| reward.stars > stars);
        view! {
            <PartChoices legend=t!(hull_legend) part=Part::Hull stars />
            <PartChoices legend=t!(flag_legend) part=Part::Flag stars />
            {next.map(|it| view! { <p class="quiet">{t!(next_reward, count = it.stars - stars)}</p> })}
        }
    };
    view! {
        <Button label=t!(your_colours) class="tool" icon=Icon::Flag on_press=move || open.set(true) />
        <Dialog open title=t!(your_colours)>
            <div class="livery">
                <Captain who=app.settings.read().avatar />
                <Silhouette skin=Skin::Sea unit=Mode::Classic.setup().unit(1) />
            </div>
            {remounted(earned)}
            <Button label=t!(done) class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
}

/// The plain one, and those that so many stars have earned.
#[component]
fn PartChoices(legend: &'static str, part: Part, stars: usize) -> impl IntoView {
    let app = use_app();
    let earned = rewards_between(0, stars).filter(|reward| reward.part == part);
    let ids: Vec<_> = [None].into_iter().chain(earned.map(|it| Some(it.id.to_owned()))).collect();
    let choices =
        ids.iter().map(|id| t!(livery, id = id.as_deref().unwrap_or("plain")).into()).collect();
    let ids = StoredValue::new(ids);
    view! {
        <Choices
            legend
            class="compact titled"
            choices
            selected=move || ids.read_value().iter().position(|id| id == app.settings.get().livery.part(part))
            on_pick=move |index: usize| app.change_settings(|it| it.livery.part(part).clone_from(&ids.read_value()[index]))
        />
    }
}
