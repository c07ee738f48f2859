//! Controls and frames that several screens share.

mod art;
mod button;
mod days;
mod console;
mod deck;
mod dialog;
mod fields;
mod frames;
mod games;
mod icon;
mod input_guard;
mod legacy;
mod notify;
mod share;

pub use art::{Captain, Character, Confetti, Drawing, Face, FetchedDrawing, StarRow};
pub use button::Button;
pub use console::{CommandField, Console, KeyList, Status, is_typing_offered};
pub use days::{DayLinks, DayKind, DayResult, Week};
pub use deck::{Host, Speech, Verdict};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, NameField, SettingSwitch, Switch, TextForm};
pub use frames::{Bar, BoardScreen, MessagePage, Page, Place, Waters, player_colour, set_place};
pub use games::{GameChoices, chosen_game, usual_games};
pub use icon::{Glyph, Icon};
pub use input_guard::{AFTER_FIRING_MS, guard_buttons_for};
pub use legacy::*;
pub use notify::{NotifySwitch, ask_to_notify, is_notifying};
pub use share::{CopyButton, SelectableText, SendControls, ShareButton};
