//! From paper: a newspaper's totals and givens are copied in, checked, and then played.

use battleship_lighthouse::{Given, Puzzle, Reply, Request, Sheet, Verdict};
use battleship_profile::{
    input::paper::{PAPER_SEAS, PaperForm, entries},
    progress::lighthouses::WhichLighthouse,
    route::Route,
};
use leptos::prelude::*;

use crate::{
    app::{ask_engine, kept_in_tab, use_app},
    board::{Board, Gesture, Input},
    marking::{GivenIcon, Pieces, sheet_scene},
    remount::{RemountedText, remounted},
    text::{self, t},
    widgets::{Button, Choice, Choices, Page, Place, Status},
};

#[component]
pub fn FromPaper() -> impl IntoView {
    let app = use_app();
    let kept = kept_in_tab("paper", String::new(), PaperForm::read, |form| form.to_string());
    let form = RwSignal::new(kept.get().unwrap_or_default());
    Effect::new(move || kept.set(Some(form.get())));
    let puzzle = Memo::new(move |_| form.read().puzzle());
    let checked = RwSignal::new(None::<(Puzzle, Verdict)>);
    ask_engine(
        Callback::new(move |()| puzzle.get().ok().map(Request::Check)),
        Callback::new(move |reply| {
            if let Reply::Verdict(verdict) = reply {
                checked.set(puzzle.get().ok().map(|puzzle| (puzzle, verdict)));
            }
        }),
    );
    let verdict =
        move || checked.get().filter(|it| puzzle.read().as_ref() == Ok(&it.0)).map(|it| it.1);
    let finding = move || match puzzle.get() {
        _ if form.read().is_blank() => t!(paper_is_blank).to_owned(),
        Ok(_) => verdict().map_or(t!(counting_answers).to_owned(), text::answers),
        Err(error) => {
            let form = form.read();
            text::puzzle_error(
                error,
                form.written.is_empty().then(|| form.preview().setup().grid()),
            )
        }
    };
    let status = Status::default();
    Effect::watch(move || form.track(), move |(), _, _| status.clear(), false);
    let play =
        move || _ = puzzle.get().map(|it| app.go(Route::Lighthouse(WhichLighthouse::written(&it))));
    let is_unplayable = move || !matches!(verdict(), Some(Verdict::One(_) | Verdict::Several));
    let is_faulty =
        move || puzzle.read().is_err() && form.with(|it| !it.is_blank() && it.written.is_empty());
    let pick_size = move |nth: usize| {
        let (side, fleet) = PAPER_SEAS[nth];
        form.update(|form| (form.side, form.fleet) = (side, fleet.to_owned()));
    };
    view! {
        <Page title=t!(from_paper) class="from-paper" place=Place::LIGHTHOUSE>
            <div class="card">
                <Choices
                    legend=t!(sea_size)
                    class="compact"
                    choices=PAPER_SEAS.iter().map(|(side, _)| format!("{side}×{side}").into()).collect()
                    selected=move || PAPER_SEAS.iter().position(|it| it.0 == form.read().side)
                    on_pick=pick_size
                />
                <Field form label=t!(paper_rows) keys="tel" field=|it| &mut it.rows />
                <Field form label=t!(paper_columns) keys="tel" field=|it| &mut it.columns />
                <Field form label=t!(paper_fleet) keys="tel" field=|it| &mut it.fleet />
                <small>{t!(about_paper_totals)}</small>
                // The status says it too, but on a phone that is a screen away.
                <Show when=is_faulty><p class="warning" aria-hidden="true"><RemountedText text=finding /></p></Show>
            </div>
            <Givens form />
            <div class="card">
                <p class="strong" id="status" role="status"><RemountedText text=move || status.or(finding) /></p>
                <Button label=t!(play) class="primary" unavailable=is_unplayable on_press=play on_refused=move || status.say(finding() + "\u{a0}") />
                <Field form label=t!(paper_written) keys="text" field=|it| &mut it.written />
                <Button label=t!(clear) class="small" on_press=move || form.set(PaperForm::default()) />
            </div>
        </Page>
    }
}

#[component]
fn Field(
    form: RwSignal<PaperForm>,
    label: &'static str,
    /// Which keyboard a phone shows.
    keys: &'static str,
    field: fn(&mut PaperForm) -> &mut String,
) -> impl IntoView {
    let value = Memo::new(move |_| field(&mut form.get()).clone());
    view! {
        <label class="text-field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=keys
                enterkeyhint="next"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=value
                on:input=move |event| *field(&mut form.write()) = event_target_value(&event)
            />
        </label>
    }
}

/// The sea as it has been copied so far. A tap puts the chosen given on a square.
#[component]
fn Givens(form: RwSignal<PaperForm>) -> impl IntoView {
    let chosen = RwSignal::new(Given::Water);
    let choice = |given| Choice {
        picture: Some(view! { <GivenIcon given /> }.into_any()),
        ..text::given(given).into()
    };
    let side = Memo::new(move |_| form.read().side);
    view! {
        <div class="card givens">
            <Choices
                legend=t!(paper_givens)
                class="titled"
                choices=Given::ALL.into_iter().map(choice).collect()
                selected=move || Given::ALL.iter().position(|&it| it == chosen.get())
                on_pick=move |nth: usize| chosen.set(Given::ALL[nth])
            />
            {remounted(move || view! { <CopiedSea form side=side.get() chosen /> })}
        </div>
    }
}

#[component]
fn CopiedSea(form: RwSignal<PaperForm>, side: u8, chosen: RwSignal<Given>) -> impl IntoView {
    let sheet = Memo::new(move |_| Sheet::new(PaperForm { side, ..form.get() }.preview()));
    let scene = Memo::new(move |_| {
        let mut scene = sheet_scene(&sheet.read(), false);
        // A finger must be able to scroll the page from here.
        scene.grid.squares().for_each(|square| scene.cell_mut(square).has_grip = false);
        scene
    });
    let on_gesture = move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            form.write().toggle(square, chosen.get());
        }
    };
    let input = Input {
        cursor: RwSignal::new(scene.read().grid.corner()),
        on_gesture: Callback::new(on_gesture),
    };
    let totals = move |class, list: fn(&PaperForm) -> &str| {
        remounted(move || {
            let typed = entries(list(&form.read()));
            let total =
                |nth: u8| view! { <span><b>{typed.get(usize::from(nth)).cloned()}</b></span> };
            view! { <div class=class aria-hidden="true">{(0..side).map(total).collect_view()}</div> }
        })
    };
    view! {
        <div class="sheet-board">
            <Board scene label=t!(paper_givens_grid) input>
                <Pieces sheet />
                {totals("totals rows", |form| &form.rows)}
                {totals("totals columns", |form| &form.columns)}
            </Board>
        </div>
    }
}
