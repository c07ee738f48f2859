//! The controls of the sheet for rules of one's own.

use battleship_core::{Setup, Shape, TurnRule};
use battleship_profile::game::rules_sheet::{LENGTHS, RulesSheet};
use leptos::{html, prelude::*};

use crate::{
    board::{Board, Gesture, Input, Scene},
    remount::remounted,
    skin::Skin,
    text::t,
    widgets::{BoardBox, Button, Choices, Icon, Switch},
};

const TURNS: [TurnRule; 3] = [TurnRule::OneShot, TurnRule::Again, TurnRule::Salvo];

/// One value of the sheet. Where there is one for each size of ship, the number says which.
type Field<T> = fn(&mut RulesSheet, usize) -> &mut T;

/// What most people want fits on a phone. The rest unfolds.
#[component]
pub fn SheetFields(sheet: RwSignal<RulesSheet>) -> impl IntoView {
    let ships = |(nth, count): (usize, u8)| {
        view! { <Stepper sheet label=t!(ships_of, count) nth field=|it, nth| &mut it.ships[nth] /> }
    };
    let bent = |(nth, size): (usize, u8)| {
        let label = t!(bend_ships, id = Shape::bent(size)?.id());
        Some(view! { <SheetSwitch sheet label nth field=|it, nth| &mut it.bent[nth] /> })
    };
    view! {
        <div class="steppers">
            <Stepper sheet label=t!(grid_width) field=|it, _| &mut it.width />
            <Stepper sheet label=t!(grid_height) field=|it, _| &mut it.height />
            {LENGTHS.into_iter().enumerate().map(ships).collect_view()}
        </div>
        <SheetSwitch sheet label=t!(weapons) field=|it, _| &mut it.is_armed />
        <details open=sheet.with(|it| it.is_elaborate() || it.turn != TurnRule::OneShot)>
            <summary>{t!(more_options)}</summary>
            <Choices
                legend=t!(turn_legend)
                class="titled"
                choices=vec![t!(one_shot).into(), t!(again).into(), t!(salvo).into()]
                selected=move || TURNS.iter().position(|&turn| turn == sheet.get().turn)
                on_pick=move |index: usize| sheet.write().turn = TURNS[index]
            />
            <SheetSwitch sheet label=t!(may_touch) field=|it, _| &mut it.may_touch />
            <SheetSwitch sheet label=t!(announce_sinkings) field=|it, _| &mut it.announces_sinkings />
            <SheetSwitch sheet label=t!(name_each_hit) field=|it, _| &mut it.names_hits />
            {LENGTHS.into_iter().enumerate().filter_map(bent).collect_view()}
            <p>{t!(paint_islands)}</p>
            <IslandMap sheet />
        </details>
    }
}

#[component]
fn SheetSwitch(
    sheet: RwSignal<RulesSheet>,
    label: &'static str,
    field: Field<bool>,
    #[prop(optional)] nth: usize,
) -> impl IntoView {
    let on_change = move |is_on: bool| *field(&mut sheet.write(), nth) = is_on;
    view! { <Switch label is_on=move || *field(&mut sheet.get(), nth) on_change /> }
}

/// There is none while the grid has no legal size.
#[component]
fn IslandMap(sheet: RwSignal<RulesSheet>) -> impl IntoView {
    let grid = Memo::new(move |_| {
        let RulesSheet { width, height, .. } = sheet.get();
        Setup::builder(width, height, &[Shape::Line1]).build().ok().map(Setup::grid)
    });
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            sheet.update(|it| it.set_island(square, !it.islands.contains(square)));
        }
    });
    remounted(move || {
        let grid = grid.get()?;
        let scene = Memo::new(move |_| {
            let islands = sheet.get().islands.iter().filter(|&it| grid.contains(it)).collect();
            Scene::new(grid, Skin::Sea, t!(water)).with_islands(islands)
        });
        let input = Input { cursor: RwSignal::new(grid.corner()), on_gesture };
        Some(view! { <BoardBox grid><Board scene label=t!(islands) input /></BoardBox> })
    })
}

/// A number that can be typed, or stepped down and up.
#[component]
fn Stepper(
    sheet: RwSignal<RulesSheet>,
    #[prop(into)] label: String,
    field: Field<u8>,
    #[prop(optional)] nth: usize,
) -> impl IntoView {
    let element = NodeRef::<html::Input>::new();
    let value = move || *field(&mut sheet.get(), nth);
    let set = move |value| *field(&mut sheet.write(), nth) = value;
    // Whatever is no small number is too large for any rule, and is refused as that.
    let on_input = move |event| {
        let typed = event_target_value(&event);
        set(if typed.is_empty() { 0 } else { typed.parse().unwrap_or(u8::MAX) });
    };
    let step = move |by: i8| {
        set(value().saturating_add_signed(by));
        element.get().inspect(|input| input.set_value(&value().to_string()));
    };
    let (fewer, more) = (t!(fewer, label), t!(more_of, label));
    view! {
        <div>
            <span aria-hidden="true">{label.clone()}</span>
            <Button label=fewer class="round repeats" icon=Icon::Minus on_press=move || step(-1) />
            <input
                node_ref=element
                type="number"
                inputmode="numeric"
                min="0"
                aria-label=label
                aria-describedby="status"
                value=value().to_string()
                on:input=on_input
            />
            <Button label=more class="round repeats" icon=Icon::Plus on_press=move || step(1) />
        </div>
    }
}
