use battleship_core::{Answer, SquareSet, Unit, Weapon};

use crate::log::{Entry, Log};

/// What earns a star. Only a win meets any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Destroy the fleet.
    Win,
    /// Have at least this many shells left.
    Spare(usize),
    /// Hit with this many moves in a row. Only against a fleet that dodges is that no matter of luck.
    Streak(usize),
    /// Hit with the first shot, also against a fleet that dodges.
    OpenWithHit,
    /// Fire each plain shot where a ship that is left could lie.
    NoWaste,
    /// While a ship is wounded, fire each plain shot where a ship could run on from a hit.
    FollowUp,
    /// Keep to one colour of a checkerboard, either one, whenever no ship is wounded.
    OneColour,
    /// Sink a ship of the smallest size first.
    SmallestFirst,
    /// Sink a ship of the largest size first.
    LargestFirst,
    /// Use no weapon.
    NoWeapon,
    /// Have one sonar count at least this many.
    SonarCount(usize),
    /// Hit with this many torpedoes.
    TorpedoHits(usize),
    /// Hit this many squares with one bomb.
    BombHits(usize),
    /// Sink a ship with a bomb or a torpedo.
    WeaponSinks,
    /// Hit planes at most this often anywhere but the nose.
    FewWounds(usize),
    /// Take no hint.
    NoHints,
    /// End a duel with at least this many squares of one's own ships not hit.
    Margin(usize),
    /// Lose no plane in a duel.
    NoLoss,
    /// Mark the whole of a Lighthouse's largest ship before any other.
    MarkLargestFirst,
    /// Solve a Lighthouse in at most this many steps.
    FewSteps(usize),
    /// Never have more than this many squares marked as water.
    LittleWater(usize),
    /// Take back no ship mark.
    NoTakeback,
}

impl Goal {
    /// `log` is of a win.
    pub(crate) fn is_met(self, log: &Log) -> bool {
        let entries = || log.entries.iter();
        let uses = |weapon| entries().filter(move |entry| entry.action.weapon() == Some(weapon));
        let weapons = || entries().filter(|entry| entry.action.weapon().is_some());
        let sizes = log.setup.units().into_iter().map(Unit::size);
        match self {
            Self::Win => true,
            Self::Spare(shells) => log.shells_left >= shells,
            Self::Streak(length) => longest_streak(log) >= length,
            Self::OpenWithHit => log.shots().next().is_some_and(|shot| shot.answer.struck()),
            Self::NoWaste => entries().all(|entry| is_aimed_at(entry, |_| true)),
            Self::FollowUp => entries().filter(|entry| !entry.is_search()).all(follows_a_hit),
            Self::OneColour => searches_one_colour(log),
            Self::SmallestFirst => size_sunk_first(log) == sizes.min(),
            Self::LargestFirst => size_sunk_first(log) == sizes.max(),
            Self::NoWeapon => weapons().next().is_none(),
            Self::SonarCount(count) => entries().any(|entry| entry.count >= Some(count)),
            Self::TorpedoHits(hits) => {
                uses(Weapon::Torpedo).map(Entry::hits).sum::<usize>() >= hits
            }
            Self::BombHits(hits) => uses(Weapon::Bomb).any(|entry| entry.hits() >= hits),
            Self::WeaponSinks => {
                weapons().flat_map(|entry| &entry.shots).any(|shot| shot.answer.destroyed())
            }
            Self::FewWounds(most) => {
                log.shots().filter(|shot| shot.answer.wounded()).count() <= most
            }
            Self::NoHints => !log.hinted,
            Self::Margin(squares) => log.damage + squares <= log.setup.vital_squares(),
            Self::NoLoss => log.damage == 0,
            // No shot meets a goal of marking.
            Self::MarkLargestFirst
            | Self::FewSteps(_)
            | Self::LittleWater(_)
            | Self::NoTakeback => false,
        }
    }
}

/// Whether a plain shot fell on such a place. Only what was known counts, and never the answer.
fn is_aimed_at(entry: &Entry, is_wanted: impl Fn(&SquareSet) -> bool) -> bool {
    let covers = |square| entry.places().iter().any(|it| it.contains(square) && is_wanted(it));
    entry.plain_shot().is_none_or(covers)
}

fn follows_a_hit(entry: &Entry) -> bool {
    is_aimed_at(entry, |place| place.iter().any(|it| entry.before.answer_at(it).is_some()))
}

fn longest_streak(log: &Log) -> usize {
    let strikes = log.entries.iter().filter(|entry| entry.action.takes_turn());
    let runs = strikes.scan(0, |run, entry| {
        *run = if entry.hits() > 0 { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}

fn searches_one_colour(log: &Log) -> bool {
    let searches = log.entries.iter().filter(|entry| entry.is_search());
    let mut colours = searches.filter_map(Entry::plain_shot).map(|it| (it.row() + it.column()) % 2);
    let first = colours.next();
    colours.all(|colour| Some(colour) == first)
}

fn size_sunk_first(log: &Log) -> Option<usize> {
    let first = log.shots().find(|shot| shot.answer.destroyed())?;
    let mut units = log.setup.units().into_iter();
    units.find(|unit| first.answer == Answer::Sunk(unit.class())).map(Unit::size)
}
