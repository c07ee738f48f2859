//! A try against the fleet that dodges, as a puzzle and its lesson both show it.

use battleship_core::{Move, Square};
use battleship_profile::{game::standings::Mood, play::Playable};
use battleship_puzzles::Dodging;
use battleship_voyage::Sea;
use leptos::prelude::*;

use crate::{
    board::Scene,
    play::{EnemyWaters, FleetList, Notes, Play, Rack, Readouts, Table, dodging_scene},
    remount::RemountedText,
    skin::Mark,
    text::{self, t},
    widgets::{Console, Glyph, Host, Icon},
};

/// Where fleets dodge.
pub const PLACE: Sea = Sea::Deep;

/// A board of fewer squares each way would look like no sea at all.
const LEAST_SIDE: u8 = 5;

#[derive(Clone, Copy)]
pub struct Cornering {
    pub play: Play,
    /// The try as far as it has landed.
    pub shown: Memo<Dodging>,
    pub console: Console,
    /// Of the part of the board that matters.
    pub corners: [Square; 2],
    scene: Memo<Scene>,
    /// Which of the fleet's hiding places is on show.
    hiding_place: RwSignal<Option<usize>>,
}

impl Cornering {
    /// With `is_guided`, a shot that keeps the win is always marked.
    pub fn new(
        owner: String,
        view: Memo<Dodging>,
        on_move: Callback<Move>,
        notes: Notes,
        is_guided: bool,
    ) -> Self {
        let (play, shown) = Play::new(Table {
            owner,
            view,
            on_move,
            notes,
            host: Some(PLACE.host()),
            volley_size: None,
            waiting_for: None,
        });
        let corners = view.read().corners(LEAST_SIDE);
        if view.read().shots().is_empty() {
            play.control.cursor.set(corners[0]);
        }
        let hiding_place = RwSignal::new(None);
        Effect::watch(move || view.track(), move |(), _, _| hiding_place.set(None), false);
        let scene = Memo::new(move |_| {
            let game = shown.read();
            let ghost =
                hiding_place.get().and_then(|nth: usize| game.defence().hiding_places.get(nth));
            let mut scene = dodging_scene(&game, play.is_over(), ghost);
            scene.corners = Some(corners);
            if let Some(square) = is_guided.then(|| game.sure_shot()).flatten() {
                scene = scene.with_mark(square, Mark::Best, t!(suggested));
            }
            if game.winner().is_none() { play.control.draw_on(scene) } else { scene }
        });
        let fleets_left = move || {
            shown.with(|it| {
                [text::afloat(it.knowledge()), text::possible_squares(it)].join(t!(semicolon))
            })
        };
        let readouts = Readouts {
            last_exchange: Signal::derive(move || news(&shown.read())),
            fleets_left: Signal::derive(fleets_left),
            on_give_up: None,
        };
        Self {
            play,
            shown,
            console: play.control.console(scene, readouts),
            corners,
            scene,
            hiding_place,
        }
    }

    pub fn status_lines(self) -> Vec<String> {
        vec![self.play.control.status.or(|| news(&self.shown.read()))]
    }

    /// Shows the next way to hide, and after the last of them none.
    fn leaf(self) {
        let (game, status) = (self.shown.read(), self.play.control.status);
        let fleets = &game.defence().hiding_places;
        let next = self.hiding_place.get().map_or(0, |shown| shown + 1);
        self.hiding_place.set(Some(next).filter(|&it| it < fleets.len()));
        let Some(fleet) = fleets.get(next) else { return status.clear() };
        let is_settled = |unit| fleets.iter().all(|other| other.units().any(|it| it == unit));
        let place = |(unit, at)| text::place(self.play.setup.grid(), unit, Some(at), false);
        let places: Vec<_> = fleet.units().filter(|&it| !is_settled(it)).map(place).collect();
        let (number, all) = (next + 1, fleets.len());
        status.say(t!(hiding_place, number, all, places = places.join(t!(comma))));
    }
}

#[component]
pub fn CorneringWaters(game: Cornering) -> impl IntoView {
    let Cornering { play, shown, scene, .. } = game;
    let start =
        shown.with(|it| it.knowledge().after(it.knowledge().shots().len() - it.shots().len()));
    let without = (0..play.setup.unit_count()).filter(|&nth| start.is_destroyed(nth)).collect();
    view! {
        <EnemyWaters play scene>
            <div class="tab theirs">
                <FleetList knowledge=play.enemy.knowledge without />
                <Rack size=shown.read_untracked().shells() left=move || shown.read().shells_left() />
            </div>
        </EnemyWaters>
    }
}

/// Its children are what the host has to say.
#[component]
pub fn CorneringDeck(game: Cornering, children: Children) -> impl IntoView {
    let mood = move || match game.shown.read().shots().last() {
        None => Mood::Calm,
        Some(_) if game.shown.read().knowledge().is_won() => Mood::Beaten,
        Some(shot) if game.shown.read().is_wasted(shot) => Mood::Glad,
        Some(_) => Mood::Hurt,
    };
    view! {
        <div class="deck">
            <Host who=PLACE.host() mood watching=(game.play.setup.grid(), game.play.control.cursor) />
            <div class="note">{children()}</div>
        </div>
    }
}

/// How many ways there are to hide. Each press draws the next.
#[component]
pub fn HidingPlaces(game: Cornering) -> impl IntoView {
    view! {
        <button type="button" class="button small repeats" on:click=move |_| game.leaf()>
            <RemountedText text=move || t!(hiding_places, count = game.shown.read().defence().fleets) />
            <Glyph icon=Icon::Next />
        </button>
    }
}

/// The latest answer, and where it leaves things.
fn news(game: &Dodging) -> String {
    let standing = match game.winner() {
        None => t!(shells_left, count = game.shells_left()),
        Some(_) if game.is_lost() => t!(fleet_escaped).to_owned(),
        Some(_) => t!(banner_won).to_owned(),
    };
    let last = game.shots().last().map(|&shot| text::shot(game.knowledge().setup(), shot));
    last.map_or(standing.clone(), |shot| t!(shot_and_standing, shot, standing))
}
