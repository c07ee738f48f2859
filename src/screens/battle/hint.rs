//! A suggestion for one turn: a few squares and a reason, or on request all the odds.

use std::cmp::Reverse;

use battleship_core::{Knowledge, Move, Square};
use battleship_engine::{Advice, Habits, Level, Reply, Request};
use battleship_profile::game::session::Action;
use leptos::prelude::*;

use crate::{
    app::{App, ask_engine, follow_advice, use_app},
    board::{HEAT_LEVELS, Scene},
    play::{FireControl, Play},
    remount::remounted,
    text::{self, t},
    widgets::{Button, Legend, Speech},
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
    play: Play,
}

/// The reason for the advice and the way to all the odds, or else their legend.
#[component]
pub fn HintNote(hint: Hint) -> impl IntoView {
    let reason = move || match hint.advice() {
        _ if !hint.volley.read().is_empty() => t!(why_volley).to_owned(),
        advice => {
            advice.and_then(|it| text::reason(&hint.knowledge.read(), &it)).unwrap_or_default()
        }
    };
    let key = move || {
        remounted(move || {
            hint.advice().map(|advice| view! { <Legend setup=hint.play.setup advice /> })
        })
    };
    view! {
        <Show when=move || !hint.shows_all.get() fallback=key>
            <Speech text=reason />
            <Show when=move || hint.advice().is_some()>
                <Button label=t!(all_odds) class="small" on_press=move || hint.shows_all.set(true) />
            </Show>
        </Show>
    }
}

impl Hint {
    pub fn new(play: Play) -> Self {
        let (knowledge, control @ FireControl { aim, status, cursor, .. }) =
            (play.enemy.knowledge, play.control);
        let (asked_at, volley) = (RwSignal::new(None), RwSignal::new(Vec::new()));
        let position =
            move || Some(knowledge.get()).filter(|it| asked_at.get() == Some(it.reports().len()));
        let reply = follow_advice(Signal::derive(position));
        let (app, setup) = (use_app(), play.setup);
        let hint =
            Self { app, knowledge, asked_at, reply, volley, shows_all: RwSignal::new(false), play };
        let aim_at = move |squares: &[Square]| {
            if control.aims_first() {
                aim.set(squares);
            }
        };
        let request = move |()| {
            let (level, habits, size) = (Level::Admiral, Habits::default(), aim.size());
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
                aim_at(&squares);
                status.say(t!(try_volley, squares = text::squares(setup.grid(), &squares)));
                volley.set(squares);
            }
        };
        ask_engine(Callback::new(request), Callback::new(on_reply));
        let point_out = move |advice: &Advice| {
            match &advice.weapon {
                Some(weapon) => control.weapons.aim(weapon.action.clone()),
                None => {
                    cursor.set(advice.best?);
                    aim_at(advice.best.as_slice());
                }
            }
            text::suggestion(setup, advice).map(|words| status.say(words))
        };
        Effect::watch(
            move || hint.advice(),
            move |advice, _, _| advice.as_ref().filter(|_| aim.size() == 1).and_then(point_out),
            false,
        );
        // The next move ends it.
        Effect::watch(move || play.moment.track(), move |_, _, _| hint.forget(), false);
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

    pub fn is_on(self) -> bool {
        self.asked_at.get() == Some(self.knowledge.read().reports().len())
    }

    /// Putting it away takes its words and its weapon too.
    pub fn toggle(self) {
        if self.is_on() {
            self.asked_at.set(None);
            self.forget();
            self.play.control.weapons.put_away();
            self.play.control.status.clear();
        } else {
            self.asked_at.set(Some(self.knowledge.read().reports().len()));
            self.app.act(Action::UseHint);
        }
    }

    /// Drops what went with a hint that is no longer on. A reply still to come is never heard.
    fn forget(self) {
        if self.play.moment.read().flight_of(self.play.side).is_some() {
            self.asked_at.set(None);
        }
        if !self.is_on() {
            self.volley.set(Vec::new());
            self.shows_all.set(false);
        }
    }

    pub fn advice(self) -> Option<Advice> {
        match self.reply.get()? {
            Reply::Advice(advice) => Some(advice),
            _ => None,
        }
    }
}
