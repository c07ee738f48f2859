//! Controls and frames that several screens share.

mod arming;
mod art;
mod button;
mod console;
mod dialog;
mod fields;
mod frames;
mod games;
mod icon;
mod share;

pub use arming::{AFTER_FIRING_MS, arm_after};
pub use art::{drawing, face, stars};
pub use button::Button;
pub use console::{CommandField, Console, Status};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, NameField, SettingSwitch, Switch, TextForm};
pub use frames::{Bar, BoardScreen, Page, Sea, message, player_colour};
pub use games::{GameChoices, chosen_game, usual_games};
pub use icon::Icon;
pub use share::{CopyButton, SelectableText, SendControls, ShareButton};
