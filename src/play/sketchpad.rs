//! Pencil work on the enemy board. While it is open, nothing fires.

use battleship_core::{Knowledge, Setup, Square};
use battleship_profile::{
    input::pencil::{Kit, Pencil, Tool},
    play::aim::Aim,
};
use leptos::prelude::*;

use super::Notes;
use crate::{
    board::{Gesture, Scene},
    text::{self, t},
    widgets::{Button, Icon, Status},
};

#[derive(Clone, Copy)]
pub struct Sketchpad {
    kit: StoredValue<Kit>,
    setup: Setup,
    knowledge: Memo<Knowledge>,
    status: Status,
    saved: Memo<Pencil>,
    on_change: Callback<Pencil>,
    /// How things would stand if the drag in progress ended now.
    preview: RwSignal<Option<Pencil>>,
    aim: RwSignal<Aim>,
    /// The notes as they were before Erase, until they are next changed.
    erased: RwSignal<Option<Pencil>>,
}

/// They take the place of the other tools while the pencil is out.
#[component]
pub fn PencilTools(sketchpad: Sketchpad) -> impl IntoView {
    let tool = move |label: &'static str, icon, tool| {
        let is_chosen = move || sketchpad.tool() == Some(tool);
        view! { <Button label class="tool" icon pressed=is_chosen on_press=move || sketchpad.choose(tool) /> }
    };
    let trial = if sketchpad.setup.has_planes() { Icon::Plane } else { Icon::Plus };
    view! {
        <div class="tools crowded" role="group" aria-label=t!(pencil)>
            <Show when=move || sketchpad.has_trials()>
                {tool(t!(add_trial), trial, Tool::NewTrial)}
                <Button label=t!(turn) class="tool repeats" icon=Icon::Rotate on_press=move || sketchpad.turn() />
            </Show>
            {tool(t!(suspect), Icon::Suspect, Tool::Suspect)}
            {tool(t!(rule_out), Icon::RuleOut, Tool::RuleOut)}
            <Button label=t!(erase) class="tool" icon=Icon::Clear on_press=move || sketchpad.erase() />
            <Button
                label=t!(undo)
                class="tool"
                icon=Icon::Undo
                unavailable=move || sketchpad.erased.read().is_none()
                on_press=move || sketchpad.restore()
                on_refused=move || sketchpad.status.say(t!(nothing_erased))
            />
            <Button label=t!(done) class="tool primary" icon=Icon::Done on_press=move || sketchpad.close() />
        </div>
    }
}

impl Sketchpad {
    pub fn new(
        aim: RwSignal<Aim>,
        notes: Notes,
        knowledge: Memo<Knowledge>,
        status: Status,
    ) -> Self {
        let Notes { kit, pencil, on_change } = notes;
        let (setup, kit) = (kit.setup, StoredValue::new(kit));
        let saved = Memo::new(move |_| pencil.get().within(&kit.read_value()));
        let (preview, erased) = (RwSignal::new(None), RwSignal::new(None));
        Self { kit, setup, knowledge, status, saved, on_change, preview, aim, erased }
    }

    pub fn is_open(self) -> bool {
        self.tool().is_some()
    }

    pub fn has_trials(self) -> bool {
        !self.kit.read_value().units.is_empty()
    }

    pub fn open(self) {
        self.choose(match self.has_trials() {
            true if self.saved.read().trials.is_empty() => Tool::NewTrial,
            true => Tool::MoveTrial,
            false => Tool::Suspect,
        });
    }

    pub fn close(self) {
        self.aim.write().pencil = None;
        self.status.clear();
    }

    pub fn draw_on(self, scene: Scene) -> Scene {
        let pencil = self.preview.get().unwrap_or_else(|| self.saved.get());
        scene.with_pencil(&pencil, &self.kit.read_value(), &self.knowledge.read(), self.is_open())
    }

    pub fn handle(self, gesture: Gesture) {
        let mut pencil = self.saved.get();
        match (gesture, self.tool()) {
            (Gesture::Tap(square) | Gesture::Key(square), Some(tool)) => {
                pencil.tap(&self.kit.read_value(), tool, square);
                match tool {
                    Tool::NewTrial => {
                        pencil.face_best(&self.kit.read_value(), &self.knowledge.read(), square);
                        self.save_trials(pencil);
                    }
                    Tool::MoveTrial => self.save_trials(pencil),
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
                    self.save_trials(dragged);
                }
            }
            (Gesture::Hover(_), _) => {}
            _ => self.preview.set(None),
        }
    }

    pub fn turn(self) {
        let mut pencil = self.saved.get();
        pencil.turn(self.setup);
        self.save_trials(pencil);
    }

    fn tool(self) -> Option<Tool> {
        self.aim.read().pencil
    }

    fn choose(self, tool: Tool) {
        self.aim.write().pencil = Some(tool);
        self.status.say(match tool {
            Tool::Suspect => t!(pencil_tip_suspect),
            Tool::RuleOut => t!(pencil_tip_rule_out),
            Tool::NewTrial => t!(pencil_tip_new, id = text::craft(self.setup)),
            Tool::MoveTrial => t!(pencil_tip_move, id = text::craft(self.setup)),
        });
    }

    fn erase(self) {
        let (mut pencil, Some(tool)) = (self.saved.get(), self.tool()) else {
            return;
        };
        let before = pencil.clone();
        pencil.erase(tool);
        self.status.say(t!(erased));
        if pencil != before {
            // Several erasings in a row come back together.
            let first = self.erased.get().unwrap_or(before);
            self.save(pencil);
            self.erased.set(Some(first));
        }
    }

    fn restore(self) {
        if let Some(pencil) = self.erased.get() {
            self.status.say(t!(restored));
            self.save(pencil);
        }
    }

    fn save_mark(self, pencil: Pencil, square: Square) {
        let (grid, name) = (self.setup.grid(), text::square(self.setup.grid(), square));
        if let Err(error) = self.knowledge.read().check(square) {
            return self.status.say(text::shot_error(grid, error).unwrap_or_default());
        }
        let word = match (pencil.suspected.contains(&square), pencil.ruled_out.contains(&square)) {
            (true, _) => t!(suspected),
            (_, true) => t!(ruled_out),
            _ => t!(unmarked),
        };
        self.status.say(format!("{name}, {word}"));
        self.save(pencil);
    }

    fn save_trials(self, pencil: Pencil) {
        let Some((selected, trial)) = pencil.trials.iter().enumerate().next_back() else {
            return self.choose(Tool::NewTrial);
        };
        let clashes = pencil.clashes(selected, &self.kit.read_value(), &self.knowledge.read());
        let unit = self.setup.unit(trial.unit);
        self.status.say(text::sketch(self.setup.grid(), unit, trial.at, &clashes));
        self.aim.write().pencil = Some(Tool::MoveTrial);
        self.save(pencil);
    }

    fn save(self, pencil: Pencil) {
        self.erased.set(None);
        self.on_change.run(pencil);
    }
}
