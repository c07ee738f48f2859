//! Controls and frames that several screens share.

mod art;
mod button;
mod console;
mod dialog;
mod fields;
mod frames;
mod games;
mod icon;
mod input_guard;
mod notify;
mod share;

pub use art::{Face, confetti, drawing, face, stars};
pub use button::{Button, link_button};
pub use console::{CommandField, Console, Status, is_typing_offered};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, NameField, SettingSwitch, Switch, TextForm};
pub use frames::{Bar, BoardScreen, Page, Sea, message, player_colour};
pub use games::{GameChoices, chosen_game, usual_games};
pub use icon::Icon;
pub use input_guard::{AFTER_FIRING_MS, guard_buttons_for};
pub use notify::{NotifySwitch, ask_to_notify, is_notifying};
pub use share::{CopyButton, SelectableText, SendControls, ShareButton};
