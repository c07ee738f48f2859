//! The controls of the sheet for rules of one's own.

use battleship_core::{Setup, Shape, TurnRule};
use battleship_profile::game::rules_sheet::{LENGTHS, RulesSheet};
use leptos::prelude::*;

use crate::{
    board::{Board, Gesture, Input, Scene},
    redraw::{dynamic, paragraph},
    skin::Skin,
    text::t,
    widgets::{Button, Choices, Icon, Switch},
};

const TURNS: [TurnRule; 3] = [TurnRule::OneShot, TurnRule::Again, TurnRule::Salvo];

/// What most people want fits on a phone. The rest unfolds.
pub fn fields(sheet: RwSignal<RulesSheet>) -> AnyView {
    let ships = |(index, length): (usize, u8)| {
        number(sheet, &t!(ships_of, count = length), move |it| &mut it.ships[index])
    };
    let bent = |(index, size): (usize, u8)| {
        let label = t!(bend_ships, id = Shape::bent(size)?.id());
        Some(switch(sheet, label, move |it| &mut it.bent[index]))
    };
    view! {
        <div class="numbers">
            {number(sheet, t!(grid_width), |it| &mut it.width)}
            {number(sheet, t!(grid_height), |it| &mut it.height)}
            {LENGTHS.into_iter().enumerate().map(ships).collect_view()}
        </div>
        {switch(sheet, t!(weapons), |it| &mut it.is_armed)}
        <details open=sheet.get_untracked().is_elaborate() || sheet.get_untracked().turn != TurnRule::OneShot>
            <summary>{t!(more_options)}</summary>
            <div class="sheet">
                <Choices
                    legend=t!(turn_legend)
                    class="thirds"
                    choices=vec![t!(one_shot).into(), t!(again).into(), t!(salvo).into()]
                    selected=move || TURNS.iter().position(|&turn| turn == sheet.get().turn)
                    on_pick=move |index: usize| sheet.write().turn = TURNS[index]
                />
                {switch(sheet, t!(may_touch), |it| &mut it.may_touch)}
                {switch(sheet, t!(announce_sinkings), |it| &mut it.announces_sinkings)}
                {switch(sheet, t!(name_each_hit), |it| &mut it.names_hits)}
                {LENGTHS.into_iter().enumerate().filter_map(bent).collect::<Vec<_>>()}
                {paragraph("", t!(paint_islands))}
                {island_map(sheet)}
            </div>
        </details>
    }
    .into_any()
}

fn switch(
    sheet: RwSignal<RulesSheet>,
    label: &'static str,
    field: impl Fn(&mut RulesSheet) -> &mut bool + Copy + Send + Sync + 'static,
) -> AnyView {
    let on_change = move |is_on: bool| *field(&mut sheet.write()) = is_on;
    view! { <Switch label is_on=move || *field(&mut sheet.get()) on_change /> }.into_any()
}

/// There is none while the grid has no legal size.
fn island_map(sheet: RwSignal<RulesSheet>) -> AnyView {
    let grid = Memo::new(move |_| {
        let RulesSheet { width, height, .. } = sheet.get();
        Setup::builder(width, height, &[Shape::Line1]).build().ok().map(Setup::grid)
    });
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            sheet.update(|it| it.set_island(square, !it.islands.contains(square)));
        }
    });
    dynamic(move || {
        let grid = grid.get()?;
        let scene = Memo::new(move |_| {
            let islands = sheet.get().islands.iter().filter(|&it| grid.contains(it)).collect();
            Scene::new(grid, Skin::Sea, t!(water)).with_islands(islands)
        });
        let input = Input { cursor: RwSignal::new(grid.corner()), on_gesture };
        Some(view! { <div class="island-map"><Board scene label=t!(islands) input /></div> })
    })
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
