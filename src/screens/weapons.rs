//! Choosing a weapon and aiming it, in a battle or in the solver.

use battleship_core::{Knowledge, Move, Square, Weapon};
use battleship_profile::input::weapon_aim::moves_at;
use leptos::prelude::*;

use crate::{
    board::{Scene, focus_board},
    redraw::effect,
    skin::Mark,
    text::{self, t},
    widgets::{Button, Icon, Status},
};

#[derive(Clone, Copy)]
pub struct Weapons {
    knowledge: Memo<Knowledge>,
    status: Status,
    chosen: RwSignal<Option<Weapon>>,
    /// The square that was tapped, and the move whose footprint is on show.
    aimed: RwSignal<Option<(Square, Move)>>,
}

impl Weapons {
    pub fn new(knowledge: Memo<Knowledge>, status: Status) -> Self {
        let weapons =
            Self { knowledge, status, chosen: RwSignal::new(None), aimed: RwSignal::new(None) };
        // One can be chosen while the last is still on its way.
        effect(move |_| (!knowledge.read().is_loaded()).then(|| weapons.put_away()));
        weapons
    }

    pub fn chosen(self) -> Option<Weapon> {
        self.chosen.get()
    }

    pub fn aimed(self) -> Option<Move> {
        self.aimed.get().map(|(_, action)| action)
    }

    pub fn put_away(self) {
        if self.chosen.get_untracked().is_some() {
            self.chosen.set(None);
            self.aimed.set(None);
        }
    }

    /// Chooses the move's weapon, and shows its footprint.
    pub fn aim(self, action: Move) {
        if let Move::Bomb(square) | Move::Sonar(square) | Move::Torpedo(square, _) = action {
            self.chosen.set(action.weapon());
            self.aimed.set(Some((square, action)));
        }
    }

    /// A first tap shows the footprint. A second on the same square gives the move to make.
    pub fn tap(self, square: Square) -> Option<Move> {
        match self.aimed.get_untracked() {
            Some((tapped, action)) if tapped == square => return Some(action),
            _ => self.show(square, self.moves_at(square).into_iter().next()),
        }
        None
    }

    /// Brings a torpedo at the same square from another edge.
    pub fn turn(self) {
        if let Some((square, action)) = self.aimed.get_untracked() {
            let moves = self.moves_at(square);
            let next = moves.iter().position(|it| *it == action).map_or(0, |place| place + 1);
            self.show(square, moves.get(next).or(moves.first()).cloned());
        }
    }

    pub fn draw_on(self, scene: Scene) -> Scene {
        let Some((square, action)) = self.aimed.get() else { return scene };
        let scene = scene.with_move(&action, &self.knowledge.read(), Mark::Aim, t!(aimed));
        match action {
            // This is the square to tap again.
            Move::Torpedo(from, _) if from != square => {
                scene.with_mark(square, Mark::Aim, t!(aimed))
            }
            _ => scene,
        }
    }

    /// A button for each of the weapons, under the pips that load them.
    pub fn buttons(self, offered: &[Weapon]) -> AnyView {
        let is_loaded = Memo::new(move |_| self.knowledge.read().is_loaded());
        let button = |weapon| {
            view! {
                <Button
                    label=text::weapon(weapon)
                    class="tool"
                    icon=icon(weapon)
                    pressed=move || self.chosen() == Some(weapon)
                    unavailable=move || !is_loaded.get()
                    on_press=move || self.toggle(weapon)
                />
            }
        };
        view! {
            <div class=move || if is_loaded.get() { "weapons loaded" } else { "weapons" } role="group" aria-label=t!(weapons)>
                {charge(self.knowledge)}
                {offered.iter().copied().map(button).collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }

    /// Only a torpedo has one.
    pub fn turn_button(self) -> Option<AnyView> {
        (self.chosen() == Some(Weapon::Torpedo)).then(|| {
            view! {
                <Button label=t!(rotate) class="tool repeats" icon=Icon::Rotate unavailable=move || self.aimed().is_none() on_press=move || self.turn() />
            }
            .into_any()
        })
    }

    fn toggle(self, weapon: Weapon) {
        if self.chosen.get_untracked() == Some(weapon) {
            self.status.clear();
            return self.put_away();
        }
        self.chosen.set(Some(weapon));
        self.aimed.set(None);
        self.status.say(t!(choose_target, id = weapon.id()));
        focus_board();
    }

    fn moves_at(self, square: Square) -> Vec<Move> {
        let weapon = self.chosen.get_untracked();
        weapon.map(|it| moves_at(&self.knowledge.read_untracked(), it, square)).unwrap_or_default()
    }

    fn show(self, square: Square, action: Option<Move>) {
        let knowledge = self.knowledge.read_untracked();
        self.status.say(action.as_ref().map_or(t!(nothing_to_strike).to_owned(), |action| {
            let count = knowledge.footprint(action).map_or(0, |reach| reach.len());
            match (action.takes_turn(), text::action(knowledge.setup().grid(), action)) {
                (true, action) => t!(weapon_aimed, action, count),
                // A number would be taken for its count.
                (false, action) => t!(sonar_aimed, action),
            }
        }));
        self.aimed.set(action.map(|action| (square, action)));
    }
}

/// The misses that have counted towards the shooter's next weapon.
pub fn charge(knowledge: Memo<Knowledge>) -> AnyView {
    let charge = Memo::new(move |_| knowledge.read().charge());
    let pip = |place| view! { <i class=move || if place < charge.get() { "lit" } else { "" } /> };
    let label = move || t!(weapon_charge, misses = charge.get(), all = Weapon::MISSES_TO_LOAD);
    view! { <span class="charge" role="img" aria-label=label>{(0..Weapon::MISSES_TO_LOAD).map(pip).collect::<Vec<_>>()}</span> }
        .into_any()
}

/// Each weapon in one sentence.
pub fn lessons(weapons: &[Weapon]) -> AnyView {
    let lesson = |weapon: Weapon| view! { <li>{icon(weapon).view()} <span>{t!(about_weapon, id = weapon.id())}</span></li> };
    view! { <ul class="weapon-lessons">{weapons.iter().copied().map(lesson).collect::<Vec<_>>()}</ul> }.into_any()
}

fn icon(weapon: Weapon) -> Icon {
    match weapon {
        Weapon::Bomb => Icon::Bomb,
        Weapon::Torpedo => Icon::Torpedo,
        Weapon::Sonar => Icon::Sonar,
    }
}
