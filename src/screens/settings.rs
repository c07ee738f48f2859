use battleship_profile::{game::memory::Memory, store::Key};
use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    platform::{audio, language},
    redraw::{dynamic, paragraph},
    text::t,
    widgets::{Button, Choices, Confirm, NotifySwitch, Page, Question, SettingSwitch, Switch},
};

const AIMING: [Option<bool>; 3] = [None, Some(true), Some(false)];

#[component]
pub fn Settings() -> AnyView {
    let app = use_app();
    let languages = language::all();
    let names = [t!(automatic).into()]
        .into_iter()
        .chain(languages.iter().map(|it| it.name().into()))
        .collect();
    let tags: Vec<_> =
        [None].into_iter().chain(languages.iter().map(|it| Some(it.tag()))).collect();
    let tags = StoredValue::new(tags);
    let choose_language = move |index: usize| {
        app.change_settings(|settings| settings.language = tags.read_value()[index].clone());
    };
    let switch_tips = move |is_on: bool| {
        app.change_settings(|settings| {
            settings.tips = is_on;
            // Whoever asks for tips wants them in the games that they know too.
            settings.games_learned.retain(|_| !is_on);
        });
    };
    let vibration = audio::can_vibrate()
        .then(|| view! { <SettingSwitch label=t!(vibration) field=|it| &mut it.vibration /> });
    view! {
        <Page title=t!(settings)>
            <Choices
                legend=t!(language)
                class="thirds titled"
                described_by="about-languages"
                choices=names
                selected=move || tags.read_value().iter().position(|it| *it == app.settings.read().language)
                on_pick=choose_language
            />
            <p id="about-languages" class="quiet">{t!(about_languages)}</p>
            <Choices
                legend=t!(aim_first)
                class="thirds titled"
                described_by="about-aiming"
                choices=vec![t!(automatic).into(), t!(always).into(), t!(never).into()]
                selected=move || AIMING.iter().position(|&it| it == app.settings.read().aim_first)
                on_pick=move |index: usize| app.change_settings(|it| it.aim_first = AIMING[index])
            />
            <p id="about-aiming" class="quiet">{t!(about_aiming)}</p>
            <SettingSwitch label=t!(sound) field=|it| &mut it.sound />
            {vibration}
            <NotifySwitch />
            <SettingSwitch label=t!(skip_animations) detail=t!(about_skip_animations) field=|it| &mut it.skips_animations />
            <SettingSwitch label=t!(settle_water) detail=t!(about_settle_water) field=|it| &mut it.settles_water />
            <SettingSwitch label=t!(remarks) detail=t!(about_remarks) field=|it| &mut it.remarks />
            <SettingSwitch label=t!(type_moves) detail=t!(about_type_moves) field=|it| &mut it.types_moves />
            <Switch label=t!(tips) detail=t!(about_tips) is_on=move || app.settings.read().tips on_change=switch_tips />
            <SettingSwitch label=t!(fire_again) detail=t!(about_fire_again) field=|it| &mut it.fire_again />
            <SettingSwitch label=t!(face_up) detail=t!(about_face_up) field=|it| &mut it.face_up />
            <SettingSwitch label=t!(admiral_remembers) detail=t!(about_admiral_remembers) field=|it| &mut it.admiral_remembers />
            <MemoryControl />
        </Page>
    }
    .into_any()
}

#[component]
fn MemoryControl() -> AnyView {
    let &App { store, changes, .. } = use_app();
    let remembered = Memo::new(move |_| {
        changes.progress.track();
        let games = |setup| store.load_or_default::<Memory>(Key::Memory(setup)).habits.all().len();
        store.remembered_setups().into_iter().map(games).sum::<usize>()
    });
    let asks = RwSignal::new(false);
    let question = Question {
        title: t!(confirm_forgetting),
        yes: t!(confirm_forgetting_yes),
        no: t!(confirm_forgetting_no),
    };
    let forget = move || {
        store.remembered_setups().into_iter().for_each(|setup| store.remove(Key::Memory(setup)));
    };
    view! {
        <div class="beside">
            <div role="status">{dynamic(move || paragraph("quiet", t!(games_remembered, count = remembered.get())))}</div>
            <Button label=t!(clear_memory) unavailable=move || remembered.get() == 0 on_press=move || asks.set(true) />
        </div>
        <Confirm open=asks question on_confirm=forget />
    }
    .into_any()
}
