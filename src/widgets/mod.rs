//! Controls and frames that several screens share.

mod arming;
mod button;
mod console;
mod dialog;
mod fields;
mod frames;
mod icon;
mod share;

pub use arming::arm_after;
pub use button::Button;
pub use console::{CommandField, Console, Status};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, GameChoices, NameField, SettingSwitch, TextForm};
pub use frames::{Bar, BoardScreen, Page, Sea, message};
pub use icon::Icon;
pub use share::{CopyButton, SelectableText, SendControls, ShareButton};
