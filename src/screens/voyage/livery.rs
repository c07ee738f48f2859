//! Choosing among the hull colours and flags that the stars have earned.

use battleship_core::Mode;
use battleship_profile::progress::{
    livery::{Part, REWARDS, rewards_between},
    voyage::Voyage,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    redraw::{dynamic, paragraph},
    skin::{Silhouette, Skin},
    text::t,
    widgets::{Button, Choices, Dialog, Icon},
};

#[component]
pub fn LiveryButton(voyage: Memo<Voyage>) -> AnyView {
    let open = RwSignal::new(false);
    let stars = Memo::new(move |_| voyage.read().stars());
    let next = move || {
        let next = REWARDS.into_iter().find(|reward| reward.stars > stars.get())?;
        Some(paragraph("quiet", t!(next_reward, count = next.stars - stars.get())))
    };
    view! {
        <Button label=t!(your_colours) class="plain" icon=Icon::Flag on_press=move || open.set(true) />
        <Dialog open title=t!(your_colours)>
            <div class="livery"><Silhouette skin=Skin::Sea unit=Mode::Classic.setup().unit(1) /></div>
            {dynamic(move || choices(t!(hull_legend), Part::Hull, stars.get()))}
            {dynamic(move || choices(t!(flag_legend), Part::Flag, stars.get()))}
            {dynamic(next)}
            <Button label=t!(done) class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
    .into_any()
}

fn choices(legend: &'static str, part: Part, stars: usize) -> AnyView {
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
    .into_any()
}
