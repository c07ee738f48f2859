//! Pencil work on the enemy board. While it is open, nothing fires.

use battleship_core::{Knowledge, Setup, Square};
use battleship_profile::input::pencil::{Kit, Pencil, Tool};
use leptos::prelude::*;

use crate::{
    board::{Gesture, Scene, focus_board},
    state::kept_in_tab,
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
    tool: RwSignal<Option<Tool>>,
    /// The notes as they were before Erase, until they are next changed.
    erased: RwSignal<Option<Pencil>>,
}

impl Sketchpad {
    /// The open tool outlasts a reload for as long as `owner` is the same.
    pub fn new(
        owner: String,
        kit: Kit,
        saved: Memo<Pencil>,
        on_change: Callback<Pencil>,
        knowledge: Memo<Knowledge>,
        status: Status,
    ) -> Self {
        let read = |text: &str| Tool::ALL.get(text.parse::<usize>().ok()?).copied();
        let tool = kept_in_tab("tool", owner, read, |tool| (tool as usize).to_string());
        let (setup, kit) = (kit.setup, StoredValue::new(kit));
        let (preview, erased) = (RwSignal::new(None), RwSignal::new(None));
        Self { kit, setup, knowledge, status, saved, on_change, preview, tool, erased }
    }

    pub fn is_open(self) -> bool {
        self.tool.get().is_some()
    }

    pub fn open(self) {
        self.choose(match self.has_trials() {
            true if self.saved.read_untracked().trials.is_empty() => Tool::NewTrial,
            true => Tool::MoveTrial,
            false => Tool::Suspect,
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
        scene.with_pencil(&pencil, &self.kit.read_value(), &self.knowledge.read(), self.is_open())
    }

    pub fn handle(self, gesture: Gesture) {
        let mut pencil = self.saved.get_untracked();
        match (gesture, self.tool.get_untracked()) {
            (Gesture::Tap(square) | Gesture::Key(square), Some(tool)) => {
                pencil.tap(&self.kit.read_value(), tool, square);
                match tool {
                    Tool::NewTrial | Tool::MoveTrial => self.save_trials(pencil),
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
        let mut pencil = self.saved.get_untracked();
        pencil.turn(self.setup);
        self.save_trials(pencil);
    }

    pub fn tools(self) -> AnyView {
        let button = move |label: &'static str, icon, tool| {
            let is_chosen = move || self.tool.get() == Some(tool);
            view! { <Button label class="tool" icon pressed=is_chosen on_press=move || self.choose(tool) /> }
        };
        let icon = if self.setup.has_planes() { Icon::Plane } else { Icon::Plus };
        let trials = self.has_trials().then(|| {
            view! {
                {button(t!(add_trial), icon, Tool::NewTrial)}
                <Button label=t!(turn) class="tool repeats" icon=Icon::Rotate on_press=move || self.turn() />
            }
        });
        view! {
            <div class="tools sketching" role="group" aria-label=t!(pencil)>
                {trials}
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

    fn has_trials(self) -> bool {
        !self.kit.read_value().units.is_empty()
    }

    fn choose(self, tool: Tool) {
        self.tool.set(Some(tool));
        self.status.say(match tool {
            Tool::Suspect => t!(pencil_tip_suspect),
            Tool::RuleOut => t!(pencil_tip_rule_out),
            Tool::NewTrial => t!(pencil_tip_new, id = text::craft(self.setup)),
            Tool::MoveTrial => t!(pencil_tip_move, id = text::craft(self.setup)),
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
        let name = text::square(self.setup.grid(), square);
        if self.knowledge.read_untracked().check(square).is_err() {
            return self.status.say(t!(already_fired, square = name));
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
        let clashes =
            pencil.clashes(selected, &self.kit.read_value(), &self.knowledge.read_untracked());
        let unit = self.setup.unit(trial.unit);
        self.status.say(text::sketch(self.setup.grid(), unit, trial.at, &clashes));
        self.tool.set(Some(Tool::MoveTrial));
        self.save(pencil);
    }

    fn save(self, pencil: Pencil) {
        self.erased.set(None);
        self.on_change.run(pencil);
    }
}
