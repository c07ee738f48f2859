//! The battle, as one side sees it.

mod banners;
mod exchange;
mod hint;
mod note;
mod sides;
mod tips;
mod tools;

use battleship_core::{BySide, Move, Phase, TurnRule};
use battleship_profile::{
    game::{
        pace::Then,
        session::{Action, shown::Perspective},
    },
    input::pencil::Kit,
    play::Playable,
};
use leptos::prelude::*;

pub use exchange::latest_shots;

use crate::{
    app::{App, use_app},
    board::Scene,
    play::{EnemyWaters, Notes, Play, Readouts, Table, Target, WatersUnderFire},
    skin::Mark,
    text::t,
    widgets::{Bar, BoardScreen, place_of},
};
use banners::Banners;
use hint::Hint;
use note::Note;
use sides::{EnemyHost, FleetTab, OwnCaptain};
use tips::FirstWeapon;
use tools::{BattleMenu, BattleTools};

/// What a friend at another device adds to a battle.
#[derive(Clone, Copy)]
pub struct Remote {
    /// Whose turn it is, and what it is waiting on.
    pub turn: Signal<String>,
    pub may_fire: Signal<bool>,
    /// What each side's face is saying.
    pub phrases: BySide<Signal<Option<&'static str>>>,
}

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Battlefield {
    play: Play,
    /// The battle as far as it has landed.
    shown: Memo<Perspective>,
    /// The player's own waters, unless nobody fires at them.
    own: Option<Target>,
    hint: Hint,
    remote: Option<Remote>,
    asks_to_give_up: RwSignal<bool>,
}

#[component]
pub fn BattleScreen(
    #[prop(optional)] remote: Option<Remote>,
    /// One more button under the thumb.
    #[prop(optional, into)]
    tool: ViewFn,
    /// It stands in the deck, under whatever is said.
    #[prop(optional, into)]
    aside: ViewFn,
) -> impl IntoView {
    let field = Battlefield::new(use_app(), remote);
    let Battlefield { play, shown, own, .. } = field;
    let (side, Perspective { info, .. }) = (play.side, shown.get());
    let scene = enemy_scene(field);
    let console = play.control.console(scene, field.readouts());
    let class = move || match (own, field.is_waiting_for_friend()) {
        (None, _) => "single battle",
        (Some(_), false) => "pair battle",
        (Some(_), true) => "pair battle their-turn",
    };
    let own_waters = own.map(|target| {
        let fleet = shown.read().own_fleet.clone();
        let scene = Memo::new(move |_| Scene::own(&target.knowledge.read(), fleet.as_ref()));
        view! {
            <WatersUnderFire play target scene>
                <OwnCaptain field />
                <FleetTab field target />
            </WatersUnderFire>
        }
    });
    view! {
        <BoardScreen setup=play.setup class place=place_of(&info) console player=info.is_shared().then_some(side)>
            <Bar title=t!(battle) lines=move || field.status_lines() is_alarmed=move || exchange::is_hurt(&shown.read().battle, side)>
                <BattleMenu field console />
            </Bar>
            <EnemyWaters play scene cues=tips::pointer(field)>
                <FleetTab field target=play.enemy />
            </EnemyWaters>
            {own_waters}
            <div class="deck theirs">
                <EnemyHost field />
                <Note field>{aside.run()}</Note>
            </div>
            <Banners field />
            <FirstWeapon field />
            <BattleTools field console>{tool.run()}</BattleTools>
        </BoardScreen>
    }
}

impl Battlefield {
    fn new(app: &'static App, remote: Option<Remote>) -> Self {
        let view = app.perspective();
        let Perspective { side, info, .. } = view.get();
        let volley_size = Memo::new(move |last: Option<&usize>| {
            let battle = &view.read().battle;
            let is_due = battle.phase() == Phase::Turn(side);
            if is_due { battle.volley_size() } else { last.copied().unwrap_or(1) }
        });
        let (play, shown) = Play::new(Table {
            owner: format!("{}.{}", info.id, side.index()),
            view,
            on_move: Callback::new(move |action| app.act(Action::Play(side, action))),
            notes: Notes {
                kit: Kit::for_battle(info.rules.setup()),
                pencil: Signal::derive(move || view.read().pencil.clone()),
                on_change: Callback::new(move |pencil| app.act(Action::Sketch(side, pencil))),
            },
            host: info.against.level(),
            volley_size: (info.rules.turn() == TurnRule::Salvo).then(|| volley_size.into()),
            waiting_for: remote
                .map(|it| Signal::derive(move || (!it.may_fire.get()).then(|| it.turn.get()))),
        });
        // The curtain or the result comes once the last shot has been seen.
        Effect::new(move || {
            if matches!(play.moment.read().resting_before, Some(Then::HandOver | Then::Result)) {
                app.forget_viewer();
            }
        });
        // A message must not hide that a friend has moved.
        Effect::new(move |_| {
            remote.map(|remote| (remote.turn.track(), play.control.status.clear()))
        });
        let own = view.read().battle.knowledge(!side).cloned().map(|first| {
            let incoming =
                move |_: Option<&_>| shown.read().battle.knowledge(!side).unwrap_or(&first).clone();
            Target::new(!side, Memo::new(incoming))
        });
        Self {
            play,
            shown,
            own,
            hint: Hint::new(play),
            remote,
            asks_to_give_up: RwSignal::new(false),
        }
    }

    fn readouts(self) -> Readouts {
        let (shown, side) = (self.shown, self.play.side);
        Readouts {
            last_exchange: Signal::derive(move || {
                shown.with(|it| exchange::recap(&it.info, &it.battle, side))
            }),
            fleets_left: Signal::derive(move || exchange::fleets_left(&shown.read().battle, side)),
            on_give_up: Some(Callback::new(move |()| self.asks_to_give_up.set(true))),
        }
    }

    /// Whether both players are looking, so that neither's fleet or notes are shown.
    fn is_face_up(self) -> bool {
        self.shown.with(|it| it.info.is_shared() && it.own_fleet.is_none())
    }

    fn is_waiting_for_friend(self) -> bool {
        self.remote.is_some_and(|remote| {
            let moment = self.play.moment.read();
            let is_landing = moment.unanswered.is_some() || moment.playing == Some(self.play.side);
            !is_landing && (moment.is_behind || !remote.may_fire.get())
        })
    }

    fn status_lines(self) -> Vec<String> {
        let (shown, Play { side, moment, control, .. }) = (self.shown.read(), self.play);
        let [own, theirs] =
            exchange::lines(&shown.info, &shown.battle, side, shown.own_fleet.as_ref());
        let Some(remote) = self.remote else { return vec![control.status.or(|| own), theirs] };
        let news = shown.moves().last().map(|it| if it.side == side { own } else { theirs });
        // The turn must not be told before the shot that passed it has landed.
        let turn = if moment.read().is_behind { String::new() } else { remote.turn.get() };
        vec![control.status.or(|| turn), news.unwrap_or_default()]
    }
}

fn enemy_scene(field: Battlefield) -> Memo<Scene> {
    let Play { enemy, control, .. } = field.play;
    let known = field.play.known_waters();
    let called = Memo::new(move |_| field.shown.read().called.clone());
    Memo::new(move |_| {
        let scene = control.draw_on(field.hint.draw_on(known.get()));
        called.get().iter().fold(scene, |scene, action: &Move| {
            scene.with_move(action, &enemy.knowledge.read(), Mark::Aim, t!(aimed))
        })
    })
}
