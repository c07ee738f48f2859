//! What a player has done and earned, over many games.

pub mod achievements;
pub mod bookmarks;
pub mod daily;
pub mod lighthouses;
pub mod livery;
pub mod patrols;
pub mod player_record;
pub mod puzzles;
pub mod races;
pub mod series;
pub mod stars;
pub mod streak;
pub mod voyage;
