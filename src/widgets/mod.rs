//! Controls and frames that several screens share.

mod arming;
mod button;
mod console;
mod dialog;
mod fields;
mod frames;
mod icon;
mod live;
mod share;

pub use arming::arm_after;
pub use button::Button;
pub use console::{CommandField, Console, Status};
pub use dialog::{Confirm, Dialog};
pub use fields::{Choice, Choices, ModeChoices, NameField, SettingSwitch, TextForm};
pub use frames::{Bar, Page, Sea, Stage, wear_skin};
pub use icon::Icon;
pub use live::{live, live_picture, live_text, paragraph};
pub use share::{CopyButton, SelectableText, SendControls, ShareButton};
