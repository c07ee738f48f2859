//! Turns taps, drags and typed commands into changes to a fleet.

use battleship_core::{Command as Notation, Fleet, Placement, Setup, Side, Square};
use battleship_profile::{
    game::{
        deployment::{Deployment, Step},
        deployment_history::DeploymentHistory,
        session::Action,
    },
    input::{command::Command, handling},
};
use leptos::prelude::*;

use crate::{
    app::{App, use_app},
    board::{Cue, Gesture, Scene, is_upright},
    platform::random,
    text::{self, t},
    widgets::Status,
};

#[derive(Clone, Copy)]
pub struct DeployState {
    app: &'static App,
    side: Side,
    pub setup: Setup,
    pub saved: Memo<Deployment>,
    /// How things would stand if the drag in progress ended now.
    preview: RwSignal<Option<(Deployment, Step)>>,
    /// The squares of the unit last placed by typing, which may be out of sight.
    typed: RwSignal<Vec<Square>>,
    /// The unit last picked up or put down, and at first the largest.
    touched: RwSignal<usize>,
    pub history: RwSignal<DeploymentHistory>,
    pub cursor: RwSignal<Square>,
    pub status: Status,
}

impl DeployState {
    pub fn new(saved: Memo<Deployment>, side: Side) -> Self {
        let setup = saved.read().draft().setup();
        Self {
            app: use_app(),
            side,
            setup,
            saved,
            preview: RwSignal::new(None),
            typed: RwSignal::default(),
            touched: RwSignal::new(0),
            history: RwSignal::default(),
            cursor: RwSignal::new(setup.grid().corner()),
            status: Status::default(),
        }
    }

    pub fn scene(self) -> Scene {
        if let Some((dragged, _)) = &*self.preview.read() {
            return Scene::deploying(dragged);
        }
        let mut scene = Scene::deploying(&self.saved.read());
        scene.spotlight = self.typed.get();
        scene
    }

    pub fn is_unfinished(self) -> bool {
        self.saved.read().draft().places().contains(&None)
    }

    pub fn is_upright(self) -> bool {
        is_upright(self.setup.grid())
    }

    /// The unit that has the handle, and where it is drawn.
    fn with_handle(self) -> Option<(usize, Placement)> {
        let deployment = self.saved.read();
        let placed = |unit: usize| Some((unit, deployment.draft().places()[unit]?));
        let held = deployment.hand().and_then(|hand| match hand.refused {
            Some(at) => Some((hand.unit, at)),
            None => placed(hand.unit),
        });
        held.or_else(|| placed(self.touched.get()))
            .filter(|&(unit, _)| self.setup.unit(unit).size() > 1)
    }

    pub fn handle_cue(self) -> Option<Cue> {
        let (unit, at) = self.with_handle().filter(|_| self.preview.read().is_none())?;
        Some(Cue::at(handling::pivot(self.setup.unit(unit), self.setup.grid(), at), Cue::HANDLE))
    }

    fn turn(self, unit: usize) -> bool {
        self.change(&|it| Some(it.turn(unit)))
    }

    pub fn handle(self, gesture: Gesture) {
        match gesture {
            Gesture::Tap(square) | Gesture::Key(square) => {
                self.app.prefers_typing.set_value(false);
                self.change(&|deployment| Some(deployment.tap(square)));
            }
            Gesture::Drag { from, to } => {
                let mut dragged = self.saved.get();
                self.preview.set(dragged.drag(from, to).map(|step| (dragged, step)));
            }
            Gesture::Drop => {
                let dropped = self.preview.write().take();
                if let Some((dragged, step)) = dropped {
                    self.tell(&dragged, step);
                    self.save(dragged);
                }
            }
            Gesture::CancelDrag => self.preview.set(None),
            Gesture::Hover(_) => {}
            Gesture::Turn => _ = self.with_handle().map(|(unit, _)| self.turn(unit)),
        }
    }

    pub fn run_command(self, command: Command) -> bool {
        let deployment = self.saved.get();
        match command {
            Command::Notation(Notation::Square(square)) => {
                return self.change(&|it| Some(it.tap(square)));
            }
            Command::Notation(command) => {
                return self.change(&|it| Some(self.place_typed(it, command)));
            }
            Command::Rotate => {
                return self.turn(deployment.hand().map_or(self.touched.get(), |it| it.unit));
            }
            Command::Cancel => {
                self.status.clear();
                self.change(&|it| {
                    it.release();
                    None
                });
            }
            Command::Random => {
                self.status.say(t!(shuffled));
                self.save((&random::fleet(self.setup)).into());
            }
            Command::Clear => {
                self.status.say(t!(cleared, unit = text::unit(self.setup, 0)));
                self.save(Deployment::cleared(self.setup));
            }
            Command::Start | Command::Fire => match Fleet::try_from(deployment.draft().clone()) {
                Ok(fleet) => {
                    self.app.act(Action::Deploy(self.side, fleet));
                }
                Err(_) => {
                    self.status.say(t!(fleet_unfinished, id = text::craft(self.setup)));
                    return false;
                }
            },
            Command::ReadRow(row) => {
                let row = row.unwrap_or(self.cursor.get().row());
                self.status.say(Scene::deploying(&deployment).read_row(row));
            }
            Command::ReadFleets | Command::LastExchange | Command::ListKeys => {
                self.status.say(text::draft(deployment.draft(), self.is_upright()));
            }
        }
        true
    }

    pub fn undo(self) {
        self.retrace(DeploymentHistory::undo, t!(fleet_restored));
    }

    pub fn redo(self) {
        self.retrace(DeploymentHistory::redo, t!(change_redone));
    }

    fn retrace(
        self,
        step: fn(&mut DeploymentHistory, Deployment) -> Option<Deployment>,
        news: &str,
    ) {
        let restored = step(&mut self.history.write(), self.saved.get());
        if let Some(deployment) = restored {
            self.status.say(news);
            self.app.act(Action::Arrange(self.side, deployment));
        }
    }

    fn place_typed(self, deployment: &mut Deployment, command: Notation) -> Step {
        let step = deployment.place_typed(command);
        if let Step::Placed(unit, at) = step {
            self.typed.set(self.setup.unit(unit).squares(self.setup.grid(), at).collect());
        }
        step
    }

    /// Saves the change and tells of it. Says whether it was accepted.
    pub fn change(self, change: &dyn Fn(&mut Deployment) -> Option<Step>) -> bool {
        let mut deployment = self.saved.get();
        let step = change(&mut deployment);
        if let Some(step) = step {
            self.tell(&deployment, step);
        }
        self.save(deployment);
        !matches!(step, Some(Step::Refused(_)))
    }

    fn tell(self, after: &Deployment, step: Step) {
        self.status.say(text::step(after, step, self.is_upright()));
        if let Step::Held(unit, _) | Step::Placed(unit, _) = step {
            self.touched.set(unit);
        }
    }

    fn save(self, deployment: Deployment) {
        self.history.write().note(self.saved.get(), &deployment);
        self.app.act(Action::Arrange(self.side, deployment));
    }
}
