//! Controls and frames that several screens share.

mod art;
mod button;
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
mod open_games;
mod player_fields;
mod race;
mod share;

pub use art::{Captain, Character, Confetti, Drawing, Face, FetchedDrawing, StarRow};
pub use button::Button;
pub use console::{CommandField, Console, KeyList, Status, is_typing_offered};
pub use deck::{Herald, Host, Speech, Verdict};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, NameField, SettingSwitch, Switch, TextForm};
pub use frames::{Bar, BoardScreen, MessagePage, Page, Waters, player_colour, set_place};
pub use games::{GameChoices, chosen_game, picture_of, usual_games};
pub use icon::{Glyph, Icon};
pub use input_guard::{AFTER_FIRING_MS, guard_buttons_for};
pub use legacy::*;
pub use notify::{NotifySwitch, ask_to_notify};
pub use open_games::{OpenGameCard, OpenGames};
pub use player_fields::PlayerFields;
pub use race::{ChallengeButton, RaceReplyButton, RaceScore, RaceStanding};
pub use share::{CopyButton, DuelLink, SelectableText, SendControls, SendingStatus, ShareButton};
