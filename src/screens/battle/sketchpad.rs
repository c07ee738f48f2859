//! Pencil work on the enemy board. While it is open, nothing fires.

use battleship_core::{Knowledge, Setup, Side, Square};
use leptos::prelude::*;

use crate::{
    board::{Gesture, Scene, focus_board},
    model::{
        pencil::{Pencil, Tool, trial_plane},
        session::{Action, shown::Perspective},
    },
    state::App,
    text::{self, t},
    widgets::{Button, Icon, Status},
};

#[derive(Clone, Copy)]
pub struct Sketchpad {
    app: &'static App,
    side: Side,
    setup: Setup,
    knowledge: Memo<Knowledge>,
    status: Status,
    saved: Memo<Pencil>,
    /// How things would stand if the drag in progress ended now.
    preview: RwSignal<Option<Pencil>>,
    tool: RwSignal<Option<Tool>>,
    /// The notes as they were before Erase, until they are next changed.
    erased: RwSignal<Option<Pencil>>,
}

impl Sketchpad {
    pub fn new(
        perspective: Memo<Perspective>,
        side: Side,
        knowledge: Memo<Knowledge>,
        status: Status,
        tool: RwSignal<Option<Tool>>,
    ) -> Self {
        let (app, setup) = (App::current(), knowledge.read().setup());
        let saved = Memo::new(move |_| perspective.read().pencil.clone());
        let (preview, erased) = (RwSignal::new(None), RwSignal::new(None));
        Self { app, side, setup, knowledge, status, saved, preview, tool, erased }
    }

    pub fn is_open(self) -> bool {
        self.tool.get().is_some()
    }

    pub fn open(self) {
        self.choose(match trial_plane(self.setup) {
            Some(_) if self.saved.read_untracked().planes.is_empty() => Tool::NewPlane,
            Some(_) => Tool::MovePlane,
            None => Tool::Suspect,
        });
        // The button that was pressed is about to be replaced.
        focus_board();
    }

    pub fn close(self) {
        self.tool.set(None);
        self.status.clear();
        focus_board();
    }

    pub fn draw_on(self, scene: Scene) -> Scene {
        let pencil = self.preview.get().unwrap_or_else(|| self.saved.get());
        scene.with_pencil(&pencil, &self.knowledge.read(), self.is_open())
    }

    pub fn handle(self, gesture: Gesture) {
        let mut pencil = self.saved.get_untracked();
        match (gesture, self.tool.get_untracked()) {
            (Gesture::Tap(square) | Gesture::Key(square), Some(tool)) => {
                pencil.tap(self.setup, tool, square);
                match tool {
                    Tool::NewPlane | Tool::MovePlane => self.save_planes(pencil),
                    Tool::Suspect | Tool::RuleOut => self.save_mark(pencil, square),
                }
            }
            (Gesture::Drag { from: Some(from), to }, _) => {
                pencil.drag(self.setup, from, to);
                self.preview.set(Some(pencil));
            }
            (Gesture::Drop, _) => {
                let dropped = self.preview.write().take();
                if let Some(dragged) = dropped {
                    self.save_planes(dragged);
                }
            }
            _ => self.preview.set(None),
        }
    }

    pub fn turn(self) {
        let mut pencil = self.saved.get_untracked();
        pencil.turn(self.setup);
        self.save_planes(pencil);
    }

    pub fn tools(self) -> AnyView {
        let button = move |label: &'static str, icon, tool| {
            let is_chosen = move || self.tool.get() == Some(tool);
            view! { <Button label class="tool" icon pressed=is_chosen on_press=move || self.choose(tool) /> }
        };
        let planes = trial_plane(self.setup).map(|_| {
            view! {
                {button(t!(add_plane), Icon::Plane, Tool::NewPlane)}
                <Button label=t!(turn) class="tool repeats" icon=Icon::Rotate on_press=move || self.turn() />
            }
        });
        view! {
            <div class="tools sketching" role="group" aria-label=t!(pencil)>
                {planes}
                {button(t!(suspect), Icon::Suspect, Tool::Suspect)}
                {button(t!(rule_out), Icon::RuleOut, Tool::RuleOut)}
                <Button label=t!(erase) class="tool" icon=Icon::Clear on_press=move || self.erase() />
                <Button
                    label=t!(undo)
                    class="tool"
                    icon=Icon::Undo
                    unavailable=move || self.erased.read().is_none()
                    on_press=move || self.restore()
                />
                <Button label=t!(done) class="tool primary" icon=Icon::Done on_press=move || self.close() />
            </div>
        }
        .into_any()
    }

    fn choose(self, tool: Tool) {
        self.tool.set(Some(tool));
        self.status.say(match tool {
            Tool::Suspect => t!(pencil_tip_suspect),
            Tool::RuleOut => t!(pencil_tip_rule_out),
            Tool::NewPlane => t!(pencil_tip_new_plane),
            Tool::MovePlane => t!(pencil_tip_move_plane),
        });
    }

    fn erase(self) {
        let (mut pencil, Some(tool)) = (self.saved.get_untracked(), self.tool.get_untracked())
        else {
            return;
        };
        let before = pencil.clone();
        pencil.erase(tool);
        self.status.say(t!(erased));
        if pencil != before {
            // Several erasings in a row come back together.
            let first = self.erased.get_untracked().unwrap_or(before);
            self.save(pencil);
            self.erased.set(Some(first));
        }
    }

    fn restore(self) {
        if let Some(pencil) = self.erased.get_untracked() {
            self.status.say(t!(restored));
            self.save(pencil);
        }
    }

    fn save_mark(self, pencil: Pencil, square: Square) {
        if self.knowledge.read_untracked().check(square).is_err() {
            return self.status.say(t!(already_fired, square));
        }
        let word = match (pencil.suspected.contains(&square), pencil.ruled_out.contains(&square)) {
            (true, _) => t!(suspected),
            (_, true) => t!(ruled_out),
            _ => t!(unmarked),
        };
        self.status.say(format!("{square}, {word}"));
        self.save(pencil);
    }

    fn save_planes(self, pencil: Pencil) {
        let Some((selected, &at)) = pencil.planes.iter().enumerate().next_back() else {
            return self.choose(Tool::NewPlane);
        };
        let clashes = pencil.clashes(selected, &self.knowledge.read_untracked());
        self.status.say(text::sketch(at, &clashes));
        self.tool.set(Some(Tool::MovePlane));
        self.save(pencil);
    }

    fn save(self, pencil: Pencil) {
        self.erased.set(None);
        self.app.act(Action::Sketch(self.side, pencil));
    }
}
