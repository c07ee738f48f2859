//! All that a shot changes but its mark: words, rosters, wrecks and the splash. They follow one
//! frame later, so that the mark need not wait for them.

use battleship_core::{Game, Knowledge};
use leptos::{prelude::*, task::spawn_local};

use super::post::Post;
use crate::platform::clock;

#[derive(Clone, Copy)]
pub struct Aftermath {
    pub game: Memo<Game>,
    pub knowledge: Memo<Knowledge>,
    pub status_lines: Callback<(), Vec<String>>,
}

impl Aftermath {
    pub fn of(post: Post) -> Self {
        let present =
            move || (post.gunner.game.get(), post.gunner.knowledge.get(), post.status_lines());
        let shown = RwSignal::new(untrack(present));
        Effect::new(move |_| {
            let next = present();
            spawn_local(async move {
                clock::painted().await;
                // The screen may have gone by now.
                shown.try_set(next);
            });
        });
        Self {
            game: Memo::new(move |_| shown.read().0.clone()),
            knowledge: Memo::new(move |_| shown.read().1.clone()),
            status_lines: Callback::new(move |()| shown.read().2.clone()),
        }
    }
}
