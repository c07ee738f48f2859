use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use battleship_core::*;

use crate::{implement, stored};

implement!(Announce, Answer, Class, Command, Facing, Grid, Mode, Outcome, Phase, Placement,
    PlacementError, RecordError, Rules, Shot, ShotError, Side, Square, SquareSet, Unit => Copy);
implement!(Draft, Fleet, Game, Hunt, Knowledge, NotationError => Clone);
implement!(Announce, Command, Draft, Game, Grid, Hunt, Knowledge, NotationError, Outcome, Phase,
    PlacementError, RecordError, Rules, ShotError, SquareSet, Unit => Eq);
implement!(Announce, Command, Draft, Fleet, Game, Grid, Hunt, Knowledge, Rules, Unit => Debug);
implement!(Answer, Class, Facing, Fleet, Mode, Placement, Shot, Side, Square, SquareSet => Hash);
implement!(Mode, Square => Ord);
implement!(Answer, Game, Mode, Placement, Shot, Square => Display);
implement!(Answer, Class, Mode, Placement, Shot, Square => FromStr<Err = NotationError>);
implement!(Game => FromStr<Err = RecordError>);
implement!(NotationError, PlacementError, RecordError, ShotError => Error);
implement!(RecordError => From<PlacementError>);
implement!(RecordError => From<ShotError>);
implement!(Draft, Fleet, Game, Hunt, Knowledge, Rules => Send);
implement!(Draft, Fleet, Game, Hunt, Knowledge, Rules => Sync);

const STACKED: &str =
    r#"{"mode":"classic","places":["A1 left","A2 left","A3 left","A4 left","A5 left"]}"#;

fn square(text: &str) -> Square {
    text.parse().unwrap()
}

#[test]
fn modes_and_rules_are_constants() {
    const MODE: Mode = Mode::ALL[3];
    const RULES: Rules = Rules::new(MODE).with_fire_again(true);
    const UNITS: &[Unit] = MODE.units();
    assert_eq!(const { (MODE.id(), MODE.has_planes()) }, ("1986", false));
    assert_eq!(const { (MODE.announce(), MODE.grid().area()) }, (Announce::Nothing, 234));
    assert_eq!(const { (UNITS[2].class(), UNITS[2].size()) }, (Class::Cruiser, 4));
    assert_eq!((MODE.vital_squares(), MODE.is_vital(Answer::Hit)), (32, true));
    assert!(MODE.answers().eq([Answer::Miss, Answer::Hit]));
    assert!(Mode::Planes.answers().eq([Answer::Miss, Answer::Hit, Answer::Nose]));
    assert_eq!(Mode::Classic.answers().count(), 7);

    let Rules { mode, fire_again, .. } = RULES;
    assert_eq!((mode, fire_again), (Mode::Retro, true));
    let mut rules = RULES;
    (rules.mode, rules.fire_again) = (Mode::Classic, false);
    assert_eq!(rules, Rules::new(Mode::Classic));
    assert!(Game::new(rules, [stored(STACKED), stored(STACKED)], Side::One).is_some());
}

/// Each match has no wildcard, so a new variant or field stops this compiling.
#[test]
fn exhaustive_types_gain_nothing() {
    let (Mode::Classic | Mode::Planes | Mode::Planes10 | Mode::Retro) = Mode::Classic;
    let (Announce::Sinkings | Announce::Noses | Announce::Nothing) = Announce::Noses;
    let (Phase::Turn(Side::One | Side::Two) | Phase::Over(_)) = Phase::Turn(Side::One);
    let (Facing::Up | Facing::Right | Facing::Down | Facing::Left) = Facing::Up;
    let (Class::Carrier
    | Class::Battleship
    | Class::Cruiser
    | Class::Submarine
    | Class::Destroyer
    | Class::Frigate
    | Class::Plane) = Class::Plane;
    let Shot { square: at, answer } = stored(r#""F4 sunk frigate""#);
    let (Answer::Miss | Answer::Hit | Answer::Sunk(_) | Answer::Nose) = answer;
    assert!(answer.struck() && answer.destroyed());
    assert_eq!(stored::<Placement>(r#""F4 up""#), Placement { head: at, facing: Facing::Up });
    assert_eq!([Mode::Planes10 as u8, Facing::Left as u8], [2, 3]);
    assert_eq!(Side::BOTH.map(|side| (!side).index()), [1, 0]);
    assert_eq!(Class::Frigate.id(), "frigate");
}

#[test]
fn grids_squares_and_units_keep_their_geometry() {
    let (grid, b3) = (Mode::Retro.grid(), Square::new(1, 2).unwrap());
    assert_eq!((grid.width(), grid.height(), grid.corner()), (26, 9, square("A1")));
    assert_eq!((b3.column(), b3.row(), b3.letter(), grid.contains(b3)), (1, 2, 'B', true));
    assert_eq!(grid.index(b3), 53);
    for found in [grid.square(1, 2), grid.square_at(53), grid.squares().clone().nth(53)] {
        assert_eq!(found, Some(b3));
    }
    assert_eq!(grid.offset(b3, Facing::ALL[0].step()), grid.neighbours(b3).next());

    let (ship, at) = (Mode::Classic.units()[4], Placement::new(b3, Facing::Up));
    assert_eq!(ship.facings(), [Facing::Left, Facing::Up]);
    assert!(ship.offsets(Facing::Left).eq([(0, 0), (1, 0)]));
    assert!(ship.fits(grid, at) && ship.covers(at, square("B4")));
    assert_eq!(ship.placements(grid)[1], Placement::new(square("A1"), Facing::Up));
    let (mut set, own) = (SquareSet::default(), ship.squares(grid, at).collect::<SquareSet>());
    set.insert(b3);
    assert!(set.intersects(&own) && (set | own).contains(square("B4")));
}

#[test]
fn commands_are_read() {
    let (grid, a1) = (Mode::Classic.grid(), square("A1"));
    assert_eq!(grid.parse_command("1a"), Ok(Command::Square(a1)));
    assert_eq!(grid.parse_command("a1a1"), Ok(Command::Ends(a1, a1)));
    assert_eq!(grid.parse_command("a1 up"), Ok(Command::Heading(Placement::new(a1, Facing::Up))));
    assert_eq!(grid.parse_command("qqq"), Ok(Command::GiveUp));
    assert_eq!(grid.parse_square(""), Err(NotationError::Empty));
    assert_eq!(grid.parse_square("?"), Err(NotationError::Unreadable));
    assert_eq!(grid.parse_square("A11"), Err(NotationError::OffBoard("A11".to_owned())));
    let unknown = NotationError::Unknown { kind: "mode", word: "quick".to_owned() };
    assert_eq!("quick".parse::<Mode>(), Err(unknown));
}

/// `parse().unwrap()` infers `Mode` only while the parameter is not generic.
#[test]
fn drafts_become_fleets() {
    let mut draft = Draft::empty("classic".parse().unwrap());
    assert_eq!(Fleet::try_from(draft.clone()), Err(PlacementError::WrongCount));
    assert_eq!(draft.place(0, "J1 left".parse().unwrap()), Err(PlacementError::OffBoard));
    draft.place(0, "A1 left".parse().unwrap()).unwrap();
    let overlap = draft.place(1, "A1 up".parse().unwrap());
    assert_eq!(overlap, Err(PlacementError::Overlaps(Class::Carrier)));
    assert_eq!((draft.mode(), draft.unit_at(square("E1"))), (Mode::Classic, Some(0)));
    assert_eq!(draft, stored(r#"{"mode":"classic","places":["A1 left",null,null,null,null]}"#));

    let fleet: Fleet = stored(STACKED);
    let places: Vec<Placement> = Draft::from(&fleet).places().iter().flatten().copied().collect();
    assert_eq!(Fleet::new("classic".parse().unwrap(), &places).as_ref(), Ok(&fleet));
    assert_eq!((fleet.mode(), fleet.squares().count()), (Mode::Classic, 17));
    assert_eq!(fleet.unit_at(square("B5")), fleet.units().last());
    let mut picks = (0..).step_by(30);
    let drawn = Fleet::draw("classic".parse().unwrap(), |count| picks.next().unwrap() % count);
    assert_eq!(drawn.units().next().unwrap().1, places[0]);
}

#[test]
fn hunts_give_knowledge() {
    let mut hunt = Hunt::new(stored(STACKED));
    assert_eq!(hunt.fire(square("A5")), Ok(Answer::Hit));
    assert_eq!(hunt.fire(square("B5")), Ok(Answer::Sunk(Class::Destroyer)));
    let known: &Knowledge = hunt.knowledge();
    assert_eq!(*known, stored(r#"{"mode":"classic","shots":["A5 hit","B5 sunk destroyer"]}"#));
    assert_eq!(
        Knowledge::from_shots("classic".parse().unwrap(), known.shots()).as_ref(),
        Ok(known)
    );
    assert_eq!(known.after(0), Knowledge::new("classic".parse().unwrap()));
    assert_eq!((known.mode(), known.vital_hits(), known.is_won()), (Mode::Classic, 2, false));
    assert_eq!((known.answer_at(square("A5")), known.unshot().count()), (Some(Answer::Hit), 98));
    assert_eq!(known.wrecks(), [hunt.fleet().units().last().unwrap()]);
    assert_eq!(known.check(square("A5")), Err(ShotError::Repeated(square("A5"))));
    assert_eq!(known.check(square("K1")), Err(ShotError::OffBoard(square("K1"))));
    let nose = known.clone().record("A1 nose".parse().unwrap());
    assert_eq!(nose, Err(ShotError::NeverAnnounced(Answer::Nose)));
}

#[test]
fn games_are_played_and_recorded() {
    let rules = stored(r#"{"mode":"classic","fire_again":true}"#);
    let mut game =
        Game::new(rules, [stored(STACKED), stored(STACKED)], stored(r#""two""#)).unwrap();
    assert_eq!(game.fire(square("A1")), Ok(Answer::Hit));
    assert_eq!((game.rules(), game.phase()), (rules, Phase::Turn(Side::Two)));
    assert_eq!(game.shots(), [(Side::Two, "A1 hit".parse().unwrap())]);
    game.surrender(Side::One).unwrap();
    let Outcome { winner, by_surrender, .. } = game.outcome().unwrap();
    assert_eq!((winner, by_surrender), (Side::Two, true));
    assert_eq!(game.fire(square("A2")), Err(ShotError::GameOver));
    assert_eq!(game, stored(r#""AQAOAAMKAxQDHgMoAwADCgMUAx4DKAMBAAA""#));
    assert_eq!(Game::from_bytes(&game.to_bytes()), Ok(game));

    assert!(Game::solo(stored(STACKED)).hunt(Side::Two).is_none());
    assert_eq!(Game::from_bytes(&[u8::MAX]), Err(RecordError::Newer));
    assert_eq!(Game::from_bytes(&[1]), Err(RecordError::Truncated));
    assert_eq!(Game::from_bytes(&[1, 4]), Err(RecordError::Malformed));
    let wrapped = [PlacementError::OffBoard.into(), ShotError::GameOver.into()];
    assert!(matches!(wrapped, [RecordError::Fleet(_), RecordError::Shot(_)]));
    assert_eq!(stored::<(Mode, Square, Facing)>(r#"["planes-10","J10","left"]"#).0, Mode::Planes10);
}
