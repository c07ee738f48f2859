//! Choosing a weapon and aiming it, in a battle or in the solver.

use battleship_core::{Knowledge, Move, Square, Weapon};
use battleship_profile::{
    input::weapon_aim::moves_at,
    play::{aim::Aim, loaded_by_misses},
};
use leptos::prelude::*;

use crate::{
    board::{Scene, focus_board},
    skin::Mark,
    text::{self, t},
    widgets::{Button, Glyph, Icon, Status},
};

#[derive(Clone, Copy)]
pub struct Weapons {
    knowledge: Memo<Knowledge>,
    pub(super) loaded: Memo<Vec<Weapon>>,
    status: Status,
    aim: RwSignal<Aim>,
    /// The square under a mouse.
    hovered: RwSignal<Option<Square>>,
}

impl Weapons {
    pub fn new(knowledge: Memo<Knowledge>, status: Status) -> Self {
        let loaded = Memo::new(move |_| loaded_by_misses(&knowledge.read()));
        Self::sharing(RwSignal::default(), knowledge, loaded, status)
    }

    pub(super) fn sharing(
        aim: RwSignal<Aim>,
        knowledge: Memo<Knowledge>,
        loaded: Memo<Vec<Weapon>>,
        status: Status,
    ) -> Self {
        let weapons = Self { knowledge, loaded, status, aim, hovered: RwSignal::new(None) };
        // One can be chosen while the last is still on its way.
        Effect::new(move || {
            let loaded = loaded.get();
            if aim.read_untracked().weapon.is_some_and(|chosen| !loaded.contains(&chosen)) {
                weapons.put_away();
            }
        });
        weapons
    }

    pub fn chosen(self) -> Option<Weapon> {
        self.aim.read().weapon
    }

    pub fn aimed(self) -> Option<Move> {
        self.aim.read().weapon_use.clone().map(|(_, action)| action)
    }

    pub fn put_away(self) {
        self.aim.maybe_update(|aim| {
            aim.weapon_use = None;
            aim.weapon.take().is_some()
        });
    }

    /// Chooses the move's weapon, and shows its footprint.
    pub fn aim(self, action: Move) {
        if let Move::Bomb(square) | Move::Sonar(square) | Move::Torpedo(square, _) = action {
            self.aim.update(|aim| {
                (aim.weapon, aim.weapon_use) = (action.weapon(), Some((square, action)));
            });
        }
    }

    pub fn hover(self, square: Option<Square>) {
        self.hovered.set(square);
    }

    /// A first tap shows the footprint. A second on the same square gives the move to make.
    pub fn tap(self, square: Square) -> Option<Move> {
        match self.aim.get().weapon_use {
            Some((tapped, action)) if tapped == square => return Some(action),
            _ => self.show(square, self.moves_at(square).into_iter().next()),
        }
        None
    }

    /// Brings a torpedo at the same square from another edge.
    pub fn turn(self) {
        if let Some((square, action)) = self.aim.get().weapon_use {
            let moves = self.moves_at(square);
            let next = moves.iter().position(|it| *it == action).map_or(0, |place| place + 1);
            self.show(square, moves.get(next).or(moves.first()).cloned());
        }
    }

    pub fn draw_on(self, scene: Scene) -> Scene {
        let under_mouse = || {
            let square = self.chosen().and_then(|_| self.hovered.get())?;
            Some((square, self.moves_at(square).into_iter().next()?))
        };
        let Some((square, action)) = self.aim.get().weapon_use.or_else(under_mouse) else {
            return scene;
        };
        let scene = scene.with_move(&action, &self.knowledge.read(), Mark::Aim, t!(aimed));
        match action {
            // This is the square to tap again.
            Move::Torpedo(from, _) if from != square => {
                scene.with_mark(square, Mark::Aim, t!(aimed))
            }
            _ => scene,
        }
    }

    fn toggle(self, weapon: Weapon) {
        if self.chosen() == Some(weapon) {
            self.status.clear();
            return self.put_away();
        }
        self.aim.update(|aim| (aim.weapon, aim.weapon_use) = (Some(weapon), None));
        self.status.say(t!(choose_target, id = weapon.id()));
        focus_board();
    }

    fn moves_at(self, square: Square) -> Vec<Move> {
        self.chosen().map(|it| moves_at(&self.knowledge.read(), it, square)).unwrap_or_default()
    }

    fn show(self, square: Square, action: Option<Move>) {
        let knowledge = self.knowledge.read();
        self.status.say(action.as_ref().map_or(t!(nothing_to_strike).to_owned(), |action| {
            let count = knowledge.footprint(action).map_or(0, |reach| reach.len());
            match (action.takes_turn(), text::action(knowledge.setup().grid(), action)) {
                (true, action) => t!(weapon_aimed, action, count),
                // A number would be taken for its count.
                (false, action) => t!(sonar_aimed, action),
            }
        }));
        self.aim.write().weapon_use = action.map(|action| (square, action));
    }
}

/// A button for each weapon, under the pips that load them, and one that turns a torpedo.
#[component]
pub fn WeaponButtons(weapons: Weapons, offered: Vec<Weapon>) -> impl IntoView {
    let is_loaded = move || weapons.knowledge.read().is_loaded();
    let button = |weapon| {
        view! {
            <Button
                label=text::weapon(weapon)
                class="tool"
                icon=icon(weapon)
                pressed=move || weapons.chosen() == Some(weapon)
                unavailable=move || !is_loaded()
                on_press=move || weapons.toggle(weapon)
                on_refused=move || weapons.status.say(t!(not_loaded))
            />
        }
    };
    view! {
        <TurnTorpedo weapons />
        <div class="weapons" class:loaded=is_loaded role="group" aria-label=t!(weapons)>
            <Charge knowledge=weapons.knowledge />
            {offered.into_iter().map(button).collect_view()}
        </div>
    }
}

/// The same where gear loads each weapon by itself, and several may be ready.
#[component]
pub fn LoadedWeapons(weapons: Weapons) -> impl IntoView {
    let stock = move || {
        let count = |weapon| weapons.loaded.read().iter().filter(|&&it| it == weapon).count();
        Vec::from_iter(Weapon::ALL.map(|it| (it, count(it))).into_iter().filter(|it| it.1 > 0))
    };
    let button = move |(weapon, count): (Weapon, usize)| {
        let name = text::weapon(weapon);
        view! {
            <Button
                label={if count > 1 { format!("{name} ×{count}") } else { name.to_owned() }}
                class="tool"
                icon=icon(weapon)
                pressed=move || weapons.chosen() == Some(weapon)
                on_press=move || weapons.toggle(weapon)
            />
        }
    };
    view! {
        <TurnTorpedo weapons />
        <div class="weapons loaded" role="group" aria-label=t!(weapons) hidden=move || weapons.loaded.read().is_empty()>
            <For each=stock key=|&(weapon, count)| (weapon.id(), count) children=button />
        </div>
    }
}

#[component]
fn TurnTorpedo(weapons: Weapons) -> impl IntoView {
    view! {
        <Show when=move || weapons.chosen() == Some(Weapon::Torpedo)>
            <Button
                label=t!(rotate)
                class="tool repeats turns-torpedo"
                icon=Icon::Rotate
                unavailable=move || weapons.aimed().is_none()
                on_press=move || weapons.turn()
                on_refused=move || weapons.status.say(t!(choose_target, id = Weapon::Torpedo.id()))
            />
        </Show>
    }
}

/// The misses that have counted towards the shooter's next weapon.
#[component]
pub fn Charge(knowledge: Memo<Knowledge>) -> impl IntoView {
    let misses = move || knowledge.read().charge();
    let pip = |place| view! { <i class:lit=move || { place < misses() } /> };
    let label = move || t!(weapon_charge, misses = misses(), all = Weapon::MISSES_TO_LOAD);
    view! {
        <span class="charge" role="img" aria-label=label>
            {(0..Weapon::MISSES_TO_LOAD).map(pip).collect_view()}
        </span>
    }
}

/// Each weapon in one sentence.
#[component]
pub fn WeaponLessons(weapons: Vec<Weapon>) -> impl IntoView {
    let lesson = |weapon: Weapon| {
        view! { <li><Glyph icon=icon(weapon) /> <span>{t!(about_weapon, id = weapon.id())}</span></li> }
    };
    view! { <ul class="weapon-lessons">{weapons.into_iter().map(lesson).collect_view()}</ul> }
}

fn icon(weapon: Weapon) -> Icon {
    match weapon {
        Weapon::Bomb => Icon::Bomb,
        Weapon::Torpedo => Icon::Torpedo,
        Weapon::Sonar => Icon::Sonar,
    }
}
