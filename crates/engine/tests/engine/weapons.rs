//! How the levels use weapons, and how Hint and Review treat them.

use battleship_core::{Hunt, Knowledge, Move, Weapon};
use battleship_engine::{Advice, Grade, Level, PastGame, Reason};

use crate::support::*;

const LOADED: &str = "E5 miss; F7 miss; C4 miss";

fn weapons_used(game: &Knowledge) -> Vec<Weapon> {
    game.moves().iter().filter_map(|it| it.action.weapon()).collect()
}

#[test]
fn every_level_hides_and_plays_under_every_rule() {
    for text in [
        "8x8:U,T,2,2:islands=C3,D3,F6:named:armed",
        "9x7:V,V,V,2,1:apart:armed",
        "10x10:4,3,3,2,2,2,1,1,1,1:apart:armed",
        "5x5:5,4,4,3,3,2:armed",
        "8x8:T,V,V:silent",
        "7x7:plane",
        "12x12:plane-10,plane-10",
    ] {
        let (setup, mut computer) = (rules(text).setup(), Computer::default());
        // The last game gives Admiral a fleet that it has seen.
        for (seed, &level) in
            [0, 1, 2, 3, 4, 4].into_iter().zip(Level::ALL.iter().chain([&Level::Admiral]))
        {
            let fleet = fleet_of(setup, seed);
            assert_eq!(computer.deploy(level, seed, setup).setup(), setup);
            let shots = squares_fired(&computer.play_out(level, seed, Hunt::new(fleet.clone())));
            computer.habits.learn(PastGame { fleet, shots });
        }
    }
}

#[test]
fn each_level_uses_weapons_in_character_and_beats_the_one_below() {
    let (setup, mut computer) = (rules("arsenal").setup(), Computer::default());
    let mut turns = Vec::new();
    for &level in Level::ALL {
        let play = |seed| computer.play_out(level, seed, Hunt::new(fleet_of(setup, seed)));
        let games: Vec<_> = (0..25).map(play).collect();
        let used: Vec<_> = games.iter().flat_map(weapons_used).collect();
        for weapon in Weapon::ALL {
            let is_expected = level != Level::Casual || weapon == Weapon::Bomb;
            assert_eq!(used.contains(&weapon), is_expected, "{level} and {weapon:?}");
        }
        turns.push(mean(games.iter().map(Knowledge::turns)));
    }
    // So few games cannot tell Admiral from Hard.
    assert!(turns[..4].is_sorted_by(|weaker, stronger| weaker > stronger), "{turns:?}");
    assert!(turns[4] < 33.0, "{turns:?}");
}

#[test]
fn a_move_depends_only_on_the_seed_and_the_position() {
    let (setup, mut computer) = (rules("arsenal").setup(), Computer::default());
    for &level in Level::ALL {
        let game = computer.play_out(level, 7, Hunt::new(fleet_of(setup, 7)));
        for (nth, played) in game.moves().into_iter().enumerate().take(16) {
            let again = Computer::default().choose(level, 7, &game.after_moves(nth));
            assert_eq!(again, Some(played.action), "{level}");
        }
    }
}

#[test]
fn a_request_for_a_shot_never_spends_the_load() {
    let known = after_moves("arsenal", LOADED);
    for &level in Level::ALL {
        assert!(known.check(Computer::default().shot(level, 1, &known).unwrap()).is_ok());
    }
}

#[test]
fn contradictory_answers_still_get_a_legal_move() {
    let known = after_moves("arsenal", &format!("J10 sunk carrier; {LOADED}"));
    for &level in Level::ALL {
        assert_eq!(
            known.check_move(&Computer::default().choose(level, 1, &known).unwrap()),
            Ok(())
        );
    }
}

#[test]
fn advice_names_a_weapon_only_when_one_is_loaded() {
    let (known, mut computer) = (after_moves("arsenal", LOADED), Computer::default());
    let unloaded = computer.advise(&known.after(2));
    assert_eq!((&unloaded.weapon, unloaded.best_move()), (&None, unloaded.best.map(Move::shot)));
    let advice = computer.advise(&known);
    let weapon = advice.weapon.as_ref().unwrap();
    assert_eq!(advice.best_move().as_ref(), Some(&weapon.action));
    assert!((5_000..Advice::CERTAIN).contains(&weapon.finds), "{weapon:?}");
}

#[test]
fn a_bomb_takes_the_last_squares_at_once() {
    let known = after_moves("7x7:4:armed", "A2 miss; G7 miss; A1 hit; E5 miss");
    let weapon = Computer::default().advise(&known).weapon.unwrap();
    assert_eq!(weapon.action.to_string(), "bomb C1");
    assert_eq!((weapon.finds, weapon.hits), (Advice::CERTAIN, 3 * Advice::CERTAIN));
}

#[test]
fn a_full_count_is_certain_even_where_the_odds_are_sampled() {
    let known = after_moves("10x10:U,T,V,V,2:armed", &format!("{LOADED}; sonar A1: 4"));
    let advice = Computer::default().advise(&known);
    assert_eq!(advice.fleets, None);
    assert_eq!([0, 1, 10, 11].map(|square| advice.vital[square]), [Advice::CERTAIN; 4]);
}

#[test]
fn review_finds_no_fault_with_admiral() {
    let (setup, mut computer) = (rules("arsenal").setup(), Computer::default());
    let game = computer.play_out(Level::Admiral, 3, Hunt::new(fleet_of(setup, 3)));
    for (nth, played) in game.moves().iter().enumerate() {
        let verdict = computer.judge_move(&game.after_moves(nth), &played.action.to_string());
        assert_eq!(verdict.grade, Grade::Best, "{played}");
        assert_eq!(verdict.weapon.is_some(), played.action.weapon().is_some());
    }
}

#[test]
fn review_tells_what_was_wrong_with_a_weapon() {
    let mut computer = Computer::default();
    let mut judge = |moves: &str, action: &str| {
        let verdict = computer.judge_move(&after_moves("arsenal", moves), action);
        (verdict.grade, verdict.reason)
    };
    let after_sonar = |count| format!("{LOADED}; sonar H3: {count}; A9 miss; C9 miss; E9 miss");
    assert_eq!(judge(&after_sonar(0), "bomb H3"), (Grade::Mistake, Reason::NothingFits));
    assert_eq!(judge(&after_sonar(2), "sonar H3"), (Grade::Mistake, Reason::NothingToLearn));
    assert_eq!(judge("E5 miss", "bomb C3"), (Grade::Mistake, Reason::NothingToLearn));
    assert_eq!(judge(LOADED, "shot G4"), (Grade::Inaccuracy, Reason::KeptTheLoad));
    let two_left = after_moves("7x7:4:armed", "A2 miss; G7 miss; E5 miss; A1 hit; B1 hit");
    let one_by_one = computer.judge_move(&two_left, "shot C1");
    assert_eq!((one_by_one.grade, one_by_one.reason), (Grade::Mistake, Reason::FewerHits));
}

#[test]
fn a_likely_torpedo_scores_more_than_a_bomb_in_the_corner() {
    let (known, mut computer) = (after_moves("arsenal", LOADED), Computer::default());
    let [torpedo, bomb] = ["torpedo A6 right", "bomb A1"].map(|it| computer.judge_move(&known, it));
    assert!(torpedo.grade < Grade::Mistake, "{torpedo:?}");
    assert!(bomb.grade == Grade::Mistake && bomb.score > 0, "{bomb:?}");
}

#[test]
fn a_bomb_that_passes_over_a_sure_hit_is_never_good() {
    let known = after_moves("arsenal", "A2 miss; G7 miss; E5 miss; A1 hit");
    let mut computer = Computer::default();
    for aim in ["D3", "H4", "C7", "E8"] {
        assert!(computer.judge_move(&known, &format!("bomb {aim}")).grade > Grade::Good, "{aim}");
    }
}

#[test]
fn leaving_a_hit_is_a_mistake_only_without_weapons() {
    let grade = |rules| {
        Computer::default().judge_move(&after_moves(rules, "D5 hit; E5 hit"), "shot G8").grade
    };
    assert_eq!(grade("classic"), Grade::Mistake);
    assert!(grade("arsenal") <= Grade::Good);
}
