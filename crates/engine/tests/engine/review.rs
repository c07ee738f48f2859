use battleship_core::{Answer, Hunt, Knowledge, Mode};
use battleship_engine::{Grade, Judgement, Level, Reason};

use crate::support::{Computer, known, mean, random_fleet, square};

fn review(computer: &mut Computer, game: &Knowledge, every: usize) -> Vec<Judgement> {
    let shots = game.shots().iter().enumerate().step_by(every);
    shots.map(|(nth, shot)| computer.judge(&game.after(nth), shot.square)).collect()
}

#[test]
fn accuracy_ranks_the_levels() {
    let mut computer = Computer::default();
    for (mode, games, every) in [(Mode::Classic, 8, 1), (Mode::Planes, 12, 1), (Mode::Retro, 3, 11)]
    {
        let accuracy = |&level: &Level| {
            let reviews = (0..games).flat_map(|seed| {
                let game = computer.hunt(level, seed, &random_fleet(mode, seed));
                review(&mut computer, &game, every)
            });
            mean(reviews.map(|shot| shot.score.into()))
        };
        let found: Vec<_> = Level::ALL.iter().map(accuracy).collect();
        let [easy, casual, normal, hard, admiral] = found[..] else { panic!("a level is new") };
        assert!(
            easy < casual && casual < normal && normal < hard.min(admiral),
            "{mode}: {found:?}"
        );
    }
}

#[test]
fn admiral_without_memory_always_plays_the_best_shot() {
    for &mode in Mode::ALL {
        for seed in 0..if mode == Mode::Retro { 1 } else { 8 } {
            let game = Computer::default().hunt(Level::Admiral, seed, &random_fleet(mode, seed));
            for shot in review(&mut Computer::default(), &game, 1) {
                assert_eq!(
                    (shot.score, shot.grade, shot.reason),
                    (100, Grade::Best, Reason::Sound)
                );
            }
        }
    }
}

#[test]
fn a_shot_gets_the_same_grade_whether_it_hits_or_misses() {
    let (first, second) = (square("E5"), square("C3"));
    let verdict = |is_covered: bool| {
        let mut fleets = (0..).map(|seed| random_fleet(Mode::Classic, seed));
        let fleet = fleets
            .find(|it| it.unit_at(first).is_none() && it.unit_at(second).is_some() == is_covered);
        let mut hunt = Hunt::new(fleet.unwrap());
        hunt.fire(first).unwrap();
        assert_eq!(hunt.fire(second).unwrap().struck(), is_covered);
        review(&mut Computer::default(), hunt.knowledge(), 1)
    };
    assert_eq!(verdict(true), verdict(false));
}

#[test]
fn each_kind_of_poor_shot_gets_its_reason() {
    for (mode, shots, fired, reason) in [
        (Mode::Classic, "A2 miss, B1 miss", "A1", Reason::NothingFits),
        (Mode::Classic, "D5 hit, E5 hit", "H8", Reason::LeftAHit),
        (Mode::Classic, "D5 hit, E5 hit", "D4", Reason::LessLikely),
        (Mode::Classic, "", "A1", Reason::LessLikely),
        (Mode::Classic, "E5 miss, F6 miss, D4 miss, G7 miss", "G4", Reason::LessTelling),
        (Mode::Classic, "E5 miss", "E5", Reason::NothingToLearn),
        (Mode::Classic, "", "Z1", Reason::NothingToLearn),
        (
            Mode::Planes,
            "C1 nose, C2 hit, A2 hit, C4 hit, B1 miss, B4 hit",
            "C3",
            Reason::NothingToLearn,
        ),
    ] {
        let verdict = Computer::default().judge(&known(mode, shots), square(fired));
        assert_eq!(verdict.reason, reason, "{fired} after {shots}");
        assert_ne!(verdict.grade, Grade::Best);
    }
}

#[test]
fn a_near_best_shot_counts_as_best() {
    let (mut computer, knowledge) = (Computer::default(), known(Mode::Classic, "D5 hit, E5 hit"));
    for end in ["C5", "F5"] {
        assert!(computer.judge(&knowledge, square(end)).grade <= Grade::Good);
    }
    let empty = Knowledge::blank(Mode::Classic.setup());
    let best = empty.unshot().filter(|&at| computer.judge(&empty, at).grade == Grade::Best).count();
    assert!((9..50).contains(&best), "{best}");
}

#[test]
fn a_hit_that_was_waiting_is_beside_the_best_square() {
    let (mut computer, grid) = (Computer::default(), Mode::Retro.setup().grid());
    let (mut beside, mut further) = (0, 0);
    for seed in 0..2 {
        let game = computer.hunt(Level::Easy, seed, &random_fleet(Mode::Retro, seed));
        for (nth, shot) in game.shots().iter().enumerate().take(120).step_by(5) {
            let before = game.after(nth);
            let verdict = computer.judge(&before, shot.square);
            let is_hit = |square| before.answer_at(square) == Some(Answer::Hit);
            let is_beside = grid.neighbours(verdict.advice.best.unwrap()).any(is_hit);
            assert!(is_beside || verdict.reason != Reason::LeftAHit, "seed {seed}, shot {nth}");
            beside += usize::from(verdict.reason == Reason::LeftAHit);
            further += usize::from(!is_beside && before.vital_hits() > 0);
        }
    }
    assert!(beside > 0 && further > 0, "{beside} {further}");
}
