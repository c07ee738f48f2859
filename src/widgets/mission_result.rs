//! What a try at a mission of the Voyage came to, and the ways on from it.

use battleship_core::Mode;
use battleship_profile::{
    avatar::Avatar,
    game::race::Race,
    id::Id,
    progress::livery::{Part, Reward},
    route::Route,
    settings::Settings,
};
use battleship_voyage::{Kind, Mission, Stars};
use leptos::prelude::*;

use super::{Button, ChallengeButton, Face, Icon};
use crate::{
    app::use_app,
    skin::{Silhouette, Skin},
    text::{self, t},
};

/// The mission's three goals. The stars of this try land one by one, beside any held from before.
#[component]
pub fn Goals(mission: Mission, #[prop(optional)] this_try: Stars) -> impl IntoView {
    let held = use_app().voyage().result(mission).stars | this_try;
    let item = |(nth, goal)| {
        let label = if held.has(nth) { t!(star_won) } else { t!(star_to_win) };
        view! {
            <li style=("--n", nth.to_string())>
                <span class="stars" role="img" aria-label=label>
                    <i class:lit=held.has(nth) class:new=this_try.has(nth) />
                </span>
                " " <span>{text::goal(goal)}</span>
            </li>
        }
    };
    view! { <ul class="goals">{mission.goals().into_iter().enumerate().map(item).collect_view()}</ul> }
}

/// What a win at the mission has unlocked. Nothing is worn until the player says so.
#[component]
pub fn Unlocked(mission: Mission) -> impl IntoView {
    let voyage = use_app().voyage();
    let colour = |Reward { part, id, .. }| {
        let (name, is_hull) = (t!(livery, id), part == Part::Hull);
        let words = if is_hull { t!(new_hull, name) } else { t!(new_flag, name) };
        let wear = move |settings: &mut Settings| *settings.livery.part(part) = Some(id.to_owned());
        view! {
            <Prize words wear=Box::new(wear)>
                <span class="theirs" data-hull=is_hull.then_some(id) data-flag=(!is_hull).then_some(id)>
                    <Silhouette skin=Skin::Sea unit=Mode::Classic.setup().unit(2) />
                </span>
            </Prize>
        }
    };
    let portrait = (mission.kind() == Kind::Duel && voyage.is_won(mission)).then(|| {
        let avatar = Avatar::of_host(mission.sea());
        let wear = move |settings: &mut Settings| settings.avatar = avatar;
        view! { <Prize words=t!(new_avatar) wear=Box::new(wear)><Face who=avatar /></Prize> }
    });
    view! { {voyage.unlocked_by(mission).into_iter().map(colour).collect_view()} {portrait} }
}

/// Its children are its picture.
#[component]
fn Prize(
    #[prop(into)] words: String,
    wear: Box<dyn Fn(&mut Settings) + Send + Sync>,
    children: Children,
) -> impl IntoView {
    let (app, wear) = (use_app(), StoredValue::new(wear));
    let is_worn = move || {
        let mut wearing = app.settings.get();
        wear.read_value()(&mut wearing);
        wearing == *app.settings.read()
    };
    view! {
        <div class="prize">
            {children()}
            <p>{words}</p>
            <Button label=t!(wear_it) class="small" icon=Icon::Done pressed=is_worn on_press=move || app.change_settings(&*wear.read_value()) />
        </div>
    }
}

/// Next is the main button after a win, and Retry after a failure.
#[component]
pub fn Onwards(
    mission: Mission,
    is_won: bool,
    race: Option<(Id, Race)>,
    /// Goes to a new try. A duel's result is in the first download, which can begin only duels.
    #[prop(into)]
    start: Callback<(Mission,)>,
) -> impl IntoView {
    let app = use_app();
    // A new sea is met on the chart.
    let next = move || match mission.next() {
        Some(next) if next.sea() == mission.sea() => start.run((next,)),
        Some(_) => app.go(Route::Voyage),
        None => app.go(Route::VoyageEnd),
    };
    let is_open = move || is_won || mission.next().is_some_and(|it| app.voyage().is_open(it));
    let class = move |is_main| if is_main { "primary" } else { "tool" };
    view! {
        <Button label=t!(chart) class="tool" icon=Icon::Chart on_press=move || app.go(Route::Voyage) />
        {race.map(|(id, race)| view! { <ChallengeButton id race=race.in_mission(Some(mission)) class="tool" /> })}
        <Button label=t!(retry_mission) class=class(!is_won) icon=Icon::Rotate on_press=move || start.run((mission,)) />
        <Show when=is_open>
            <Button label=t!(next) class=class(is_won) icon=Icon::Next on_press=next />
        </Show>
    }
}
