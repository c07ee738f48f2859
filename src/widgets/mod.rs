//! Controls and frames that several screens share.

mod art;
mod button;
mod console;
mod days;
mod deck;
mod dialog;
mod fields;
mod frames;
mod games;
mod hunt;
mod icon;
mod input_guard;
mod legend;
mod mission_result;
mod notices;
mod notify;
mod open_games;
mod play_button;
mod player_fields;
mod race;
mod score;
mod share;

pub use art::{Captain, Character, Confetti, Drawing, Face, FetchedDrawing, StarRow};
pub use button::{Button, LinkButton};
pub use console::{CommandField, Console, KeyList, Status, is_typing_offered};
pub use days::{DayKind, DayLinks, DayResult, Week};
pub use deck::{Herald, Host, Speech, Verdict};
pub use dialog::{Confirm, Dialog, Question};
pub use fields::{Choice, Choices, NameField, SettingSwitch, Switch, TextForm};
pub use frames::{
    Bar, BoardBox, BoardScreen, MessagePage, Page, Place, Waters, home_of, place_of, player_colour,
    set_place,
};
pub use games::{GameChoices, GamePicker, chosen_game, picture_of, plane_mode, usual_games};
pub use hunt::HuntDay;
pub use icon::{Glyph, Icon};
pub use input_guard::{AFTER_FIRING_MS, guard_buttons_for};
pub use legend::Legend;
pub use mission_result::{Goals, Onwards, Unlocked};
pub use notices::{Notices, UpdateOffer};
pub use notify::{NotifySwitch, ask_to_notify};
pub use open_games::{OpenGameCard, OpenGames};
pub use play_button::{MoreLike, PlayButton, PlayLike};
pub use player_fields::PlayerFields;
pub use race::{ChallengeButton, RaceReplyButton, RaceScore, RaceStanding};
pub use score::Score;
pub use share::{CopyButton, DuelLink, SelectableText, SendControls, SendingStatus, ShareButton};
