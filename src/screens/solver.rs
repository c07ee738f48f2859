//! Odds for a game played elsewhere.

use battleship_core::{Answer, Knowledge, Mode, Shot, Square};
use battleship_engine::Reply;
use leptos::prelude::*;

use super::battle::legend;
use crate::{
    board::{Board, Gesture, Input, Mark, Scene},
    model::{order::Order, solver::Worksheet},
    state::{App, Key, Store, follow_advice},
    text::text,
    widgets::{
        Bar, Button, Confirm, Console, Icon, ModeChoices, Sea, Stage, Status, live, paragraph,
    },
};

#[derive(Clone, Copy)]
struct Desk {
    store: Store,
    sheet: Memo<Worksheet>,
    knowledge: Memo<Knowledge>,
    reply: Memo<Option<Reply>>,
    /// The square that the player chose. Without one, an answer goes to the suggested square.
    chosen: RwSignal<Option<Square>>,
    /// The answer that the last edit replaced, for Undo to put back.
    corrected: StoredValue<Option<Shot>>,
    status: Status,
}

#[component]
pub fn Solver() -> AnyView {
    let store = App::current().store;
    let sheet = Memo::new(move |_| {
        store.track();
        store.load_or_default::<Worksheet>(Key::Solver)
    });
    let knowledge = Memo::new(move |_| sheet.read().knowledge());
    let reply = follow_advice(Signal::derive(move || Some(knowledge.get())));
    let desk = Desk {
        store,
        sheet,
        knowledge,
        reply,
        chosen: RwSignal::new(None),
        corrected: StoredValue::new(None),
        status: Status::default(),
    };
    let mode = Memo::new(move |_| desk.sheet.read().mode);
    live(move || {
        let mode = mode.get();
        untrack(|| worksheet(desk, mode))
    })
}

fn worksheet(desk: Desk, mode: Mode) -> AnyView {
    // It keeps to its own mode until the next one's board replaces it.
    let scene = Memo::new(move |_| {
        if desk.knowledge.read().mode() == mode {
            desk.scene()
        } else {
            Scene::enemy(&Knowledge::new(mode))
        }
    });
    let cursor = RwSignal::new(mode.grid().corner());
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            desk.status.clear();
            desk.chosen.set(Some(square));
        }
    });
    let obey = Callback::new(move |order| {
        match order {
            Order::ReadRow(_) => {
                desk.status.say(scene.read_untracked().read_row(cursor.get_untracked().row()));
            }
            _ => desk.chosen.set(None),
        }
        true
    });
    let answer = move |answer: Answer| {
        let label = (text().answer_button)(answer);
        let class = if matches!(answer, Answer::Sunk(_)) { "small" } else { "primary" };
        view! { <Button label class on_press=move || desk.enter(answer) /> }
    };
    let (sinkings, plain): (Vec<_>, Vec<_>) =
        mode.answers().partition(|it| matches!(it, Answer::Sunk(_)));
    let asks_to_clear = RwSignal::new(false);
    let is_blank = move || desk.knowledge.read().shots().is_empty();
    let findings = move || match desk.reply.get() {
        Some(Reply::Advice(advice)) => Some(legend(mode, &advice)),
        _ => None,
    };
    view! {
        <Stage mode class="single solver" console=Console::new(mode, desk.status, obey)>
            <Bar title=text().solver lines=move || desk.status_lines() />
            <Sea class="first" caption=text().solver>
                <Board scene label=text().enemy_waters input=Input { cursor, on_gesture } pans=true />
            </Sea>
            <div class="tools">
                <Button label=text().undo class="tool repeats" icon=Icon::Undo unavailable=is_blank on_press=move || desk.undo() />
                <Button label=text().clear class="tool" icon=Icon::Clear unavailable=is_blank on_press=move || asks_to_clear.set(true) />
                {plain.into_iter().map(answer).collect_view()}
            </div>
            <div class="panel">
                <div class="sinkings">{sinkings.into_iter().map(answer).collect_view()}</div>
                <div class="note">{live(findings)}</div>
                <ModeChoices selected=move || mode on_pick=move |mode| desk.edit(&|sheet| sheet.mode = mode) />
                {paragraph("quiet", text().about_solver)}
            </div>
            <Confirm open=asks_to_clear words=text().confirm_clearing on_confirm=move || desk.edit(&Worksheet::clear) />
        </Stage>
    }
    .into_any()
}

impl Desk {
    fn target(self) -> Option<Square> {
        self.chosen.get().or_else(|| match self.reply.get()? {
            Reply::Advice(advice) => advice.best,
            _ => None,
        })
    }

    fn culprit(self, index: usize) -> Option<Shot> {
        self.knowledge.read().shots().get(index).copied()
    }

    fn scene(self) -> Scene {
        let scene = Scene::enemy(&self.knowledge.read());
        let scene = match self.reply.get() {
            Some(Reply::Advice(advice)) => scene.with_advice(&advice),
            Some(Reply::Impossible(index)) => match self.culprit(index) {
                Some(shot) => scene.with_mark(shot.square, Mark::Clash, text().contradicted),
                None => scene,
            },
            _ => scene,
        };
        match self.chosen.get() {
            Some(square) => scene.with_mark(square, Mark::Aim, text().selected),
            None => scene,
        }
    }

    fn status_lines(self) -> Vec<String> {
        let mode = self.knowledge.read().mode();
        let (count, next) = match self.reply.get() {
            Some(Reply::Advice(advice)) => {
                let next =
                    text().suggestion(mode, &advice).unwrap_or(text().all_destroyed.to_owned());
                (text().fleets_that_fit(advice.fleets), next)
            }
            Some(Reply::Impossible(index)) => {
                let culprit = self.culprit(index).map(|shot| text().shot(shot)).unwrap_or_default();
                (text().fleets_that_fit(Some(0)), (text().impossible_since)(index + 1, &culprit))
            }
            _ => Default::default(),
        };
        vec![count, self.status.or(|| self.chosen.get().map_or(next, text().what_was_at))]
    }

    fn enter(self, answer: Answer) {
        let Some(square) = untrack(|| self.target()) else {
            return self.status.say(text().choose_a_square);
        };
        let old = self.knowledge.read_untracked().answer_at(square);
        self.edit(&|sheet| sheet.enter(Shot { square, answer }));
        self.corrected.set_value(old.map(|answer| Shot { square, answer }));
    }

    fn undo(self) {
        match self.corrected.get_value() {
            Some(old) => self.edit(&|sheet| sheet.enter(old)),
            None => self.edit(&Worksheet::remove_last),
        }
    }

    fn edit(self, change: &dyn Fn(&mut Worksheet)) {
        self.store.update(Key::Solver, change);
        self.store.touch();
        self.corrected.set_value(None);
        self.chosen.set(None);
        self.status.clear();
    }
}
