//! The sheet for rules of one's own.

use battleship_core::{Knowledge, Rules, Setup, TurnRule};
use leptos::prelude::*;

use crate::{
    board::{Board, Scene},
    model::{
        game_kind::GameKind,
        rules_sheet::{LENGTHS, RulesSheet},
    },
    platform::{page, random, share::Message},
    redraw::{dynamic, dynamic_text, effect},
    route::Route,
    skin::Skin,
    state::App,
    text::{self, t},
    widgets::{Button, Choices, Icon, Page, ShareButton, Switch},
};

const TURNS: [TurnRule; 3] = [TurnRule::OneShot, TurnRule::Again, TurnRule::Salvo];

pub fn draw(written: Option<&str>) -> AnyView {
    let app = App::current();
    let (first, fault) = opening_sheet(app, written);
    let (sheet, fault) = (RwSignal::new(first), RwSignal::new(fault));
    let rules = Memo::new(move |_| sheet.get().rules());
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
        link: route().address(),
    });
    view! {
        <Page title=t!(own_rules) class="own-rules">
            <div class="sample">
                {dynamic(move || setup.get().map(sample))}
                <p id="status" role="status" class=move || if problem().is_some() { "warning" } else { "quiet" }>
                    {dynamic_text(move || problem().or(playable.get().map(text::rules)).unwrap_or_default())}
                </p>
            </div>
            <div class="sheet">
                {fields(sheet)}
                <div class="actions">
                    <ShareButton label=t!(share) class="" message />
                    <Button label=t!(use_rules) class="primary" unavailable=move || rules.get().is_err() on_press=choose />
                </div>
            </div>
        </Page>
    }
    .into_any()
}

/// The rules in the address, or else the player's last, with why the address was of no use.
fn opening_sheet(app: &App, written: Option<&str>) -> (RulesSheet, Option<String>) {
    let own = app.settings_now().games.into_iter().find(|game| !game.is_preset());
    let last = own.and_then(|game| RulesSheet::of(game.rules())).unwrap_or_default();
    match written.map(|text| text.parse().map(RulesSheet::of)) {
        None => (last, None),
        Some(Ok(Some(sheet))) => (sheet, None),
        Some(Ok(None)) => (last, Some(t!(bad_rules_link, cause = t!(only_again)))),
        Some(Err(error)) => (last, Some(t!(bad_rules_link, cause = text::setup_error(error)))),
    }
}

fn sample(setup: Setup) -> AnyView {
    Skin::of(setup).apply();
    let scene = Scene::own(&Knowledge::blank(setup), Some(&random::fleet(setup)));
    view! { <Board scene label=t!(sample_fleet) /> }.into_any()
}

fn fields(sheet: RwSignal<RulesSheet>) -> AnyView {
    let ships = |(index, length): (usize, u8)| {
        number(sheet, &t!(ships_of, count = length), move |it| &mut it.ships[index])
    };
    let switch = |label, field: fn(&mut RulesSheet) -> &mut bool| {
        let on_change = move |is_on: bool| *field(&mut sheet.write()) = is_on;
        view! { <Switch label is_on=move || *field(&mut sheet.get()) on_change /> }
    };
    view! {
        <div class="numbers">
            {number(sheet, t!(grid_width), |it| &mut it.width)}
            {number(sheet, t!(grid_height), |it| &mut it.height)}
            {LENGTHS.into_iter().enumerate().map(ships).collect_view()}
        </div>
        {switch(t!(may_touch), |it| &mut it.may_touch)}
        {switch(t!(announce_sinkings), |it| &mut it.announces_sinkings)}
        <Choices
            legend=t!(turn_legend)
            class="thirds"
            choices=vec![t!(one_shot).into(), t!(again).into(), t!(salvo).into()]
            selected=move || TURNS.iter().position(|&turn| turn == sheet.get().turn)
            on_pick=move |index: usize| sheet.write().turn = TURNS[index]
        />
    }
    .into_any()
}

fn number(
    sheet: RwSignal<RulesSheet>,
    label: &str,
    field: impl Fn(&mut RulesSheet) -> &mut u8 + Copy + Send + Sync + 'static,
) -> AnyView {
    let element = NodeRef::<leptos::html::Input>::new();
    // Whatever is no small number is too large for any rule, and is refused as that.
    let on_input = move |event| {
        let typed = event_target_value(&event);
        *field(&mut sheet.write()) =
            if typed.is_empty() { 0 } else { typed.parse().unwrap_or(u8::MAX) };
    };
    let step = move |by: i8| {
        let value = field(&mut sheet.get_untracked()).saturating_add_signed(by);
        *field(&mut sheet.write()) = value;
        element.get_untracked().inspect(|input| input.set_value(&value.to_string()));
    };
    view! {
        <div class="number">
            <span aria-hidden="true">{label.to_owned()}</span>
            <Button label=t!(fewer, label) class="bare repeats" icon=Icon::Minus on_press=move || step(-1) />
            <input
                node_ref=element
                type="number"
                inputmode="numeric"
                min="0"
                aria-label=label.to_owned()
                aria-describedby="status"
                value=field(&mut sheet.get_untracked()).to_string()
                on:input=on_input
            />
            <Button label=t!(more_of, label) class="bare repeats" icon=Icon::Plus on_press=move || step(1) />
        </div>
    }
    .into_any()
}
