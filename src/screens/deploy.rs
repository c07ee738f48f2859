//! Arranging a fleet.

use battleship_core::{Command, Fleet, Setup, Side, Square};
use leptos::{ev::PointerEvent, prelude::*};
use web_sys::Element;

use crate::{
    board::{Board, Gesture, Input, Narrow, Scene},
    live::{live_text, paragraph},
    model::{
        deployment::{Deployment, Step},
        occasion::Occasion,
        order::Order,
        session::{Action, shown::GameInfo},
    },
    platform::random,
    skin::{Silhouette, Skin},
    state::App,
    text::{self, t},
    widgets::{Bar, BoardScreen, Button, CommandField, Console, Icon, Sea, Status},
};

#[derive(Clone, Copy)]
struct DeployState {
    app: &'static App,
    side: Side,
    setup: Setup,
    saved: Memo<Deployment>,
    /// How things would stand if the drag in progress ended now.
    preview: RwSignal<Option<(Deployment, Step)>>,
    /// The squares of the unit last placed by typing, which may be out of sight.
    typed: RwSignal<Vec<Square>>,
    cursor: RwSignal<Square>,
    status: Status,
    narrow: Narrow,
}

#[component]
pub fn Deploy(info: GameInfo, saved: Memo<Deployment>, side: Side) -> AnyView {
    let setup = info.rules.setup();
    let (cursor, status) = (RwSignal::new(setup.grid().corner()), Status::default());
    let (preview, typed, narrow) = (RwSignal::new(None), RwSignal::default(), expect_context());
    let state = DeployState {
        app: App::current(),
        side,
        setup,
        saved,
        preview,
        typed,
        cursor,
        status,
        narrow,
    };
    let scene = Memo::new(move |_| match &*preview.read() {
        Some((dragged, _)) => Scene::deploying(dragged),
        None => {
            let mut scene = Scene::deploying(&saved.read());
            scene.spotlight = typed.get();
            scene
        }
    });
    let input = Input { cursor, on_gesture: Callback::new(move |it| state.handle(it)) };
    let console = Console::new(setup.grid(), status, Callback::new(move |it| state.obey(it)))
        .with_rotation(true);
    let tool = move |label: &'static str, icon, order| {
        view! { <Button label class="tool repeats" icon on_press=move || _ = state.obey(order) /> }
    };

    let names = text::players(&info);
    let title =
        if info.is_shared() { t!(deploy_for, name = names[side]) } else { t!(deploy).to_owned() };
    let note = match info.occasion {
        Occasion::Challenge(_) => Some(t!(challenged_by, name = names[Side::Two])),
        Occasion::Invitation { .. } => Some(t!(invite_next).to_owned()),
        _ => None,
    };
    let (example, form) = if setup.has_planes() {
        (t!(plane_example), t!(type_heading))
    } else {
        (t!(ship_example), t!(type_ends))
    };
    let is_unfinished = move || saved.read().draft().places().contains(&None);
    view! {
        <BoardScreen setup class="single deploy" console>
            <Bar title shows_title=true lines=move || vec![status.or(|| t!(deploy_tip).to_owned())] />
            <Sea class="first" caption=t!(your_fleet)>
                <Board scene label=t!(your_fleet) input />
            </Sea>
            <div class="panel">{tray(state)} {note.map(|note| paragraph("quiet", note))}</div>
            <div class="tools">
                {tool(t!(rotate), Icon::Rotate, Order::Rotate)}
                {tool(t!(random), Icon::Random, Order::Random)}
                {tool(t!(clear), Icon::Clear, Order::Clear)}
                <CommandField console example form />
                <Button
                    label=t!(start)
                    class="primary"
                    unavailable=is_unfinished
                    on_press=move || _ = state.obey(Order::Start)
                />
            </div>
        </BoardScreen>
    }
    .into_any()
}

fn tray(state: DeployState) -> AnyView {
    let setup = state.setup;
    let slot = move |index: usize| {
        let unit = setup.unit(index);
        let place = Memo::new(move |_| state.saved.read().draft().places()[index]);
        let whereabouts =
            move || format!(", {}", text::place(unit, place.get(), state.is_upright()));
        let pick = move || _ = state.change(&|deployment| Some(deployment.pick(index)));
        let start_drag = move |event: PointerEvent| {
            // Lets the board under a moving finger hear of it.
            event_target::<Element>(&event).release_pointer_capture(event.pointer_id()).ok();
            pick();
        };
        view! {
            <button
                class=move || if place.get().is_some() { "repeats placed" } else { "repeats" }
                aria-pressed=move || state.saved.read().hand().is_some_and(|it| it.unit == index).to_string()
                on:pointerdown=start_drag
                on:click=move |_| pick()
            >
                <Silhouette skin=Skin::of(setup) unit />
                <span>{text::unit(setup, index)}</span>
                <span class="unseen">{live_text(whereabouts)}</span>
            </button>
        }
    };
    let slots = (0..setup.unit_count()).map(slot).collect_view();
    view! { <div class="tray" role="group" aria-label=t!(tray)>{slots}</div> }.into_any()
}

impl DeployState {
    fn is_upright(self) -> bool {
        self.narrow.turns(self.setup.grid())
    }

    fn handle(self, gesture: Gesture) {
        match gesture {
            Gesture::Tap(square) | Gesture::Key(square) => {
                self.app.prefers_typing.set_value(false);
                self.change(&|deployment| Some(deployment.tap(square)));
            }
            Gesture::Drag { from, to } => {
                let mut dragged = self.saved.get_untracked();
                self.preview.set(dragged.drag(from, to).map(|step| (dragged, step)));
            }
            Gesture::Drop => {
                let dropped = self.preview.write().take();
                if let Some((dragged, step)) = dropped {
                    self.status.say(text::step(&dragged, step, self.is_upright()));
                    self.save(dragged);
                }
            }
            Gesture::CancelDrag => self.preview.set(None),
        }
    }

    fn obey(self, order: Order) -> bool {
        let deployment = self.saved.get_untracked();
        match order {
            Order::Command(Command::Square(square)) => {
                return self.change(&|it| Some(it.tap(square)));
            }
            Order::Command(command) => {
                return self.change(&|it| Some(self.place_typed(it, command)));
            }
            Order::Rotate => return self.change(&|it| Some(it.rotate())),
            Order::Cancel => {
                self.status.clear();
                self.change(&|it| {
                    it.release();
                    None
                });
            }
            Order::Random => {
                self.status.say(t!(shuffled));
                self.save((&random::fleet(self.setup)).into());
            }
            Order::Clear => {
                self.status.say(t!(cleared, unit = text::unit(self.setup, 0)));
                self.save(Deployment::cleared(self.setup));
            }
            Order::Start => match Fleet::try_from(deployment.draft().clone()) {
                Ok(fleet) => {
                    self.app.act(Action::Deploy(self.side, fleet));
                }
                Err(_) => {
                    self.status.say(t!(fleet_unfinished));
                    return false;
                }
            },
            Order::ReadRow(row) => {
                let row = row.unwrap_or(self.cursor.get_untracked().row());
                self.status.say(Scene::deploying(&deployment).read_row(row));
            }
            Order::ReadFleets | Order::LastExchange | Order::ListKeys => {
                self.status.say(text::draft(deployment.draft(), self.is_upright()));
            }
        }
        true
    }

    fn place_typed(self, deployment: &mut Deployment, command: Command) -> Step {
        let step = deployment.obey(command);
        if let Step::Placed(unit, at) = step {
            self.typed.set(self.setup.unit(unit).squares(self.setup.grid(), at).collect());
        }
        step
    }

    /// Saves the change and tells of it. Says whether it was accepted.
    fn change(self, change: &dyn Fn(&mut Deployment) -> Option<Step>) -> bool {
        let mut deployment = self.saved.get_untracked();
        let step = change(&mut deployment);
        if let Some(step) = step {
            self.status.say(text::step(&deployment, step, self.is_upright()));
        }
        self.save(deployment);
        !matches!(step, Some(Step::Refused(_)))
    }

    fn save(self, deployment: Deployment) {
        self.app.act(Action::Arrange(self.side, deployment));
    }
}
