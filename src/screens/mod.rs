//! One screen a file or folder.

mod battle;
mod curtain;
mod daily;
mod deploy;
mod duel;
mod friend;
mod game;
mod home;
mod legend;
mod link;
mod live;
mod medal;
mod more_games;
mod notices;
mod open_games;
mod parts;
mod play_button;
mod puzzle;
mod record;
mod result;
mod review;
mod rules;
mod score;
mod settings;
mod sketchpad;
mod solver;
mod waiting;

pub use home::keep_picture_of_home;
pub use notices::Notices;
pub use parts::{Draw, Part, loading};
