//! The sheet for rules of one's own.

mod fields;

use battleship_core::{Knowledge, Rules, Setup, TurnRule};
use battleship_profile::{
    game::{game_kind::GameKind, rules_sheet::RulesSheet},
    route::Route,
    settings::Settings,
};
use leptos::prelude::*;

use crate::{
    app::use_app,
    board::{Board, Fit, Scene},
    platform::{
        page, random,
        share::{Message, address_of},
    },
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{BoardBox, Button, Icon, LinkButton, Page, ShareButton, home_of},
};
use fields::SheetFields;

#[component]
#[expect(clippy::needless_pass_by_value, reason = "a component owns its props")]
pub fn OwnRules(
    /// The rules in the address.
    written: Option<String>,
) -> impl IntoView {
    let settings = use_app().settings.get();
    let (first, fault) = opening_sheet(&settings, written.as_deref());
    let (sheet, fault) = (RwSignal::new(first), RwSignal::new(fault));
    // A link may hold rules that the sheet cannot describe. They are shown without it.
    let fixed: Option<Rules> = written.as_ref().and_then(|text| text.parse().ok());
    let fixed = fixed.filter(|&it| RulesSheet::of(it).is_none());
    let rules = Memo::new(move |_| fixed.map_or_else(|| sheet.get().rules(), Ok));
    // The picture stays while the numbers are on their way from one playable game to another.
    let shown =
        Memo::new(move |last: Option<&Option<Rules>>| rules.get().ok().or(last.copied().flatten()));
    let setup = Memo::new(move |_| shown.get().map(Rules::setup));
    Effect::new(move |opened: Option<()>| {
        let address = route_to(shown.get()).to_string();
        sheet.track();
        if opened.is_some() {
            fault.set(None);
            page::replace_fragment(&address);
        }
    });
    let problem = move || fault.get().or(rules.get().err().map(text::setup_error));
    let preset = fixed.and_then(|rules| GameKind::of(rules).rules().preset());
    let title = preset.map_or(t!(own_rules), |preset| t!(game, id = preset.id()));
    view! {
        <Page title class="spread own-rules" place=home_of(settings.opponent)>
            <div class="card sample">
                {remounted(move || setup.get().map(|setup| view! { <Sample setup /> }))}
                <p id="status" role="status" class:warning=move || problem().is_some()>
                    <RemountedText text=move || problem().or(shown.get().map(text::rules)).unwrap_or_default() />
                </p>
            </div>
            <div class="card">
                <Show when=move || fixed.is_none() fallback=FixedRules><SheetFields sheet /></Show>
                <SheetActions rules=Signal::derive(move || rules.get().ok()) />
            </div>
        </Page>
    }
}

#[component]
fn Sample(setup: Setup) -> impl IntoView {
    let scene = Scene::own(&Knowledge::blank(setup), Some(&random::fleet(setup)));
    view! { <BoardBox grid=setup.grid()><Board scene label=t!(sample_fleet) fit=Fit::Shrinks /></BoardBox> }
}

#[component]
fn FixedRules() -> impl IntoView {
    view! {
        <p>{t!(rules_are_fixed)}</p>
        <LinkButton to=Route::OwnRules(None) label=t!(own_rules) icon=Icon::Games />
    }
}

#[component]
fn SheetActions(
    /// `None` while the sheet describes no game that can be played.
    rules: Signal<Option<Rules>>,
) -> impl IntoView {
    let app = use_app();
    let choose = move || {
        let Some(rules) = rules.get() else { return };
        app.change_settings(|settings| {
            let game = GameKind::of(rules);
            settings.choose(game);
            if game.takes_house_rule() {
                settings.fire_again = rules.turn() == TurnRule::Again;
            }
        });
        app.go(app.choosing_for.get_value());
    };
    let message = Signal::derive(move || Message {
        words: rules.get().map(text::rules).unwrap_or_default(),
        link: address_of(&route_to(rules.get())),
    });
    let unavailable = move || rules.get().is_none();
    let kept = move || {
        rules.get().map(GameKind::of).filter(|it| app.settings.read().own_seas().contains(it))
    };
    let remove = move || _ = kept().map(|sea| app.change_settings(|it| it.remove_sea(sea)));
    view! {
        <div class="actions">
            <ShareButton label=t!(share) class="" message unavailable />
            <Button label=t!(use_rules) class="primary" unavailable on_press=choose on_refused=|| page::reveal("#status") />
        </div>
        <Show when=move || kept().is_some()>
            <Button label=t!(remove_sea) class="plain small" icon=Icon::Close on_press=remove />
        </Show>
    }
}

fn route_to(rules: Option<Rules>) -> Route {
    Route::OwnRules(rules.map(|rules| rules.to_string()))
}

/// The rules in the address, or else the player's last, with why the address was of no use.
fn opening_sheet(settings: &Settings, written: Option<&str>) -> (RulesSheet, Option<String>) {
    let own = settings.games.iter().find(|game| !game.is_preset());
    let last = own.and_then(|game| RulesSheet::of(game.rules())).unwrap_or_default();
    match written.map(|text| text.parse().map(RulesSheet::of)) {
        None | Some(Ok(None)) => (last, None),
        Some(Ok(Some(sheet))) => (sheet, None),
        Some(Err(error)) => (last, Some(t!(bad_rules_link, cause = text::setup_error(error)))),
    }
}
