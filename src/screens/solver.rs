//! Odds for a game played elsewhere.

use battleship_core::{Answer, Knowledge, Rules, Setup, Shot, Square};
use battleship_engine::Reply;
use leptos::prelude::*;

use super::legend::legend;
use crate::{
    board::{Board, Fit, Gesture, Input, Scene},
    live::{live, paragraph},
    model::{game_kind::GameKind, order::Order, solver::Worksheet},
    platform::page,
    skin::Mark,
    state::{App, Key, Store, follow_advice},
    text::{self, t},
    widgets::{
        Bar, BoardScreen, Button, Confirm, Console, GameChoices, Icon, Question, Sea, Status,
    },
};

#[derive(Clone, Copy)]
struct SolverState {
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
    let sheet = Memo::new(move |_| store.watch::<Worksheet>(Key::Solver));
    let knowledge = Memo::new(move |_| sheet.read().knowledge());
    let reply = follow_advice(Signal::derive(move || Some(knowledge.get())));
    let state = SolverState {
        store,
        sheet,
        knowledge,
        reply,
        chosen: RwSignal::new(None),
        corrected: StoredValue::new(None),
        status: Status::default(),
    };
    let setup = Memo::new(move |_| state.sheet.read().setup);
    live(move || {
        let setup = setup.get();
        untrack(|| worksheet(state, setup))
    })
}

fn worksheet(state: SolverState, setup: Setup) -> AnyView {
    // It keeps to its own setup until the next one's board replaces it.
    let scene = Memo::new(move |_| {
        if state.knowledge.read().setup() == setup {
            state.scene()
        } else {
            Scene::enemy(&Knowledge::blank(setup))
        }
    });
    let cursor = RwSignal::new(setup.grid().corner());
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Tap(square) | Gesture::Key(square) = gesture {
            state.status.clear();
            state.chosen.set(Some(square));
        }
    });
    let obey = Callback::new(move |order| {
        match order {
            Order::ReadRow(_) => {
                state.status.say(scene.read_untracked().read_row(cursor.get_untracked().row()));
            }
            _ => state.chosen.set(None),
        }
        true
    });
    let answer = move |answer: Answer| {
        let label = match answer {
            Answer::Miss => t!(answer_miss).to_owned(),
            Answer::Hit => t!(answer_hit).to_owned(),
            Answer::Nose => t!(answer_nose).to_owned(),
            Answer::Sunk(class) => t!(answer_sunk, ship = text::class(class)),
        };
        let class = if matches!(answer, Answer::Sunk(_)) { "small" } else { "primary" };
        view! { <Button label class on_press=move || state.enter(answer) /> }
    };
    let (sinkings, plain): (Vec<_>, Vec<_>) =
        setup.answers().partition(|it| matches!(it, Answer::Sunk(_)));
    // Turns do not change the odds, so games with one setup share a sheet.
    let own = App::current().settings_now().games.into_iter().filter(|game| !game.is_preset());
    let mut games: Vec<GameKind> = Vec::new();
    for game in GameKind::presets().chain(own).chain([GameKind::of(Rules::of(setup))]) {
        if games.iter().all(|listed| listed.setup() != game.setup()) {
            games.push(game);
        }
    }
    let shown = *games.iter().find(|game| game.setup() == setup).expect("it was added last");
    let asks_to_clear = RwSignal::new(false);
    let question = Question {
        title: t!(confirm_clearing),
        yes: t!(confirm_clearing_yes),
        no: t!(confirm_clearing_no),
    };
    let is_blank = move || state.knowledge.read().shots().is_empty();
    let findings = move || match state.reply.get() {
        Some(Reply::Advice(advice)) => Some(legend(setup, &advice)),
        _ => None,
    };
    view! {
        <BoardScreen setup class="single solver" console=Console::new(setup.grid(), state.status, obey)>
            <Bar title=t!(solver) lines=move || state.status_lines() />
            <Sea class="first">
                <Board scene label=t!(enemy_waters) input=Input { cursor, on_gesture } fit=Fit::Pans />
            </Sea>
            <div class="tools">
                <Button label=t!(undo) class="tool repeats" icon=Icon::Undo unavailable=is_blank on_press=move || state.undo() />
                <Button label=t!(clear) class="tool" icon=Icon::Clear unavailable=is_blank on_press=move || asks_to_clear.set(true) />
                {plain.into_iter().map(answer).collect_view()}
            </div>
            <div class="panel">
                <div class="sinkings">{sinkings.into_iter().map(answer).collect_view()}</div>
                <div class="note">{live(findings)}</div>
                <GameChoices games selected=move || shown on_pick=move |game: GameKind| state.choose(game.setup()) />
                {paragraph("quiet", t!(about_solver))}
            </div>
            <Confirm open=asks_to_clear question on_confirm=move || state.edit(&Worksheet::clear) />
        </BoardScreen>
    }
    .into_any()
}

impl SolverState {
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
                Some(shot) => scene.with_mark(shot.square, Mark::Clash, t!(contradicted)),
                None => scene,
            },
            _ => scene,
        };
        match self.chosen.get() {
            Some(square) => scene.with_mark(square, Mark::Aim, t!(selected)),
            None => scene,
        }
    }

    fn status_lines(self) -> Vec<String> {
        let setup = self.knowledge.read().setup();
        let (count, next) = match self.reply.get() {
            Some(Reply::Advice(advice)) => {
                let next = text::suggestion(setup, &advice).unwrap_or(t!(all_destroyed).to_owned());
                (text::fleets_that_fit(advice.fleets), next)
            }
            Some(Reply::Impossible(index)) => {
                let culprit = self.culprit(index).map(text::shot).unwrap_or_default();
                (
                    text::fleets_that_fit(Some(0)),
                    t!(impossible_since, number = index + 1, shot = culprit),
                )
            }
            _ => Default::default(),
        };
        vec![
            count,
            self.status.or(|| self.chosen.get().map_or(next, |square| t!(what_was_at, square))),
        ]
    }

    fn enter(self, answer: Answer) {
        let Some(square) = untrack(|| self.target()) else {
            return self.status.say(t!(choose_a_square));
        };
        let old = self.knowledge.read_untracked().answer_at(square);
        if old.is_none() && self.knowledge.read_untracked().is_water(square) {
            return self.status.say(t!(plain_water, square));
        }
        self.edit(&|sheet| sheet.enter(Shot { square, answer }));
        self.corrected.set_value(old.map(|answer| Shot { square, answer }));
    }

    fn choose(self, setup: Setup) {
        self.edit(&|sheet| sheet.setup = setup);
        // The screen is about to be redrawn, and arrow keys should carry on in the new one.
        request_animation_frame(|| _ = page::focus("input:checked"));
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
