//! The screen on which a sheet is marked.

use battleship_engine::Level;
use battleship_lighthouse::{Axis, Given, Mark, Stroke};
use battleship_profile::game::standings::Mood;
use leptos::prelude::*;

use super::{
    GivenIcon, Marking, Pieces, sheet_scene,
    totals::{FleetToFind, Totals},
};
use crate::{
    board::Board,
    play::{Menu, MenuItem},
    remount::RemountedText,
    text::{self, t},
    widgets::{
        Bar, BoardScreen, Button, CommandField, Console, Dialog, Glyph, Host, Icon, Place, Speech,
        Waters,
    },
};

/// Its children stand under the host's words while it is unsolved.
#[component]
pub fn MarkingScreen(
    marking: Marking,
    title: String,
    host: Level,
    /// What the host says before the first mark.
    #[prop(into)]
    briefing: Signal<String>,
    /// The screen's own [`MenuItem`]s.
    #[prop(into)]
    menu: ViewFn,
    /// A `.deck` and `.tools` for once it is solved.
    #[prop(into)]
    ending: ViewFn,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let Marking { setup, is_solved, status, was_open, .. } = marking;
    let (console, shows_rules) = (marking.console(), RwSignal::new(false));
    let class = move || match is_solved.get() {
        true if was_open => "single marking ended surfacing",
        true => "single marking ended",
        false => "single marking",
    };
    let lines = move || match is_solved.get() {
        true => vec![marking.standing()],
        false => vec![format!("{} {}", status.or(String::new), marking.standing())],
    };
    let children = StoredValue::new(children);
    view! {
        <BoardScreen setup class place=Place::LIGHTHOUSE console>
            <Bar title shows_title=true lines>
                <Menu console>
                    <MenuItem label=t!(how_to_solve) icon=Icon::Rules on_press=move || shows_rules.set(true) />
                    <MenuItem label=t!(rub_out_all) icon=Icon::Clear on_press=move || marking.apply(Stroke::Clear) />
                    {menu.run()}
                </Menu>
            </Bar>
            <SheetBoard marking />
            <Show when=move || !is_solved.get() fallback=ending>
                <Keeper marking host briefing>{children.get_value().map(|children| children())}</Keeper>
                <MarkingTools marking console shows_rules />
            </Show>
            <Dialog open=shows_rules title=t!(how_to_solve)>
                <HowToSolve />
                <Button label=t!(close) class="primary" on_press=move || shows_rules.set(false) />
            </Dialog>
        </BoardScreen>
    }
}

/// The rules, the ways to mark, and what each given means.
#[component]
pub fn HowToSolve() -> impl IntoView {
    let key = |given| view! { <li><GivenIcon given /> {text::given(given)}</li> };
    view! {
        <div class="how-to-solve" tabindex="0">
            {t!(manual_lighthouse).lines().map(|line| view! { <p>{line}</p> }).collect_view()}
            <ul>{Given::ALL.into_iter().map(key).collect_view()}</ul>
        </div>
    }
}

#[component]
fn SheetBoard(marking: Marking) -> impl IntoView {
    let Marking { shown, hinting, is_solved, .. } = marking;
    let scene = Memo::new(move |_| {
        let scene = sheet_scene(&shown.read(), is_solved.get());
        match hinting.hint() {
            Some((hint, is_explained)) => scene.with_hint(&hint, is_explained),
            None => scene,
        }
    });
    view! {
        <Waters class="first">
            <div class="tab theirs"><FleetToFind marking /></div>
            <div class="sheet-board" on:contextmenu=move |event| marking.toggle_ship(&event) on:keydown:capture=move |event| marking.press(&event)>
                <Board scene label=t!(enemy_waters) input=marking.input()>
                    <Pieces sheet=shown hint=move || hinting.hint() />
                    <Totals marking axis=Axis::Rows />
                    <Totals marking axis=Axis::Columns />
                    <span class="beam" />
                </Board>
            </div>
        </Waters>
    }
}

/// The host, who briefs, warns, and gives the hints.
#[component]
fn Keeper(
    marking: Marking,
    host: Level,
    briefing: Signal<String>,
    children: Children,
) -> impl IntoView {
    let Marking { work, hinting, cursor, setup, .. } = marking;
    let trouble = Memo::new(move |_| text::sheet_trouble(&work.read().sheet));
    let words = move || {
        let sheet = &work.read().sheet;
        hinting.words(sheet).or_else(|| trouble.get()).unwrap_or_else(|| match sheet.steps() {
            0 => briefing.get(),
            _ => text::marking_tip(sheet).to_owned(),
        })
    };
    let is_hinting = move || hinting.hint().is_some();
    let mood = move || if trouble.read().is_some() { Mood::Hurt } else { Mood::Calm };
    view! {
        <div class="deck keeper" class:hinting=is_hinting>
            <Host who=host mood watching=(setup.grid(), cursor) />
            <div class="note" tabindex=move || is_hinting().then_some("0")>
                <div aria-live="polite"><Speech text=words /></div>
                <div hidden=is_hinting>{children()}</div>
            </div>
        </div>
    }
}

#[component]
fn MarkingTools(marking: Marking, console: Console, shows_rules: RwSignal<bool>) -> impl IntoView {
    let Marking { pen, hinting, status, .. } = marking;
    let swap_pen = move || {
        let is_ship = pen.get() == Mark::Water;
        pen.set(if is_ship { Mark::Ship } else { Mark::Water });
        status.say(if is_ship { t!(tap_marks_ship) } else { t!(tap_marks_water) });
    };
    view! {
        <div class="tools">
            <CommandField console example=t!(square_example_short) form=t!(type_a_square) />
            <Button label=t!(how_to) class="tool" icon=Icon::Rules on_press=move || shows_rules.set(true) />
            <Button label=t!(undo) class="tool repeats" icon=Icon::Undo on_press=move || marking.undo() />
            <Button label=t!(ship_pen) class="tool repeats" icon=Icon::Pencil pressed=move || pen.get() == Mark::Ship on_press=swap_pen />
            <button type="button" class="button tool repeats" on:click=move |_| marking.press_hint()>
                <Glyph icon=Icon::Hint />
                <RemountedText text=move || hinting.label().to_owned() />
            </button>
        </div>
    }
}
