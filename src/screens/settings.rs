use battleship_core::Mode;
use leptos::prelude::*;

use crate::{
    model::{memory::Memory, settings::Language},
    platform::{audio, page},
    state::{App, Key},
    text::text,
    widgets::{Button, Choices, Confirm, Page, SettingSwitch, live, paragraph},
};

const LANGUAGES: [Option<Language>; 3] = [None, Some(Language::English), Some(Language::Chinese)];
const AIMING: [Option<bool>; 3] = [None, Some(true), Some(false)];

#[component]
pub fn Settings() -> AnyView {
    let app = App::current();
    let choose_language = move |index: usize| {
        app.change_settings(|settings| settings.language = LANGUAGES[index]);
        // The whole screen is about to be redrawn, and arrow keys should carry on in the new one.
        request_animation_frame(|| _ = page::focus("input:checked"));
    };
    let vibration = audio::can_vibrate()
        .then(|| view! { <SettingSwitch words=text().vibration field=|it| &mut it.vibration /> });
    view! {
        <Page title=text().settings>
            <Choices
                legend=text().language
                class="thirds titled"
                choices=vec![text().automatic.into(), "English".into(), "简体中文".into()]
                selected=move || LANGUAGES.iter().position(|&it| it == app.settings.read().language)
                on_pick=choose_language
            />
            <Choices
                legend=text().aim_first
                class="thirds titled"
                described_by="about-aiming"
                choices=vec![text().automatic.into(), text().always.into(), text().never.into()]
                selected=move || AIMING.iter().position(|&it| it == app.settings.read().aim_first)
                on_pick=move |index: usize| app.change_settings(|it| it.aim_first = AIMING[index])
            />
            <p id="about-aiming" class="quiet">{text().about_aiming}</p>
            <SettingSwitch words=text().sound field=|it| &mut it.sound />
            {vibration}
            <SettingSwitch words=text().tips field=|it| &mut it.tips />
            <SettingSwitch words=text().fire_again field=|it| &mut it.fire_again />
            <SettingSwitch words=text().face_up field=|it| &mut it.face_up />
            <SettingSwitch words=text().admiral_remembers field=|it| &mut it.admiral_remembers />
            <MemoryControl />
        </Page>
    }
    .into_any()
}

#[component]
fn MemoryControl() -> AnyView {
    let store = App::current().store;
    let remembered = Memo::new(move |_| {
        store.track();
        let games =
            |&mode| store.load_or_default::<Memory>(Key::Memory(mode)).habits.lessons(mode).count();
        Mode::ALL.iter().map(games).sum::<usize>()
    });
    let asks = RwSignal::new(false);
    let forget = move || {
        Mode::ALL.iter().for_each(|&mode| store.remove(Key::Memory(mode)));
        store.touch();
    };
    view! {
        <div class="beside">
            <div role="status">{live(move || paragraph("quiet", (text().games_remembered)(remembered.get())))}</div>
            <Button label=text().clear_memory unavailable=move || remembered.get() == 0 on_press=move || asks.set(true) />
        </div>
        <Confirm open=asks words=text().confirm_forgetting on_confirm=forget />
    }
    .into_any()
}
