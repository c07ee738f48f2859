//! The heatmap and a suggestion, for one turn.

use battleship_core::{Knowledge, Mode, Square};
use battleship_engine::{Advice, Reply};
use leptos::prelude::*;

use crate::{
    board::{HEAT_LEVELS, heat_range},
    model::session::Session,
    state::{App, follow_advice},
    text::{percent, text},
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct Hint {
    app: &'static App,
    session: Memo<Session>,
    knowledge: Memo<Knowledge>,
    /// How many shots had been fired when it was asked for. The next shot ends it.
    asked_at: RwSignal<Option<usize>>,
    reply: Memo<Option<Reply>>,
}

impl Hint {
    pub fn new(
        session: Memo<Session>,
        knowledge: Memo<Knowledge>,
        status: Status,
        cursor: RwSignal<Square>,
    ) -> Self {
        let asked_at = RwSignal::new(None);
        let position =
            move || Some(knowledge.get()).filter(|it| asked_at.get() == Some(it.shots().len()));
        let reply = follow_advice(Signal::derive(position));
        let hint = Self { app: App::current(), session, knowledge, asked_at, reply };
        Effect::new(move |_| {
            let advice = hint.advice()?;
            cursor.set(advice.best?);
            status.say(text().suggestion(knowledge.read_untracked().mode(), &advice)?);
            Some(())
        });
        hint
    }

    pub fn is_offered(self) -> bool {
        self.session.read().needs_engine()
    }

    pub fn is_on(self) -> bool {
        self.asked_at.get() == Some(self.knowledge.read().shots().len())
    }

    pub fn toggle(self) {
        let shots = self.knowledge.read_untracked().shots().len();
        self.asked_at.update(|asked_at| *asked_at = (*asked_at != Some(shots)).then_some(shots));
        self.app.act(|session| session.hinted = true);
    }

    pub fn advice(self) -> Option<Advice> {
        match self.reply.get()? {
            Reply::Advice(advice) => Some(advice),
            _ => None,
        }
    }
}

/// What the heatmap's shades stand for.
pub fn legend(mode: Mode, advice: &Advice) -> AnyView {
    let meaning = if mode.has_planes() { text().nose_chance } else { text().ship_chance };
    let (coolest, hottest) = heat_range(&advice.vital);
    let swatches = HEAT_LEVELS.into_iter().map(|class| view! { <i class=class /> });
    view! {
        <p class="legend">
            <span>{meaning}</span>
            <span>{percent(coolest)} " " {swatches.collect_view()} " " {percent(hottest)}</span>
        </p>
    }
    .into_any()
}
