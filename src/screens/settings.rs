//! What the player may choose about how the game behaves.

use battleship_engine::Level;
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    app::use_app,
    platform::{audio, language},
    remount::RemountedText,
    text::t,
    widgets::{
        Button, Captain, Choices, Confirm, NotifySwitch, Page, Question, SettingSwitch, Switch,
    },
};

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        <Page title=t!(settings) class="spread" place=Sea::Reef>
            <div class="column">
                <section class="card"><Languages /></section>
                <section class="card">
                    <h2>{t!(settings_firing)}</h2>
                    <Aiming />
                    <SettingSwitch label=t!(settle_water) detail=t!(about_settle_water) field=|it| &mut it.settles_water />
                    <SettingSwitch label=t!(type_moves) detail=t!(about_type_moves) field=|it| &mut it.types_moves />
                    <TipsSwitch />
                </section>
            </div>
            <div class="column">
                <section class="card">
                    <h2>{t!(settings_sound)}</h2>
                    <SettingSwitch label=t!(sound) field=|it| &mut it.sound />
                    <Show when=audio::can_vibrate>
                        <SettingSwitch label=t!(vibration) field=|it| &mut it.vibration />
                    </Show>
                    <NotifySwitch />
                    <SettingSwitch label=t!(skip_animations) detail=t!(about_skip_animations) field=|it| &mut it.skips_animations />
                    <SettingSwitch label=t!(remarks) detail=t!(about_remarks) field=|it| &mut it.remarks />
                </section>
                <section class="card">
                    <h2>{t!(house_rules)}</h2>
                    <SettingSwitch label=t!(fire_again) detail=t!(about_fire_again) field=|it| &mut it.fire_again />
                    <SettingSwitch label=t!(face_up) detail=t!(about_face_up) field=|it| &mut it.face_up />
                </section>
                <section class="card"><AdmiralsMemory /></section>
            </div>
        </Page>
    }
}

#[component]
fn Languages() -> impl IntoView {
    let (app, languages) = (use_app(), language::all());
    let names = languages.iter().map(|it| it.name().into());
    let choices = [t!(automatic).into()].into_iter().chain(names).collect();
    let tags = [None].into_iter().chain(languages.iter().map(|it| Some(it.tag())));
    let tags = StoredValue::new(tags.collect::<Vec<_>>());
    view! {
        <h2>{t!(language)}</h2>
        <Choices
            legend=t!(language)
            described_by="about-languages"
            choices
            selected=move || tags.read_value().iter().position(|it| *it == app.settings.read().language)
            on_pick=move |index: usize| app.change_settings(|it| it.language = tags.read_value()[index].clone())
        />
        <p id="about-languages" class="quiet">{t!(about_languages)}</p>
    }
}

#[component]
fn Aiming() -> impl IntoView {
    const AIM_FIRST: [Option<bool>; 3] = [None, Some(true), Some(false)];
    let app = use_app();
    view! {
        <Choices
            legend=t!(aim_first)
            class="titled"
            described_by="about-aiming"
            choices=vec![t!(automatic).into(), t!(always).into(), t!(never).into()]
            selected=move || AIM_FIRST.iter().position(|&it| it == app.settings.read().aim_first)
            on_pick=move |index: usize| app.change_settings(|it| it.aim_first = AIM_FIRST[index])
        />
        <p id="about-aiming" class="quiet">{t!(about_aiming)}</p>
    }
}

#[component]
fn TipsSwitch() -> impl IntoView {
    let app = use_app();
    let on_change = move |is_on: bool| {
        app.change_settings(|settings| {
            settings.tips = is_on;
            // Whoever asks for tips wants them in the games that they know too.
            settings.games_learned.retain(|_| !is_on);
        });
    };
    view! { <Switch label=t!(tips) detail=t!(about_tips) is_on=move || app.settings.read().tips on_change /> }
}

#[component]
fn AdmiralsMemory() -> impl IntoView {
    let (app, asks) = (use_app(), RwSignal::new(false));
    let remembered = Memo::new(move |_| app.games_remembered());
    let question = Question {
        title: t!(confirm_forgetting),
        yes: t!(confirm_forgetting_yes),
        no: t!(confirm_forgetting_no),
    };
    view! {
        <SettingSwitch label=t!(admiral_remembers) detail=t!(about_admiral_remembers) field=|it| &mut it.admiral_remembers />
        <div class="illustrated">
            <Captain who=Level::Admiral />
            <p role="status"><RemountedText text=move || t!(games_remembered, count = remembered.get()) /></p>
        </div>
        <Button label=t!(clear_memory) unavailable=move || remembered.get() == 0 on_press=move || asks.set(true) />
        <Confirm open=asks question on_confirm=move || app.clear_admirals_memory() />
    }
}
