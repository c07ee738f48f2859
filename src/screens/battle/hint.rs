//! A suggestion for one turn: a few squares and a reason, or on request all the odds.

use std::cmp::Reverse;

use battleship_core::{Knowledge, Move, Square};
use battleship_engine::{Advice, Habits, Level, Reply, Request};
use battleship_profile::game::session::Action;
use leptos::prelude::*;

use crate::{
    board::{HEAT_LEVELS, Scene, focus_board},
    redraw::{effect, paragraph},
    screens::{fire_control::FireControl, legend::legend},
    state::{App, ask_engine, follow_advice},
    text::{self, t},
    widgets::Button,
};

/// How many squares show their chance at first, besides those suggested.
const RUNNERS_UP: usize = 3;

#[derive(Clone, Copy)]
pub struct Hint {
    app: &'static App,
    knowledge: Memo<Knowledge>,
    /// How many reports there were when it was asked for. The next move ends it.
    asked_at: RwSignal<Option<usize>>,
    reply: Memo<Option<Reply>>,
    /// In Salvo, the squares that go best together.
    volley: RwSignal<Vec<Square>>,
    shows_all: RwSignal<bool>,
    control: FireControl,
}

impl Hint {
    pub fn new(knowledge: Memo<Knowledge>, control: FireControl) -> Self {
        let FireControl { aim, status, cursor, .. } = control;
        let (asked_at, volley) = (RwSignal::new(None), RwSignal::new(Vec::new()));
        let position =
            move || Some(knowledge.get()).filter(|it| asked_at.get() == Some(it.reports().len()));
        let reply = follow_advice(Signal::derive(position));
        let (app, size, setup) = (crate::state::use_app(), aim.size, knowledge.read_untracked().setup());
        let hint = Self {
            app,
            knowledge,
            asked_at,
            reply,
            volley,
            shows_all: RwSignal::new(false),
            control,
        };
        let suggest = move |squares: &[Square], words: String| {
            if control.aims_first() {
                aim.set(squares);
            }
            status.say(words);
        };
        let request = move |()| {
            let (level, habits, size) = (Level::Admiral, Habits::default(), size.get());
            Some(Request::Move {
                level,
                seed: 0,
                knowledge: position().filter(|_| size > 1)?,
                habits,
                volley_size: size,
            })
        };
        let on_reply = move |reply| {
            if let Reply::Move(Some(Move::Volley(squares))) = reply {
                suggest(&squares, t!(try_volley, squares = text::squares(setup.grid(), &squares)));
                volley.set(squares);
            }
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));
        effect(move |_| {
            let advice = hint.advice().filter(|_| size.get_untracked() == 1)?;
            if let Some(weapon) = &advice.weapon {
                control.weapons.aim(weapon.action.clone());
                return text::suggestion(setup, &advice).map(|words| status.say(words));
            }
            cursor.set(advice.best?);
            suggest(advice.best.as_slice(), text::suggestion(setup, &advice)?);
            Some(())
        });
        hint
    }

    pub fn draw_on(self, scene: Scene) -> Scene {
        let Some(mut advice) = self.advice() else { return scene };
        let best = match self.volley.get() {
            volley if !volley.is_empty() => volley,
            _ => Vec::from_iter(advice.best.filter(|_| advice.weapon.is_none())),
        };
        if self.shows_all.get() {
            return scene.with_odds(&advice, &best);
        }
        let grid = scene.grid;
        let mut others: Vec<_> = grid.squares().filter(|it| !best.contains(it)).collect();
        others.sort_by_key(|&it| Reverse(advice.vital[grid.index(it)]));
        others.iter().skip(RUNNERS_UP).for_each(|&it| advice.vital[grid.index(it)] = 0);
        let mut scene = scene.with_odds(&advice, &best);
        // Here the shades say what is suggested, which is not always what is likeliest.
        for square in grid.squares().filter(|&it| advice.vital[grid.index(it)] > 0) {
            scene.cell_mut(square).heat =
                if best.contains(&square) { HEAT_LEVELS.len() } else { 1 };
        }
        scene
    }

    /// The reason for the advice and the way to all the odds, or else their legend.
    pub fn note(self, advice: &Advice) -> AnyView {
        let knowledge = self.knowledge.read();
        if self.shows_all.get() {
            return legend(knowledge.setup(), advice);
        }
        let reason = match self.volley.read().is_empty() {
            true => text::reason(&knowledge, advice).unwrap_or_default(),
            false => t!(why_volley).to_owned(),
        };
        let show_all = move || {
            self.shows_all.set(true);
            focus_board();
        };
        view! {
            <div class="reason">
                {paragraph("", reason)}
                <Button label=t!(all_odds) class="small" on_press=show_all />
            </div>
        }
        .into_any()
    }

    pub fn is_on(self) -> bool {
        self.asked_at.get() == Some(self.knowledge.read().reports().len())
    }

    pub fn toggle(self) {
        if untrack(|| self.is_on()) {
            self.end();
        } else {
            self.asked_at.set(Some(self.knowledge.read_untracked().reports().len()));
            self.app.act(Action::UseHint);
        }
    }

    /// Takes its words away with it. A reply that is still to come is never heard.
    pub fn end(self) {
        if self.asked_at.get_untracked().is_some() {
            self.asked_at.set(None);
            self.volley.set(Vec::new());
            self.shows_all.set(false);
            self.control.weapons.put_away();
            self.control.status.clear();
        }
    }

    pub fn advice(self) -> Option<Advice> {
        match self.reply.get()? {
            Reply::Advice(advice) => Some(advice),
            _ => None,
        }
    }
}
