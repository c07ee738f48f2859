//! What went wrong, and what an import did.

use battleship_live::Delivery;
use battleship_profile::{
    formats::{export::ImportError, link::LinkError},
    progress::player_record::PlayerRecord,
    store::{merging::Merged, notice::Notice},
};

use super::t;
use crate::platform::page;

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::Damaged => t!(notice_damaged),
        Notice::Newer => t!(notice_newer),
        Notice::NotSaving => t!(notice_not_saving),
        Notice::EngineDown => t!(notice_engine_down),
        Notice::EngineDownloading => t!(notice_engine_downloading),
        Notice::LanguageMissing => t!(notice_language_missing),
        Notice::ForTheSender => t!(notice_for_the_sender),
    }
}

/// Why nothing is getting through to a friend, if nothing is.
pub fn delivery_trouble(delivery: Delivery) -> Option<&'static str> {
    match delivery {
        Delivery::Busy => Some(t!(relays_busy)),
        Delivery::Unreachable if page::is_online() => Some(t!(relays_unreachable)),
        Delivery::Offline | Delivery::Unreachable => Some(t!(no_connection)),
        Delivery::Sending if !page::is_online() => Some(t!(no_connection)),
        Delivery::WrongClock => Some(t!(wrong_clock)),
        Delivery::NotStored => Some(t!(no_room_for_move)),
        Delivery::Sending | Delivery::Sent => None,
    }
}

/// For something that the player has done and that no relay has yet.
pub fn unsent(delivery: Delivery) -> String {
    delivery_trouble(delivery).map_or(t!(sending).to_owned(), |trouble| t!(nothing_sent, trouble))
}

pub fn link_error(error: LinkError) -> &'static str {
    match error {
        LinkError::NotALink => t!(link_error_not_a_link),
        LinkError::TooLong => t!(link_error_too_long),
        LinkError::CutOff => t!(link_error_cut_off),
        LinkError::Altered => t!(link_error_altered),
        LinkError::Illegal => t!(link_error_illegal),
        LinkError::Newer => t!(link_error_newer),
    }
}

pub fn import_error(error: ImportError) -> String {
    String::from(match error {
        ImportError::TooLarge => t!(import_too_large),
        ImportError::Unopenable => t!(import_unopenable),
        ImportError::NotAnExport => t!(import_not_an_export),
        ImportError::WrongEncoding => t!(import_wrong_encoding),
        ImportError::Damaged => t!(import_damaged),
        ImportError::Wrapped => t!(import_wrapped),
        ImportError::IllegalGame(number) => return t!(import_illegal_game, number),
        ImportError::Newer => t!(import_newer),
        ImportError::NewerHere => t!(import_newer_here),
        ImportError::NoRoom => t!(import_no_room),
    })
}

pub fn imported(merged: Merged) -> String {
    let news = [
        (merged.new_games > PlayerRecord::GAMES_KEPT, t!(import_kept_latest)),
        (merged.added_to_patrols, t!(import_added_patrols)),
        (merged.advanced_a_game, t!(import_advanced)),
        (merged.set_a_game_aside, t!(import_set_game_aside)),
        (merged.set_a_position_aside, t!(import_set_position_aside)),
        (merged.kept_a_setting, t!(import_kept_settings)),
    ];
    let gains = [
        (merged.new_games, t!(imported, count = merged.new_games)),
        (merged.new_puzzles, t!(imported_puzzles, count = merged.new_puzzles)),
        (merged.new_stars, t!(imported_stars, count = merged.new_stars)),
    ];
    let mut told: Vec<_> = gains.iter().filter(|it| it.0 > 0).map(|it| it.1.as_str()).collect();
    if told.is_empty() {
        told.push(&gains[0].1);
    }
    told.extend(news.into_iter().filter_map(|(happened, sentence)| happened.then_some(sentence)));
    told.join(" ")
}
