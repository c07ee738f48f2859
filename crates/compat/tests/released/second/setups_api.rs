use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::RangeInclusive,
    str::FromStr,
};

use battleship_core::*;

use super::{read, small_fleet};
use crate::{implement, stored};

implement!(Preset, Setup, SetupError, Spacing, TurnRule => Copy);
implement!(Preset, Setup, SetupError, Spacing, TurnRule => Debug);
implement!(Preset, SetupError => Eq);
implement!(Announce, Grid, Rules, Setup, Spacing, TurnRule => Ord);
implement!(Announce, Grid, Preset, Rules, Setup, Spacing, TurnRule => Hash);
implement!(Rules, Setup => Display);
implement!(Rules, Setup => FromStr<Err = SetupError>);
implement!(SetupError => Error);
implement!(RecordError => From<SetupError>);
implement!(Preset, Setup => Send);
implement!(Preset, Setup => Sync);

#[test]
fn setups_and_presets_are_constants() {
    const PRESET: Preset = Preset::ALL[6];
    const SETUP: Setup = PRESET.rules().setup();
    assert_eq!(const { (PRESET.id(), PRESET.rules().turn()) }, ("sea-battle", TurnRule::Again));
    assert_eq!(const { (SETUP.grid().area(), SETUP.spacing()) }, (100, Spacing::Apart));
    assert_eq!(const { (SETUP.announce(), SETUP.has_planes()) }, (Announce::Sinkings, false));
    assert_eq!(const { Mode::Planes.setup() }.mode(), Some(Mode::Planes));
    let limits: (RangeInclusive<u8>, RangeInclusive<usize>, RangeInclusive<u8>) =
        (Setup::SIDES, Setup::SHIPS, Setup::LENGTHS);
    assert_eq!(limits, (5..=12, 1..=12, 1..=5));

    assert_eq!((SETUP.mode(), SETUP.unit_count(), SETUP.vital_squares()), (None, 10, 20));
    let units: Vec<Unit> = SETUP.units();
    assert_eq!((units[0].class(), units[9]), (Class::Battleship, SETUP.unit(9)));
    assert_eq!((units[9].class(), units[9].facings()), (Class::Submarine, &[Facing::Left][..]));
    assert_eq!((SETUP.answers().count(), SETUP.is_vital(Answer::Hit)), (6, true));
    assert!(Square::new(25, 11).is_some());
}

#[test]
fn rules_are_built_written_and_stored() {
    let setup = Setup::ships(7, 6, &[2, 3], Spacing::MayTouch, Announce::Sinkings).unwrap();
    let rules = Rules::of(setup).with_turn(TurnRule::Salvo).unwrap();
    assert_eq!((rules.to_string(), rules.preset()), ("7x6:3,2:salvo".to_owned(), None));
    assert_eq!((rules.mode, rules.fire_again), (Mode::Classic, false));
    assert_eq!(rules, stored(r#"{"mode":"7x6:3,2:salvo","fire_again":false}"#));
    assert_eq!(rules.with_fire_again(true), stored(r#"{"mode":"7x6:3,2","fire_again":true}"#));
    assert_eq!((setup, Rules::of(setup).turn()), (stored(r#""7x6:3,2""#), TurnRule::OneShot));
    assert_eq!(read::<Rules>("7x7:2,3,4").preset().map(Preset::id), Some("quick"));
    assert_eq!(read::<Setup>("10x10:2,3,3,4,5"), Mode::Classic.setup());
}

#[test]
fn setups_keep_their_order() {
    let ordered = [
        "5x5:5,4,3,3,2",
        "classic",
        "10x10:5,4,3,3,2:silent",
        "10x10:5,4,3,3,2:apart",
        "planes",
        "planes-10",
        "1986",
        "9x9:5",
        "9x9:5,5",
        "9x9:4",
        "9x9:5,4",
        "7x7:4,3,2",
        "9x9:2,2",
        "5x5:1",
        "5x6:1",
        "5x5:5,1",
    ];
    assert!(ordered.map(read::<Setup>).is_sorted_by(|one, next| one < next));
}

#[test]
fn rules_are_refused_with_a_cause() {
    for (text, cause) in [
        ("chess", SetupError::Unreadable),
        ("4x5:2", SetupError::GridSize),
        ("5x5:", SetupError::ShipCount),
        ("7x7:6", SetupError::ShipLength),
        ("5x5:5,5,5,1:apart", SetupError::DoesNotFit),
        ("quick:silent:salvo", SetupError::SilentSalvo),
        ("quick:again:salvo", SetupError::TwoTurnRules),
        ("planes:apart", SetupError::OnlyAgain),
    ] {
        assert_eq!(text.parse::<Rules>(), Err(cause));
    }
    let with_noses = Setup::ships(5, 5, &[2], Spacing::Apart, Announce::Noses);
    assert_eq!(with_noses, Err(SetupError::ShipsWithNoses));
}

#[test]
fn fleets_are_placed_in_any_setup() {
    let (fleet, setup) = (small_fleet(), small_fleet().setup());
    let mut draft = Draft::blank(setup);
    draft.place(0, read("A1 left")).unwrap();
    assert_eq!(draft.place(1, read("C2 left")), Err(PlacementError::TooClose(Class::Destroyer)));
    assert!(draft.is_water(read("C2")) && !draft.is_water(read("A1")));
    draft.remove(0);
    assert_eq!((draft.setup(), draft.places()), (setup, &[None, None][..]));
    assert_eq!([draft.mode(), fleet.mode()], [Mode::Classic; 2]);
    assert_eq!(Fleet::placed(setup, &[read("A1 left"), read("E5 left")]).as_ref(), Ok(&fleet));
    let mut picks = [0, 24].into_iter();
    assert_eq!(Fleet::draw_in(setup, |_| picks.next().unwrap()), fleet);
}
