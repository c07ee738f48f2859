//! What a shot sounds and feels like. It depends on the answers alone, so it tells no secret.

use battleship_engine::Level;
use battleship_profile::game::{pace::Pace, standings};
use leptos::prelude::*;

use super::Play;
use crate::{
    app::use_app,
    skin::{self, Occasion, Skin},
};

pub fn follow(play: Play, host: Option<Level>, is_new_game: bool) {
    let Play { setup, side, moment, pace, control, .. } = play;
    let (app, skin) = (use_app(), Skin::of(setup));
    if let Some(host) = host.filter(|_| is_new_game) {
        app.play_sound(&skin.tune_of(host, Occasion::Greeting));
    }
    let launched = Memo::new(move |_| {
        let moment = moment.read();
        let incoming = || moment.flight_of(!side).filter(|it| it.action.weapon().is_some());
        let flying = moment.flight_of(side).or_else(incoming).map(|it| it.action.clone());
        flying.or(moment.unanswered.clone().filter(|it| it.weapon().is_none()))
    });
    Effect::new(move || {
        if let Some(action) = launched.get().filter(|_| pace.get_untracked() == Pace::Show) {
            app.play_sound(action.weapon().map_or(skin.sound_of_flight(), skin::sound_of_weapon));
        }
    });
    Effect::new(move |before: Option<usize>| {
        let loaded = control.weapons.loaded.read().len();
        if before.is_some_and(|before| loaded > before) {
            app.play_sound(skin::LOADING);
            app.vibrate(20);
        }
        loaded
    });
    Effect::new(move |heard: Option<usize>| {
        let moment = moment.read();
        let news = moment.landed.iter().skip(heard.unwrap_or(0));
        let answers = news.flat_map(|it| standings::shots_in(&it.reports)).map(|shot| shot.answer);
        if let Some(loudest) = answers.max_by_key(|it| (it.destroyed(), it.struck())) {
            app.play_sound(skin.sound_of(loudest));
            if let Some(winner) = moment.winner {
                let occasion =
                    if winner == side { Occasion::Surrender } else { Occasion::Gloating };
                let tune = host.map(|host| skin.tune_of(host, occasion));
                app.play_sound(&tune.unwrap_or_else(|| skin.closing_tune(winner == side)));
            }
            if loudest.struck() {
                app.vibrate(if loudest.destroyed() { 140 } else { 35 });
            }
        }
        moment.landed.len()
    });
}
