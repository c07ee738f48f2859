//! What a shot sounds and feels like. It depends on the answers alone, so it tells no secret.

use battleship_core::Answer;
use leptos::prelude::*;

use super::state::BattleState;
use crate::{model::pace::Pace, platform::audio, redraw::effect, skin::Skin};

pub fn follow(state: BattleState) {
    let (skin, shown) = (Skin::of(state.setup), state.playback.shown);
    let is_flying = Memo::new(move |_| {
        !state.called.read().is_empty()
            || state.playback.flight().is_some_and(|it| it.shooter == state.side)
    });
    effect(move |_| {
        if is_flying.get()
            && state.pace.get_untracked() == Pace::Show
            && state.app.settings_now().sound
        {
            audio::play(skin.sound_of_flight());
        }
    });
    effect(move |heard: Option<usize>| {
        let (battle, settings) = (shown.read(), state.app.settings_now());
        let shots = battle.shots();
        let news = shots.get(heard.unwrap_or(shots.len())..).unwrap_or_default();
        let loudest =
            news.iter().map(|(_, shot)| shot.answer).max_by_key(|it| (it.destroyed(), it.struck()));
        if let Some(answer) = loudest.filter(|_| settings.sound) {
            audio::play(skin.sound_of(answer));
            if let Some(outcome) = battle.outcome() {
                audio::play(&skin.closing_tune(outcome.winner == state.side));
            }
        }
        match loudest.filter(|_| settings.vibration) {
            Some(Answer::Hit) => audio::vibrate(35),
            Some(Answer::Sunk(_) | Answer::Nose) => audio::vibrate(140),
            Some(Answer::Miss) | None => {}
        }
        shots.len()
    });
}
