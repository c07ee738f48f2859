mod achievements;
mod arranging;
mod coaching;
mod counting;
mod exports;
mod links;
pub mod live;
mod puzzles;
pub mod races;
mod records;
mod reviewing;
mod saves;
mod settling;
mod solving;
mod telling;
mod two_devices;
mod typing;
mod variants;
mod weapons;

use battleship_core::{BySide, Fleet, Mode, Move, Rules, Setup, Side, Weapon};
use battleship_engine::Level;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use serde_json::Value;

use crate::{
    date::Date,
    game::{
        computer::Computer,
        game_kind::GameKind,
        memory::Memory,
        session::{Action, Session},
    },
    id::Id,
    name::Name,
    progress::{daily::Daily, series::Series},
};

pub const CLASSIC: Rules = Rules::new(Mode::Classic);

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub fn fleet(setup: Setup, seed: u64) -> Fleet {
    Fleet::random_in(setup, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

fn daily_hunt(daily: Daily) -> Session {
    Session::daily_opened_on(daily.date, daily)
}

fn admiral(seed: u64, rules: Rules, memory: Memory) -> Session {
    let computer = Computer { level: Level::Admiral, seed: 7, memory: Some(memory), mission: None };
    Session::against_computer(Id(seed), rules, computer)
}

/// Before its first shot.
pub fn against_computer(rules: Rules) -> Session {
    played(admiral(1, rules, Memory::default()), 0, 0)
}

pub fn friends(seed: u64, rules: Rules, name: &str) -> Session {
    let series = Series { score: BySide::new(2, 1), first: Side::Two };
    Session::pass_and_play(Id(seed), rules, BySide::from_fn(|_| Name::new(name)), series)
}

/// With every fleet in place, and then at most that many random moves.
pub fn played(mut session: Session, seed: u64, volleys: usize) -> Session {
    let setup = session.rules.setup();
    for (side, seed) in [(Side::One, session.id.0), (Side::Two, !session.id.0)] {
        session.apply(Action::Deploy(side, fleet(setup, seed)));
    }
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..volleys {
        let (Some(side), Some(battle)) = (session.to_act(), session.battle()) else { break };
        let knowledge = battle.knowledge(side).unwrap();
        let aims = || Weapon::ALL.into_iter().flat_map(|weapon| weapon.aims(setup.grid()));
        let weapon = || aims().filter(|aim| knowledge.check_move(aim).is_ok()).choose(rng);
        let weapon = knowledge.is_loaded().then(weapon).flatten();
        let volley = || Move::Volley(knowledge.unshot().sample(rng, battle.volley_size()));
        assert!(session.apply(Action::Play(side, weapon.unwrap_or_else(volley))));
    }
    session
}

pub fn finished(session: Session) -> Session {
    let seed = session.id.0;
    played(session, seed, usize::MAX)
}

/// A game against that level, in which `H` is the next hit in the fleet's order and `.` a miss.
pub fn scripted(id: u64, rules: Rules, level: Level, ours: &str, theirs: &str) -> Session {
    let computer = Computer { level, seed: 7, memory: None, mission: None };
    let mut session = played(Session::against_computer(Id(id), rules, computer), id, 0);
    let mut scripts = BySide::new(ours.chars(), theirs.chars());
    while let Some((side, letter)) = session.to_act().and_then(|it| Some((it, scripts[it].next()?)))
    {
        let target = session.game().unwrap().fleet(!side).unwrap();
        let knowledge = session.battle().unwrap().knowledge(side).unwrap();
        let square = match letter {
            'H' => target.squares().find(|&square| knowledge.check(square).is_ok()),
            _ => knowledge.unshot().find(|&square| target.unit_at(square).is_none()),
        };
        assert!(session.apply(Action::Play(side, Move::shot(square.unwrap()))));
    }
    session
}

/// That many hits, and then misses enough for any game.
pub fn hits(count: usize) -> String {
    "H".repeat(count) + &".".repeat(60)
}

pub fn given_up(mut session: Session) -> Session {
    assert!(session.apply(Action::Play(Side::One, Move::GiveUp)));
    session
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let own = [
        "classic:again",
        "7x7:4,3,2",
        "6x8:3,2,1:apart:silent",
        "8x8:U,T,2:islands=C3,D3:named:armed",
        "7x7:plane",
    ]
    .map(|text| text.parse().unwrap());
    prop::sample::select(GameKind::presets().map(GameKind::rules).chain(own).collect::<Vec<_>>())
}

/// Every kind of session, at every stage from its first look to its last shot.
fn any_session() -> impl Strategy<Value = Session> {
    let stage = prop::option::weighted(0.8, prop_oneof![0..6usize, 0..500usize]);
    (any::<u64>(), any_rules(), 0..6, stage, ".{0,30}").prop_map(
        |(seed, rules, kind, volleys, name)| {
            let (id, setup) = (Id(seed), rules.setup());
            let challenge = Session::challenge(id, rules, Id(!seed), Name::new(&name));
            let session = match kind {
                0 => admiral(seed, rules, Memory::default()),
                1 => friends(seed, rules, &name),
                2 => daily_hunt(Daily {
                    date: date("2027-01-31"),
                    mode: setup.mode().unwrap_or(Mode::Classic),
                }),
                3 => Session::invitation(id, rules, seed % 2 == 0, None),
                4 => challenge.with_fleet(Side::Two, fleet(setup, 1)),
                _ => {
                    let hunt = finished(challenge).finished().unwrap().game().clone();
                    Session::duel(id, rules, Name::new(&name), hunt).unwrap()
                }
            };
            let session = session.dealt(&mut |setup| fleet(setup, seed));
            match volleys {
                Some(volleys) => played(session, seed, volleys),
                None => session,
            }
        },
    )
}

/// Checks that every value of a stored document is written again, whatever is added beside it.
fn assert_nothing_lost(stored: &Value, written: &Value) {
    match (stored, written) {
        (Value::Object(stored), Value::Object(written)) => {
            for (name, value) in stored.iter().filter(|&(name, _)| name != "version") {
                assert_nothing_lost(value, written.get(name).unwrap_or(&Value::Null));
            }
        }
        (Value::Array(stored), Value::Array(written)) if stored.len() == written.len() => {
            stored.iter().zip(written).for_each(|(old, new)| assert_nothing_lost(old, new));
        }
        _ => assert_eq!(stored, written),
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The document as if a later release had written it.
fn from_the_future(text: &str) -> String {
    let mut document = json(text);
    document["version"] = 99.into();
    document.to_string()
}
