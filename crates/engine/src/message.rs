//! All that can be asked of the engine, and what it says back.

use battleship_core::{Fleet, Knowledge, Move, Setup, Square};
use serde::{Deserialize, Serialize};

use crate::{Habits, Level};

/// A question. Equal requests get equal replies, whatever was asked before and on any machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Where would this level hide its fleet? Answered by [`Reply::Fleet`].
    Hide {
        /// Who is hiding.
        level: Level,
        /// A new one for each game.
        seed: u64,
        /// The game to be played.
        setup: Setup,
        /// Read by Admiral alone.
        habits: Habits,
    },
    /// What are the odds here? Answered by [`Reply::Advice`] or [`Reply::Impossible`].
    Advise(Knowledge),
    /// What would this level play? It may be a weapon if one is loaded, and after sonar it must be
    /// asked again. Answered by [`Reply::Move`].
    Move {
        /// Who is playing.
        level: Level,
        /// The same for a whole game, and independent of any seed for deploying.
        seed: u64,
        /// What it has been told so far.
        knowledge: Knowledge,
        /// Read by Admiral alone.
        habits: Habits,
        /// How many squares a volley calls.
        volley_size: usize,
    },
    /// How good is each shot of this move, given only what was known before the whole of it?
    /// A weapon gets one verdict. Answered by [`Reply::Judgements`] or [`Reply::Impossible`].
    JudgeMove(Knowledge, Move),
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(clippy::large_enum_variant, reason = "a reply is made once, and few are kept")]
pub enum Reply {
    /// The computer's own fleet.
    Fleet(Fleet),
    /// The odds and the best shot.
    Advice(Advice),
    /// A verdict on each shot of a volley, in the order given. Their odds are all the same, but
    /// each has its own best square: the one that would best have gone with the better shots.
    Judgements(Vec<Judgement>),
    /// No fleet fits. Holds the position, from zero, of the first report that made it so. A
    /// weapon's reports count together, as its last.
    Impossible(usize),
    /// A legal move, unless nothing can be fired. The engine never gives up.
    Move(Option<Move>),
}

/// What the answers so far imply, taking every fleet that fits them as equally likely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// How many fleets fit, or `None` where the odds are sampled.
    pub fleets: Option<u64>,
    /// For each square, row by row, the chance that a shot there hits something vital (a ship,
    /// or a plane's nose), in parts of [`Advice::CERTAIN`]. Zero only where it is impossible or
    /// already fired at, and certain only where that is proved.
    pub vital: Vec<u16>,
    /// Admiral's plain shot, without memory, unless the game is won.
    pub best: Option<Square>,
    /// The weapon that Admiral would use instead. `None` if nothing is loaded, or if it would
    /// fire at `best` first and keep the load.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<WeaponOdds>,
}

/// A use of a weapon, and what can be expected of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponOdds {
    /// A bomb, a torpedo or sonar.
    pub action: Move,
    /// The chance that it hits a ship, or that sonar counts more than none, in parts of
    /// [`Advice::CERTAIN`]. Zero or certain only where that is proved.
    pub finds: u16,
    /// The mean number of hits that it makes, in the same parts. Sonar makes none.
    pub hits: u16,
}

impl Advice {
    /// A chance of one.
    pub const CERTAIN: u16 = 10_000;

    /// Admiral's move, without memory: its weapon if it would use one, or else its shot.
    pub fn best_move(&self) -> Option<Move> {
        self.weapon.as_ref().map(|weapon| weapon.action.clone()).or(self.best.map(Move::shot))
    }
}

/// A verdict on a shot or a weapon that does not depend on what it hit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The position before the move.
    pub advice: Advice,
    /// From 0, worthless, to 100, as good as the best. A side's accuracy is the mean.
    pub score: u8,
    /// The score in a word.
    pub grade: Grade,
    /// The main thing wrong with it.
    pub reason: Reason,
    /// The odds of the move that was judged, if it was a legal use of a weapon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<WeaponOdds>,
}

/// A band of scores, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
}

/// Why a move scored as it did. For a weapon, read its footprint for the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// It was the best shot, or near enough.
    Sound,
    /// No unit could cover the square.
    NothingFits,
    /// Its answer was known beforehand, and it could hit nothing vital.
    NothingToLearn,
    /// It went hunting while a hit was waiting to be followed up.
    LeftAHit,
    /// The best move was likelier to hit something vital.
    LessLikely,
    /// It was about as likely to hit, but the best square ruled out more.
    LessTelling,
    /// The best weapon would have made more hits on average.
    FewerHits,
    /// It took a turn, where sonar would have searched and left the shot.
    SonarWasFree,
    /// It was a plain shot with a weapon ready, so a miss would load nothing.
    KeptTheLoad,
    /// It was a weapon, where a plain shot should have come first.
    SpentTheLoad,
}
