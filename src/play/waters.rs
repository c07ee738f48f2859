//! A board that shots land on.

use battleship_core::{Knowledge, Placement, Side, Square, Unit};
use leptos::prelude::*;

use super::{Play, effects};
use crate::{
    board::{Board, Gesture, Input, Layer, Scene},
    text::t,
    widgets::Waters,
};

/// One side's waters, as far as the shots at them have landed.
#[derive(Clone, Copy)]
pub struct Target {
    pub shooter: Side,
    pub knowledge: Memo<Knowledge>,
    /// Finding these takes a search, so it is done once for each landing.
    pub wrecks: Memo<Vec<(Unit, Placement)>>,
}

impl Target {
    pub fn new(shooter: Side, knowledge: Memo<Knowledge>) -> Self {
        Self { shooter, knowledge, wrecks: Memo::new(move |_| knowledge.read().wrecks()) }
    }
}

/// The board that the player fires at. Its children stand on top of it.
#[component]
pub fn EnemyWaters(
    play: Play,
    scene: Memo<Scene>,
    /// Any cues of the mode's own.
    #[prop(optional)]
    cues: Option<Layer>,
    /// Whatever the mode draws over the board's picture.
    #[prop(optional, into)]
    overlay: Option<ViewFn>,
    /// Is offered each tap that would be a shot, and says whether it has answered it instead.
    #[prop(optional)]
    on_inspect: Option<Callback<Square, bool>>,
    children: Children,
) -> impl IntoView {
    let layers = effects::layers(play, play.enemy).into_iter().chain(cues).collect();
    let (control, firing) = (play.control, play.control.input());
    let inspects = move |square| {
        let is_bare_handed = control.weapons.chosen().is_none() && !control.sketchpad.is_open();
        is_bare_handed && on_inspect.is_some_and(|it| it.run(square))
    };
    let on_gesture = Callback::new(move |gesture| match gesture {
        Gesture::Tap(square) | Gesture::Key(square) if inspects(square) => {}
        _ => firing.on_gesture.run(gesture),
    });
    view! {
        <Waters class="first" hits_taken=effects::hits_taken(play, play.enemy)>
            {children()}
            <Board scene label=t!(enemy_waters) input=Input { on_gesture, ..firing } layers overlay />
        </Waters>
    }
}

/// The player's own board, in a mode where the other side fires back.
#[component]
pub fn WatersUnderFire(
    play: Play,
    target: Target,
    scene: Memo<Scene>,
    children: Children,
) -> impl IntoView {
    view! {
        <Waters class="second" hits_taken=effects::hits_taken(play, target)>
            {children()}
            <Board scene label=t!(your_fleet) layers=effects::layers(play, target) />
        </Waters>
    }
}
