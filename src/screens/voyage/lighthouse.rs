//! A mission at a Lighthouse.

use battleship_profile::{play::SoloAction, progress::voyage::MissionSave, route::Route};
use battleship_voyage::Mission;
use leptos::prelude::*;

use super::outcome::MissionOutcome;
use crate::{
    app::use_app,
    marking::{Marking, MarkingScreen},
    play::MenuItem,
    text::{self, t},
    widgets::{Goals, Icon, Onwards},
};

#[component]
pub fn LighthouseTry(save: Memo<MissionSave>) -> impl IntoView {
    let (app, mission, first) =
        (use_app(), save.read().mission(), save.read().attempt.work()?.clone());
    let work = Memo::new(move |_| save.read().attempt.work().unwrap_or(&first).clone());
    let mark = move |stroke| app.act_on_mission(&save.get(), SoloAction::Mark(stroke));
    let marking = Marking::new(work, Callback::new(mark));
    let menu = move || {
        view! {
            <MenuItem label=t!(start_again) icon=Icon::Rotate on_press=move || app.restart_mission(mission) />
            <MenuItem label=t!(chart) icon=Icon::Chart on_press=move || app.go(Route::Voyage) />
        }
    };
    let ending = move || {
        view! {
            <MissionOutcome view=save.read_untracked().attempt.view() is_news=marking.was_open />
            <div class="tools onwards"><Onwards mission start=move |it: Mission| app.start_mission(it) is_won=true race=None /></div>
        }
    };
    let briefing = t!(mission_briefing, id = mission);
    Some(view! {
        <MarkingScreen marking title=text::mission(mission) host=mission.sea().host() briefing menu ending>
            <Goals mission />
        </MarkingScreen>
    })
}
