//! The screens of a game in progress.

use leptos::prelude::*;

use super::{battle::BattleScreen, deploy::deploy, waiting::waiting};
use crate::{
    state::{App, GameScreen, Screen},
    text::t,
    widgets::Status,
};

pub fn draw(app: &'static App, screen: &Screen) -> AnyView {
    match *screen {
        Screen::Game(_, GameScreen::Deploy(side)) => {
            deploy(&app.overview().get().info, app.deployment(), side)
        }
        Screen::Game(_, GameScreen::Battle { side, .. }) => {
            view! { <BattleScreen perspective=app.perspective() side /> }.into_any()
        }
        _ => waiting(t!(battle), t!(admiral_deploys), Status::default(), None),
    }
}
