//! What a shot sounds and feels like. It depends on the answers alone, so it tells no secret.

use battleship_core::Answer;
use battleship_profile::game::pace::Pace;
use leptos::prelude::*;

use super::state::BattleState;
use crate::{
    platform::audio,
    redraw::effect,
    skin::{self, Occasion, Skin},
};

pub fn follow(state: BattleState) {
    let (skin, shown) = (Skin::of(state.setup), state.playback.shown);
    let host = state.info.read_untracked().against.level();
    if let Some(host) =
        host.filter(|_| state.playback.opened_at == 0 && state.app.settings_now().sound)
    {
        audio::play(&skin.tune_of(host, Occasion::Greeting));
    }
    let launched = Memo::new(move |_| {
        let incoming =
            || state.playback.flight(!state.side).filter(|it| it.action.weapon().is_some());
        let flight = state.playback.flight(state.side).or_else(incoming);
        flight.map(|it| it.action).or(state.called.get().filter(|it| it.weapon().is_none()))
    });
    effect(move |_| {
        let action = launched.get().filter(|_| state.pace.get_untracked() == Pace::Show)?;
        let sound = action.weapon().map_or(skin.sound_of_flight(), skin::sound_of_weapon);
        state.app.settings_now().sound.then(|| audio::play(sound))
    });
    let is_loaded = Memo::new(move |_| state.enemy.knowledge.read().is_loaded());
    effect(move |was_loaded: Option<bool>| {
        let settings = state.app.settings_now();
        if is_loaded.get() && was_loaded == Some(false) {
            settings.sound.then(|| audio::play(skin::LOADING));
            settings.vibration.then(|| audio::vibrate(20));
        }
        is_loaded.get()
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
                audio::play(&match (host, outcome.winner == state.side) {
                    (Some(host), true) => skin.tune_of(host, Occasion::Surrender),
                    (Some(host), false) => skin.tune_of(host, Occasion::Gloating),
                    (None, won) => skin.closing_tune(won),
                });
            }
        }
        match loudest.filter(|_| settings.vibration) {
            Some(Answer::Hit | Answer::NamedHit(_)) => audio::vibrate(35),
            Some(Answer::Sunk(_) | Answer::Nose) => audio::vibrate(140),
            Some(Answer::Miss) | None => {}
        }
        shots.len()
    });
}
