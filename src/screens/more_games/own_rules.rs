//! The sheet for rules of one's own.

use battleship_core::{Knowledge, Rules, Setup, SetupError, TurnRule};
use battleship_profile::{
    game::{game_kind::GameKind, rules_sheet::RulesSheet},
    route::Route,
};
use leptos::prelude::*;

use super::sheet_fields::fields;
use crate::{
    app::{App, use_app},
    board::{Board, Scene},
    platform::{
        page, random,
        share::{Message, address_of},
    },
    redraw::{dynamic, dynamic_text, effect, paragraph},
    skin::Skin,
    text::{self, t},
    widgets::{Button, Icon, Page, ShareButton, link_button},
};

pub fn draw(written: Option<&str>) -> AnyView {
    let app = use_app();
    let (first, fault) = opening_sheet(app, written);
    let (sheet, fault) = (RwSignal::new(first), RwSignal::new(fault));
    // A link may hold rules that the sheet cannot describe. They are shown without it.
    let fixed =
        written.and_then(|text| text.parse().ok()).filter(|&it| RulesSheet::of(it).is_none());
    let rules = Memo::new(move |_| fixed.map_or_else(|| sheet.get().rules(), Ok));
    // The picture stays while the numbers are on their way from one playable game to another.
    let playable =
        Memo::new(move |last: Option<&Option<Rules>>| rules.get().ok().or(last.copied().flatten()));
    let setup = Memo::new(move |_| playable.get().map(Rules::setup));
    let route = move || Route::OwnRules(playable.get().map(|rules| rules.to_string()));
    effect(move |opened: Option<()>| {
        let address = route().to_string();
        sheet.track();
        if opened.is_some() {
            fault.set(None);
            page::replace_fragment(&address);
        }
    });

    let problem = move || fault.get().or(rules.get().err().map(text::setup_error));
    let choose = move || {
        if let Ok(rules) = rules.get_untracked() {
            app.change_settings(|settings| {
                let game = GameKind::of(rules);
                settings.choose(game);
                if game.takes_house_rule() {
                    settings.fire_again = rules.turn() == TurnRule::Again;
                }
            });
            app.go(app.choosing_for.get_value());
        }
    };
    let message = Signal::derive(move || Message {
        words: playable.get().map(text::rules).unwrap_or_default(),
        link: address_of(&route()),
    });
    let preset = fixed.and_then(|rules| GameKind::of(rules).rules().preset());
    let title = preset.map_or(t!(own_rules), |preset| t!(game, id = preset.id()));
    view! {
        <Page title class="own-rules">
            <div class="sample">
                {dynamic(move || setup.get().map(sample))}
                <p id="status" role="status" class=move || if problem().is_some() { "warning" } else { "quiet" }>
                    {dynamic_text(move || problem().or(playable.get().map(text::rules)).unwrap_or_default())}
                </p>
            </div>
            <div class="sheet">
                {fixed.map_or_else(|| fields(sheet), |_| without_fields())}
                <div class="actions">
                    <ShareButton label=t!(share) class="" message unavailable=move || rules.get().is_err() />
                    <Button label=t!(use_rules) class="primary" unavailable=move || rules.get().is_err() on_press=choose />
                </div>
                {removal(app, rules)}
            </div>
        </Page>
    }
    .into_any()
}

fn without_fields() -> AnyView {
    view! {
        {paragraph("quiet", t!(rules_are_fixed))}
        {link_button(&Route::OwnRules(None), "", Icon::Games, t!(own_rules), t!(about_own_rules).to_owned())}
    }
    .into_any()
}

/// Takes the sea out of More games, if it is there.
fn removal(app: &'static App, rules: Memo<Result<Rules, SetupError>>) -> AnyView {
    let kept = Memo::new(move |_| {
        rules
            .get()
            .ok()
            .map(GameKind::of)
            .filter(|sea| app.settings.read().own_seas().contains(sea))
    });
    dynamic(move || {
        let sea = kept.get()?;
        let on_press = move || app.change_settings(|settings| settings.remove_sea(sea));
        Some(view! { <Button label=t!(remove_sea) icon=Icon::Close on_press /> })
    })
}

/// The rules in the address, or else the player's last, with why the address was of no use.
fn opening_sheet(app: &App, written: Option<&str>) -> (RulesSheet, Option<String>) {
    let own = app.settings_now().games.into_iter().find(|game| !game.is_preset());
    let last = own.and_then(|game| RulesSheet::of(game.rules())).unwrap_or_default();
    match written.map(|text| text.parse().map(RulesSheet::of)) {
        None => (last, None),
        Some(Ok(Some(sheet))) => (sheet, None),
        Some(Ok(None)) => (last, None),
        Some(Err(error)) => (last, Some(t!(bad_rules_link, cause = text::setup_error(error)))),
    }
}

fn sample(setup: Setup) -> AnyView {
    Skin::of(setup).apply();
    let scene = Scene::own(&Knowledge::blank(setup), Some(&random::fleet(setup)));
    view! { <Board scene label=t!(sample_fleet) /> }.into_any()
}
