//! The one way to play a shot, on any screen where the player fires.
//!
//! A mode gives [`Play::new`] a view of itself and takes moves. This layer does the rest: aiming,
//! the pencil, the clock, effects, sound and vibration. It never changes a game itself, so no
//! result depends on one of its timers.

mod aiming;
mod clock;
mod clues;
mod cues;
mod dodging;
mod effects;
mod feedback;
mod fire_control;
mod fleet_list;
mod menu;
mod rack;
mod sketchpad;
mod tools;
mod waters;
mod weapons;

use battleship_core::{Move, PlayedMove, Setup, Side};
use battleship_engine::Level;
use battleship_profile::{
    game::pace::{Flight, Pace, Then},
    input::pencil::{Kit, Pencil},
    play::Playable,
};
use leptos::prelude::*;

pub use clues::{ClueOverlay, Clues, middle, stamped};
pub use dodging::dodging_scene;
pub use fire_control::{FireControl, Readouts};
pub use fleet_list::FleetList;
pub use menu::{Menu, MenuItem};
pub use rack::Rack;
pub use tools::Tools;
pub use waters::{EnemyWaters, Target, WatersUnderFire};
pub use weapons::{Charge, LoadedWeapons, WeaponButtons, WeaponLessons, Weapons};

use crate::{app::use_app, board::Scene, widgets::Status};
use clock::Clock;

/// What a mode gives the play layer.
pub struct Table<P: Playable> {
    /// Names the game and the side, so that an aim is restored to no other.
    pub owner: String,
    /// The game as it is stored.
    pub view: Memo<P>,
    /// Has the store make a move.
    pub on_move: Callback<Move>,
    pub notes: Notes,
    /// Whose tunes open and close the game.
    pub host: Option<Level>,
    /// How many squares the next volley has, if squares are gathered and then fired together.
    pub volley_size: Option<Signal<usize>>,
    /// Says why the player may not fire, for as long as that is not plain to see.
    pub waiting_for: Option<Signal<Option<String>>>,
}

/// The pencil work, as it is stored.
pub struct Notes {
    pub kit: Kit,
    pub pencil: Signal<Pencil>,
    pub on_change: Callback<Pencil>,
}

/// Where the showing of a game has got to.
#[derive(Clone, PartialEq)]
pub struct Moment {
    /// The moves that have landed since the screen opened.
    pub landed: Vec<PlayedMove>,
    pub flight: Option<(Side, Flight)>,
    /// A move of the player's that has no answer yet.
    pub unanswered: Option<Move>,
    /// Whose move is on its way, or landed a moment ago.
    pub playing: Option<Side>,
    pub is_behind: bool,
    pub winner: Option<Side>,
    /// What is due next, once everything has been shown.
    pub resting_before: Option<Then>,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub setup: Setup,
    pub side: Side,
    pub enemy: Target,
    pub moment: Memo<Moment>,
    pub pace: Memo<Pace>,
    pub control: FireControl,
}

impl Play {
    /// Also gives the mode's view as far as it has landed, which is what its screen draws.
    pub fn new<P: Playable>(table: Table<P>) -> (Self, Memo<P>) {
        let Table { owner, view, on_move, notes, host, volley_size, waiting_for } = table;
        let (app, status) = (use_app(), Status::default());
        let (setup, side) = view.with(|view| (view.knowledge().setup(), view.side()));
        let pace = Memo::new(move |_| app.pace());
        let clock = Clock::start(view, on_move, pace, status);
        let (shown, moment) = (clock.shown(), clock.moment());
        let knowledge = Memo::new(move |_| shown.read().knowledge().clone());
        let wrecks = Memo::new(move |_| knowledge.with(|_| shown.read_untracked().wrecks()));
        let enemy = Target { shooter: side, knowledge, wrecks };
        let loaded = Memo::new(move |_| shown.read().loaded());
        let aiming = aiming::Aiming::restore(owner, &*view.read(), volley_size, status);
        let control = FireControl::new(clock, knowledge, loaded, aiming, notes, waiting_for);
        if let Some(last) = view.read().moves().iter().rfind(|played| played.side == side) {
            last.action.targets().iter().for_each(|&square| control.cursor.set(square));
        }
        let play = Self { setup, side, enemy, moment, pace, control };
        feedback::follow(play, host, view.read().moves().is_empty());
        (play, shown)
    }

    /// What the answers show of the enemy's waters.
    pub fn known_waters(self) -> Memo<Scene> {
        let (app, Target { knowledge, wrecks, .. }) = (use_app(), self.enemy);
        let settles = Memo::new(move |_| app.settings.read().settles_water);
        Memo::new(move |_| {
            let (knowledge, wrecks) = (knowledge.read(), wrecks.read());
            let scene = Scene::with_known_wrecks(&knowledge, &wrecks);
            if settles.get() { scene.with_settled_water(&knowledge, &wrecks) } else { scene }
        })
    }

    /// Whether the game has ended, and its last shot has had its moment.
    pub fn is_over(self) -> bool {
        self.moment.read().resting_before == Some(Then::Result)
    }

    /// Whether any move has landed on this screen.
    pub fn has_played(self) -> bool {
        !self.moment.read().landed.is_empty()
    }
}

impl Moment {
    pub fn flight_of(&self, shooter: Side) -> Option<&Flight> {
        self.flight.as_ref().filter(|(side, _)| *side == shooter).map(|(_, flight)| flight)
    }

    /// That side's latest move, and how many landed before it.
    pub fn landing_of(&self, shooter: Side) -> Option<(usize, &PlayedMove)> {
        self.landed.iter().enumerate().rfind(|(_, played)| played.side == shooter)
    }
}
