//! One hunt, from its first shot to the choice of gear or the end of the patrol.

use battleship_core::Move;
use battleship_patrol::{Action, Boat, Stage};
use battleship_profile::{
    input::pencil::Kit,
    play::PatrolHunt,
    progress::patrols::{PatrolAction, PatrolSave},
    route::{PatrolPage, Route},
};
use battleship_voyage::Sea as Place;
use leptos::prelude::*;

use super::{
    choices::GearChoice,
    commentary,
    deck::{HuntDeck, ShipTags},
    ending::Ending,
    overlay::Overlay,
    parts::place_of,
    scene::hunt_scene,
};
use crate::{
    app::use_app,
    play::{
        Clues, EnemyWaters, LoadedWeapons, Menu, MenuItem, Notes, Play, Readouts, Table, Tools,
    },
    text::{self, t},
    widgets::{Bar, BoardScreen, Confirm, Icon, Question},
};

/// What the parts of a hunt's screen share.
#[derive(Clone, Copy)]
pub struct Hunting {
    pub save: Memo<PatrolSave>,
    pub play: Play,
    /// The hunt as far as its shots have landed.
    pub shown: Memo<PatrolHunt>,
    pub clues: Clues,
    /// The boats that were still to be earned when the screen opened.
    unearned: StoredValue<Vec<Boat>>,
}

impl Hunting {
    fn begin(save: Memo<PatrolSave>, first: PatrolHunt) -> Self {
        let (app, number, setup) = (use_app(), first.patrol.hunt, first.hunt.sea.setup());
        let host = first.hunt.sea.trick().map(|trick| place_of(trick).host());
        let act = move |action| app.act_on_patrol(&save.get(), action);
        // Once the patrol has moved on, the hunt stays as it ended until its screen has gone.
        let view = Memo::new(move |last: Option<&PatrolHunt>| {
            let now = PatrolHunt::of(&save.read().patrol).filter(|it| it.patrol.hunt == number);
            now.unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        let pencil = Signal::derive(move || {
            let (mut pencil, open) = (save.read().pencil.clone(), view.read().hunt.open);
            pencil.suspected.retain(|&square| open.contains(square));
            pencil.ruled_out.retain(|&square| open.contains(square));
            pencil
        });
        let (play, shown) = Play::new(Table {
            owner: format!("{}.{number}", save.read().id),
            view,
            on_move: Callback::new(move |action| act(PatrolAction::Act(Action::Play(action)))),
            notes: Notes {
                kit: Kit::for_battle(setup),
                pencil,
                on_change: Callback::new(move |pencil| act(PatrolAction::Sketch(pencil))),
            },
            host,
            volley_size: None,
            waiting_for: None,
        });
        let (clues, logbook) =
            (Clues::new(play, Memo::new(move |_| shown.read().readings())), app.logbook());
        let unearned = Boat::all().filter(|&boat| !logbook.has_earned(boat)).collect();
        Self { save, play, shown, clues, unearned: StoredValue::new(unearned) }
    }

    /// Those that this hunt has earned.
    pub fn new_boats(self) -> Vec<Boat> {
        let logbook = use_app().logbook();
        self.unearned.get_value().into_iter().filter(|&boat| logbook.has_earned(boat)).collect()
    }
}

#[component]
pub fn HuntScreen(save: Memo<PatrolSave>, first: PatrolHunt) -> impl IntoView {
    let trick = first.hunt.sea.trick().or(first.patrol.host.map(|(_, trick)| trick));
    let place = trick.map_or(Place::Harbour, place_of);
    let hunting @ Hunting { play, shown, .. } = Hunting::begin(save, first);
    let is_choosing =
        move || play.is_over() && matches!(shown.read().patrol.stage, Stage::ChoosingGear(..));
    view! {
        <Show when=is_choosing fallback=move || view! { <HuntBoard hunting place /> }>
            <GearChoice hunting place />
        </Show>
    }
}

#[component]
fn HuntBoard(hunting: Hunting, place: Place) -> impl IntoView {
    let (app, Hunting { save, play, shown, clues, .. }) = (use_app(), hunting);
    let (scene, is_giving_up) = (hunt_scene(play, shown), RwSignal::new(false));
    let last_exchange = Signal::derive(move || commentary::news(&shown.read()));
    let readouts = Readouts {
        last_exchange,
        fleets_left: Signal::derive(move || commentary::standing(&shown.read())),
        on_give_up: Some(Callback::new(move |()| is_giving_up.set(true))),
    };
    let console = play.control.console(scene, readouts).with_rotation(true);
    let give_up =
        move || app.act_on_patrol(&save.get(), PatrolAction::Act(Action::Play(Move::GiveUp)));
    let question = Question { title: t!(give_up_patrol), yes: t!(give_up), no: t!(sail_on) };
    let lines = move || {
        vec![play.control.status.or(|| last_exchange.get()), commentary::warning(&shown.read())]
    };
    let class = move || if play.is_over() { "single patrol ended" } else { "single patrol" };
    view! {
        <BoardScreen setup=play.setup class place console>
            <Bar title=text::hunt_number(shown.read().patrol.hunt) shows_title=true lines is_alarmed=true>
                <Menu console>
                    <MenuItem label=t!(logbook) icon=Icon::Rules on_press=move || app.go(Route::Patrol(PatrolPage::Logbook)) />
                    <Show when=move || !play.is_over()>
                        <MenuItem label=t!(give_up) icon=Icon::Flag on_press=move || is_giving_up.set(true) />
                    </Show>
                </Menu>
            </Bar>
            <EnemyWaters
                play
                scene
                cues=clues.ripples()
                overlay=move || view! { <Overlay hunting /> }
                on_inspect=Callback::new(move |square| clues.inspect(square))
            >
                <ShipTags hunting />
            </EnemyWaters>
            <Show when=move || !play.is_over() fallback=move || view! { <Ending hunting /> }>
                <HuntDeck hunting />
                <Tools play console><LoadedWeapons weapons=play.control.weapons /></Tools>
            </Show>
            <Confirm open=is_giving_up question on_confirm=give_up />
        </BoardScreen>
    }
}
