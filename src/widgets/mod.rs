//! Controls and frames that several screens share.

mod input_guard;
mod art;
mod button;
mod console;
mod dialog;
mod fields;
mod frames;
mod games;
mod icon;
mod share;

pub use input_guard::{AFTER_FIRING_MS, guard_buttons_for};
pub use art::{drawing, face, stars};
pub use button::Button;
pub use console::{CommandField, Console, Status};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, NameField, SettingSwitch, Switch, TextForm};
pub use frames::{Bar, BoardScreen, Page, Sea, message, player_colour};
pub use games::{GameChoices, chosen_game, usual_games};
pub use icon::Icon;
pub use share::{CopyButton, SelectableText, SendControls, ShareButton};
