//! All that the player's shot changes but its mark: words, rosters, wrecks and the splash. They
//! follow one frame later, so that the mark need not wait for them.

use battleship_core::{Game, Knowledge};
use leptos::{prelude::*, task::spawn_local};

use super::post::Post;
use crate::platform::clock;

#[derive(Clone, Copy)]
pub struct Aftermath {
    pub game: Memo<Game>,
    pub knowledge: Memo<Knowledge>,
    pub status_lines: Memo<Vec<String>>,
}

impl Aftermath {
    pub fn of(post: Post) -> Self {
        let fired = Memo::new(move |_| post.gunner.knowledge.read().shots().len());
        let painted = RwSignal::new(fired.get_untracked());
        Effect::new(move |_| {
            let fired = fired.get();
            spawn_local(async move {
                clock::painted().await;
                // The screen may have gone by now.
                painted.try_set(fired);
            });
        });
        let is_held = Memo::new(move |_| fired.get() != painted.get());
        Self {
            game: held_while(is_held, move || post.gunner.game.get()),
            knowledge: held_while(is_held, move || post.gunner.knowledge.get()),
            status_lines: held_while(is_held, move || post.status_lines()),
        }
    }
}

fn held_while<T: Clone + PartialEq + Send + Sync + 'static>(
    is_held: Memo<bool>,
    present: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |last| {
        let is_held = is_held.get();
        last.filter(|_| is_held).map_or_else(&present, T::clone)
    })
}
