//! Addresses. They live in the fragment, so that any static host serves them all.

use std::fmt;

use crate::{
    date::Date,
    formats::link::{self, Link, LinkError},
    game::session::Slot,
    id::Id,
};
use battleship_core::Mode;
use battleship_voyage::Mission;
use percent_encoding::percent_decode_str;

use crate::progress::{lighthouses::WhichLighthouse, puzzles::Which};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// The game against the computer or of Pass & Play, at whatever stage it is.
    Play,
    /// Brings back a game that an import set aside.
    Resume(Id),
    /// Today's hunt, or that date's.
    Daily(Mode, Option<Date>),
    /// Today's puzzle, or that date's.
    Puzzle(Option<Date>),
    /// Corner it, without end.
    Practice,
    Puzzles,
    Lighthouse(WhichLighthouse),
    /// The form for a Lighthouse from a newspaper.
    FromPaper,
    /// Puzzles, with the calendar of Lighthouses at that date's month.
    LighthouseCalendar(Date),
    /// Puzzles, with a calendar of Corner it or of that mode's hunts, at this month or that date's.
    Calendar(Option<Mode>, Option<Date>),
    Duel(Id),
    Live(Id),
    /// A link from a friend, as it came, which [`Link::find`] reads.
    Link(String),
    Review(Id),
    /// The chart.
    Voyage,
    Mission(Mission),
    VoyageEnd,
    Patrol(PatrolPage),
    Friend,
    MoreGames,
    /// The sheet for rules of one's own, perhaps filled in with this written form.
    OwnRules(Option<String>),
    Solver,
    Record,
    Rules,
    Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PatrolPage {
    /// Where a boat is chosen.
    Dock,
    Today,
    Logbook,
    Sailing(Id),
    /// A friend's result as it came, which `battleship_patrol::Challenge` reads.
    Challenge(String),
}

impl Route {
    pub fn to(slot: Slot) -> Self {
        match slot {
            Slot::Current => Self::Play,
            Slot::Daily(daily) => Self::Daily(daily.mode, Some(daily.date)),
            Slot::Duel(id) => Self::Duel(id),
            Slot::Live(id) => Self::Live(id),
            Slot::Voyage(mission) => Self::Mission(mission),
        }
    }

    pub fn to_puzzle(which: Which) -> Self {
        which.date().map_or(Self::Practice, |date| Self::Puzzle(Some(date)))
    }

    pub fn to_link(link: &Link) -> Self {
        Self::Link(format!("#/link/{}", link::with_joints(&link.to_payload())))
    }

    /// Anything unknown leads Home.
    pub fn parse(fragment: &str) -> Self {
        let unknown =
            if fragment.contains("link") { Self::Link(fragment.to_owned()) } else { Self::Home };
        Self::parse_page(fragment).unwrap_or(unknown)
    }

    /// Where any link of ours leads, from a message that holds it.
    pub fn find(message: &str) -> Result<Self, LinkError> {
        match Link::find(message) {
            Err(LinkError::NotALink) => link::as_sent(message)
                .split_whitespace()
                .find_map(|word| Self::parse_page(word.split_once("#/")?.1))
                .ok_or(LinkError::NotALink),
            found => found.map(|link| Self::to_link(&link)),
        }
    }

    fn parse_page(fragment: &str) -> Option<Self> {
        let path = fragment.split('?').next()?.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        Some(match path.split('/').collect::<Vec<_>>()[..] {
            ["play"] => Self::Play,
            ["play", id] => Self::Resume(id.parse().ok()?),
            ["daily"] => Self::Daily(Mode::Classic, None),
            ["daily", mode] => Self::Daily(mode.parse().ok()?, None),
            ["daily", mode, date] => Self::Daily(mode.parse().ok()?, Some(date.parse().ok()?)),
            ["puzzle"] => Self::Puzzle(None),
            ["puzzle", date] => Self::Puzzle(Some(date.parse().ok()?)),
            ["practice"] => Self::Practice,
            ["puzzles"] => Self::Puzzles,
            ["lighthouse", "paper"] => Self::FromPaper,
            ["lighthouse", ref which @ ..] => Self::Lighthouse(WhichLighthouse::parse(which)?),
            ["calendar", "lighthouses", date] => Self::LighthouseCalendar(date.parse().ok()?),
            ["calendar"] => Self::Calendar(None, None),
            ["calendar", mode] => Self::Calendar(Some(mode.parse().ok()?), None),
            ["calendar", "puzzles", date] => Self::Calendar(None, Some(date.parse().ok()?)),
            ["calendar", mode, date] => {
                Self::Calendar(Some(mode.parse().ok()?), Some(date.parse().ok()?))
            }
            ["duel", id] => Self::Duel(id.parse().ok()?),
            ["live", id] => Self::Live(id.parse().ok()?),
            ["review", id] => Self::Review(id.parse().ok()?),
            ["voyage"] => Self::Voyage,
            ["voyage", "end"] => Self::VoyageEnd,
            ["voyage", id] => Mission::find(id).map_or(Self::Voyage, Self::Mission),
            ["patrol", "today"] => Self::Patrol(PatrolPage::Today),
            ["patrol", "logbook"] => Self::Patrol(PatrolPage::Logbook),
            ["patrol", "beat", ref code @ ..] => {
                Self::Patrol(PatrolPage::Challenge(code.join("/")))
            }
            ["patrol", id] if let Ok(id) = id.parse() => Self::Patrol(PatrolPage::Sailing(id)),
            ["patrol", ..] => Self::Patrol(PatrolPage::Dock),
            ["friend"] => Self::Friend,
            ["games"] => Self::MoreGames,
            ["own"] => Self::OwnRules(None),
            ["own", rules] => {
                Self::OwnRules(Some(percent_decode_str(rules).decode_utf8_lossy().into_owned()))
            }
            ["solver"] => Self::Solver,
            ["record"] => Self::Record,
            ["rules"] => Self::Rules,
            ["settings"] => Self::Settings,
            _ => return None,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Home => Ok(()),
            Self::Play => f.write_str("play"),
            Self::Resume(id) => write!(f, "play/{id}"),
            Self::Daily(Mode::Classic, None) => f.write_str("daily"),
            Self::Daily(mode, None) => write!(f, "daily/{mode}"),
            Self::Daily(mode, Some(date)) => write!(f, "daily/{mode}/{date}"),
            Self::Puzzle(None) => f.write_str("puzzle"),
            Self::Puzzle(Some(date)) => write!(f, "puzzle/{date}"),
            Self::Practice => f.write_str("practice"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Lighthouse(WhichLighthouse::Level) => f.write_str("lighthouse"),
            Self::Lighthouse(which) => write!(f, "lighthouse/{which}"),
            Self::FromPaper => f.write_str("lighthouse/paper"),
            Self::LighthouseCalendar(date) => write!(f, "calendar/lighthouses/{date}"),
            Self::Calendar(None, None) => f.write_str("calendar"),
            Self::Calendar(Some(mode), None) => write!(f, "calendar/{mode}"),
            Self::Calendar(None, Some(date)) => write!(f, "calendar/puzzles/{date}"),
            Self::Calendar(Some(mode), Some(date)) => write!(f, "calendar/{mode}/{date}"),
            Self::Duel(id) => write!(f, "duel/{id}"),
            Self::Live(id) => write!(f, "live/{id}"),
            Self::Link(text) => f.write_str(text.strip_prefix("#/").unwrap_or(text)),
            Self::Review(id) => write!(f, "review/{id}"),
            Self::Voyage => f.write_str("voyage"),
            Self::Mission(mission) => write!(f, "voyage/{mission}"),
            Self::VoyageEnd => f.write_str("voyage/end"),
            Self::Patrol(PatrolPage::Dock) => f.write_str("patrol"),
            Self::Patrol(PatrolPage::Today) => f.write_str("patrol/today"),
            Self::Patrol(PatrolPage::Logbook) => f.write_str("patrol/logbook"),
            Self::Patrol(PatrolPage::Sailing(id)) => write!(f, "patrol/{id}"),
            Self::Patrol(PatrolPage::Challenge(code)) => write!(f, "patrol/beat/{code}"),
            Self::Friend => f.write_str("friend"),
            Self::MoreGames => f.write_str("games"),
            Self::OwnRules(None) => f.write_str("own"),
            Self::OwnRules(Some(rules)) => write!(f, "own/{rules}"),
            Self::Solver => f.write_str("solver"),
            Self::Record => f.write_str("record"),
            Self::Rules => f.write_str("rules"),
            Self::Settings => f.write_str("settings"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_addresses_keep_their_meaning() {
        for (address, route) in [
            ("#/", Route::Home),
            ("#/play", Route::Play),
            ("#/daily", Route::Daily(Mode::Classic, None)),
            ("#/daily/planes-10", Route::Daily(Mode::Planes10, None)),
            ("#/daily/1986/2027-01-31", Route::Daily(Mode::Retro, Date::new(2027, 1, 31))),
            ("#/puzzle", Route::Puzzle(None)),
            ("#/puzzle/2027-01-31", Route::Puzzle(Date::new(2027, 1, 31))),
            ("#/practice", Route::Practice),
            ("#/puzzles", Route::Puzzles),
            ("#/lighthouse", Route::Lighthouse(WhichLighthouse::Level)),
            ("#/lighthouse/paper", Route::FromPaper),
            ("#/calendar/planes", Route::Calendar(Some(Mode::Planes), None)),
            ("#/calendar/puzzles/2026-11-01", Route::Calendar(None, Date::new(2026, 11, 1))),
            ("#/duel/00000000000000ff", Route::Duel(Id(255))),
            ("#/link/1a-_B", Route::Link("#/link/1a-_B".to_owned())),
            ("#/review/0000000000000001", Route::Review(Id(1))),
            ("#/voyage", Route::Voyage),
            ("#/voyage/1-1", Route::Mission(Mission::FIRST)),
            ("#/patrol", Route::Patrol(PatrolPage::Dock)),
            ("#/patrol/today", Route::Patrol(PatrolPage::Today)),
            ("#/patrol/logbook", Route::Patrol(PatrolPage::Logbook)),
            ("#/patrol/00000000000000ff", Route::Patrol(PatrolPage::Sailing(Id(255)))),
            ("#/patrol/beat/a-1", Route::Patrol(PatrolPage::Challenge("a-1".to_owned()))),
            ("#/solver", Route::Solver),
            ("#/record", Route::Record),
            ("#/rules", Route::Rules),
            ("#/settings", Route::Settings),
        ] {
            assert_eq!(Route::parse(address), route);
            assert_eq!(route.to_string(), address);
        }
    }

    #[test]
    fn any_link_of_ours_is_found_in_a_message() {
        let own = Route::OwnRules(Some("7x7:4,3,2".to_owned()));
        assert_eq!(Route::find("Try https://a.example/b/#/own/7x7:4,3,2. It is fun"), Ok(own));
        assert_eq!(Route::find("https://a.example/%23/puzzle"), Ok(Route::Puzzle(None)));
        assert_eq!(Route::find("https://a.example/#/nowhere"), Err(LinkError::NotALink));
    }

    #[test]
    fn what_chat_apps_add_is_ignored() {
        for address in ["#/daily).", "#/daily/", "#/daily?from=chat"] {
            assert_eq!(Route::parse(address), Route::Daily(Mode::Classic, None));
        }
        assert_eq!(Route::parse("#/nowhere"), Route::Home);
    }
}
