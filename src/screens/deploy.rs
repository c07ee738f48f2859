//! Arranging a fleet.

use battleship_core::{Command, Fleet, Mode, Side, Square};
use leptos::{ev::PointerEvent, prelude::*};
use web_sys::Element;

use crate::{
    board::{Board, Gesture, Input, Narrow, Scene, Silhouette},
    model::{
        deployment::{Deployment, Step},
        order::Order,
        rival::Rival,
        session::{Berth, Session},
    },
    platform::random,
    state::App,
    text::text,
    widgets::{Bar, Button, CommandField, Console, Icon, Sea, Stage, Status, live_text, paragraph},
};

#[derive(Clone, Copy)]
struct Dock {
    app: &'static App,
    side: Side,
    mode: Mode,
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
pub fn Deploy(session: Memo<Session>, side: Side) -> AnyView {
    let mode = session.read().rules.mode;
    let saved = Memo::new(move |_| {
        session.read().deployment(side).cloned().expect("this screen lasts while the side deploys")
    });
    let (cursor, status) = (RwSignal::new(mode.grid().corner()), Status::default());
    let (preview, typed, narrow) = (RwSignal::new(None), RwSignal::default(), expect_context());
    let dock =
        Dock { app: App::current(), side, mode, saved, preview, typed, cursor, status, narrow };
    let scene = Memo::new(move |_| match &*preview.read() {
        Some((dragged, _)) => Scene::deploying(dragged),
        None => {
            let mut scene = Scene::deploying(&saved.read());
            scene.spotlight = typed.get();
            scene
        }
    });
    let input = Input { cursor, on_gesture: Callback::new(move |it| dock.handle(it)) };
    let console =
        Console::new(mode, status, Callback::new(move |it| dock.obey(it))).with_rotation(true);
    let tool = move |label: &'static str, icon, order| {
        view! { <Button label class="tool repeats" icon on_press=move || _ = dock.obey(order) /> }
    };

    let rival = session.read().rival.clone();
    let names = text().players(&rival);
    let (title, note) = match rival {
        Rival::Friend { .. } => ((text().deploy_for)(&names[side.index()]), None),
        Rival::Challenger { .. } => {
            (text().deploy.to_owned(), Some((text().challenged_by)(&names[1])))
        }
        Rival::Invited { .. } => (text().deploy.to_owned(), Some(text().invite_next.to_owned())),
        _ => (text().deploy.to_owned(), None),
    };
    let (example, form) = if mode.has_planes() {
        (text().plane_example, text().type_heading)
    } else {
        (text().ship_example, text().type_ends)
    };
    let is_unfinished = move || saved.read().draft().places().contains(&None);
    view! {
        <Stage mode class="single deploy" console>
            <Bar title shows_title=true lines=move || vec![status.or(|| text().deploy_tip.to_owned())] />
            <Sea class="first" caption=text().your_fleet>
                <Board scene label=text().your_fleet input />
            </Sea>
            <div class="panel">{tray(dock)} {note.map(|note| paragraph("quiet", note))}</div>
            <div class="tools">
                {tool(text().rotate, Icon::Rotate, Order::Rotate)}
                {tool(text().random, Icon::Random, Order::Random)}
                {tool(text().clear, Icon::Clear, Order::Clear)}
                <CommandField console example form />
                <Button
                    label=text().start
                    class="primary"
                    unavailable=is_unfinished
                    on_press=move || _ = dock.obey(Order::Start)
                />
            </div>
        </Stage>
    }
    .into_any()
}

fn tray(dock: Dock) -> AnyView {
    let mode = dock.mode;
    let slot = move |index: usize| {
        let unit = mode.units()[index];
        let place = Memo::new(move |_| dock.saved.read().draft().places()[index]);
        let whereabouts =
            move || format!(", {}", text().place(unit, place.get(), dock.is_upright()));
        let pick = move || _ = dock.change(&|deployment| Some(deployment.pick(index)));
        let start_drag = move |event: PointerEvent| {
            // Lets the board under a moving finger hear of it.
            event_target::<Element>(&event).release_pointer_capture(event.pointer_id()).ok();
            pick();
        };
        view! {
            <button
                class=move || if place.get().is_some() { "repeats placed" } else { "repeats" }
                aria-pressed=move || dock.saved.read().hand().is_some_and(|it| it.unit == index).to_string()
                on:pointerdown=start_drag
                on:click=move |_| pick()
            >
                <Silhouette mode unit />
                <span>{text().unit(mode, index)}</span>
                <span class="unseen">{live_text(whereabouts)}</span>
            </button>
        }
    };
    let slots = (0..mode.units().len()).map(slot).collect_view();
    view! { <div class="tray" role="group" aria-label=text().tray>{slots}</div> }.into_any()
}

impl Dock {
    fn is_upright(self) -> bool {
        self.narrow.turns(self.mode.grid())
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
                    self.status.say(text().step(&dragged, step, self.is_upright()));
                    self.save(Berth::Arranging(dragged));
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
                self.status.say(text().shuffled);
                self.save(Berth::Arranging((&random::fleet(self.mode)).into()));
            }
            Order::Clear => {
                self.status.say((text().cleared)(&text().unit(self.mode, 0)));
                self.save(Berth::Arranging(Deployment::cleared(self.mode)));
            }
            Order::Start => match Fleet::try_from(deployment.draft().clone()) {
                Ok(fleet) => {
                    self.save(Berth::Ready(fleet));
                    self.app.cover();
                }
                Err(_) => {
                    self.status.say(text().fleet_unfinished);
                    return false;
                }
            },
            Order::ReadRow(row) => {
                let row = row.unwrap_or(self.cursor.get_untracked().row());
                self.status.say(Scene::deploying(&deployment).read_row(row));
            }
            Order::ReadFleets | Order::LastExchange | Order::ListKeys => {
                self.status.say(text().draft(deployment.draft(), self.is_upright()));
            }
        }
        true
    }

    fn place_typed(self, deployment: &mut Deployment, command: Command) -> Step {
        let step = deployment.obey(command);
        if let Step::Placed(unit, at) = step {
            self.typed.set(self.mode.units()[unit].squares(self.mode.grid(), at).collect());
        }
        step
    }

    /// Saves the change and tells of it. Says whether it was accepted.
    fn change(self, change: &dyn Fn(&mut Deployment) -> Option<Step>) -> bool {
        let mut deployment = self.saved.get_untracked();
        let step = change(&mut deployment);
        if let Some(step) = step {
            self.status.say(text().step(&deployment, step, self.is_upright()));
        }
        self.save(Berth::Arranging(deployment));
        !matches!(step, Some(Step::Refused(_)))
    }

    fn save(self, berth: Berth) {
        self.app.act(|session| session.set_berth(self.side, berth));
    }
}
