//! Whole games with weapons and the options that go with them, played at random.

use battleship_core::*;
use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

const RULES: &[&str] = &[
    "arsenal",
    "8x8:U,T,2,2:islands=C3,D3,F6:armed",
    "7x6:T,V,V,1:apart:named:armed",
    "6x9:4,3,3,2:islands=A1,C4,F9:apart:armed",
    "12x12:U,U,4,V,2:islands=L12:named:armed",
    "7x7:V,V,2:islands=D4:named:apart:salvo",
    "6x6:T,3:silent:again",
    "8x8:plane-10,plane-10",
];

fn random_move(battle: &Battle, side: Side, random: &mut Xoshiro256PlusPlus) -> Move {
    let known = battle.knowledge(side).unwrap();
    let aims = Weapon::ALL.choose(random).unwrap().aims(known.setup().grid());
    let aim = aims.choose(random).filter(|it| battle.check_move(side, it).is_ok());
    aim.cloned()
        .unwrap_or_else(|| Move::Volley(known.unshot().sample(random, battle.volley_size())))
}

/// Some are solo, and some are left unfinished.
fn random_game(rules: &str, seed: u64) -> Game {
    let (rules, random) = (rules.parse::<Rules>().unwrap(), &mut SeedableRng::seed_from_u64(seed));
    let [one, two] = Side::BOTH.map(|_| Fleet::random_in(rules.setup(), random));
    let mut game = match seed % 4 {
        0 => Game::solo(two),
        _ => Game::new(rules, [one, two], Side::Two).unwrap(),
    };
    while let Phase::Turn(side) = game.phase() {
        let action = random_move(game.battle(), side, random);
        game.play(side, &action).unwrap();
        if random.random_ratio(1, 200) {
            break;
        }
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_record_replays_to_the_same_game(rules in prop::sample::select(RULES), seed: u64) {
        let game = random_game(rules, seed);
        prop_assert_eq!(game.rules().record_version(), 3);
        prop_assert_eq!(&Game::from_bytes(&game.to_bytes())?, &game);
        prop_assert_eq!(&game.to_string().parse::<Game>()?, &game);
        prop_assert_eq!(Rules::from_bytes(&game.rules().to_bytes())?, game.rules());
    }

    #[test]
    fn a_damaged_record_is_refused_or_is_another_game(
        rules in prop::sample::select(RULES),
        seed: u64,
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = random_game(rules, seed).to_bytes();
        prop_assert!(Game::from_bytes(&bytes[..place.index(bytes.len())]).is_err());
        *place.get_mut(&mut bytes) = byte;
        prop_assert!(Game::from_bytes(&bytes).ok().is_none_or(|game| game.to_bytes() == bytes));
    }

    #[test]
    fn knowledge_is_true_and_replays_from_its_moves(rules in prop::sample::select(RULES), seed: u64) {
        let game = random_game(rules, seed);
        let (known, fleet) = (game.battle().knowledge(Side::One).unwrap(), game.fleet(Side::Two).unwrap());
        prop_assert_eq!(&serde_json::from_str::<Knowledge>(&serde_json::to_string(known)?)?, known);
        let moves = known.moves();
        let half = moves.len() / 2;
        prop_assert_eq!(known.after_moves(half), Knowledge::with_moves(known.setup(), &moves[..half])?);
        if game.rules().turn() != TurnRule::Salvo {
            prop_assert_eq!(known.turns(), game.battle().turns(Side::One));
        }

        prop_assert!(fleet.squares().all(|square| !known.is_water(square)));
        prop_assert!(known.wrecks().iter().all(|&wreck| fleet.units().any(|own| own == wreck)));
        for sounding in known.soundings() {
            let block = known.setup().grid().block(sounding.centre);
            let unfound = block.filter(|&it| fleet.unit_at(it).is_some() && known.check(it).is_ok());
            prop_assert_eq!(unfound.count(), usize::from(sounding.unfound));
        }
    }
}
