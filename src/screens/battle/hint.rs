//! The heatmap and a suggestion, for one turn.

use battleship_core::{Knowledge, Square};
use battleship_engine::{Advice, Reply};
use leptos::prelude::*;

use crate::{
    live::effect,
    model::session::Action,
    state::{App, follow_advice},
    text,
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct Hint {
    app: &'static App,
    knowledge: Memo<Knowledge>,
    /// How many shots had been fired when it was asked for. The next shot ends it.
    asked_at: RwSignal<Option<usize>>,
    reply: Memo<Option<Reply>>,
}

impl Hint {
    pub fn new(knowledge: Memo<Knowledge>, status: Status, cursor: RwSignal<Square>) -> Self {
        let asked_at = RwSignal::new(None);
        let position =
            move || Some(knowledge.get()).filter(|it| asked_at.get() == Some(it.shots().len()));
        let reply = follow_advice(Signal::derive(position));
        let hint = Self { app: App::current(), knowledge, asked_at, reply };
        effect(move |_| {
            let advice = hint.advice()?;
            cursor.set(advice.best?);
            status.say(text::suggestion(knowledge.read_untracked().setup(), &advice)?);
            Some(())
        });
        hint
    }

    pub fn is_on(self) -> bool {
        self.asked_at.get() == Some(self.knowledge.read().shots().len())
    }

    pub fn toggle(self) {
        let shots = self.knowledge.read_untracked().shots().len();
        self.asked_at.update(|asked_at| *asked_at = (*asked_at != Some(shots)).then_some(shots));
        self.app.act(Action::UseHint);
    }

    pub fn advice(self) -> Option<Advice> {
        match self.reply.get()? {
            Reply::Advice(advice) => Some(advice),
            _ => None,
        }
    }
}
