use battleship_core::{Game, Knowledge, ShotError, Square};
use battleship_engine::{Advice, Engine, Grade, Reply, Request};

use super::*;
use crate::study::review::{Analysis, Contest, Outcome, Quiz};

fn judged(session: &Session) -> Vec<Analysis> {
    let (battle, mut engine) = (session.battle().unwrap(), Engine::new());
    let mut sides: Vec<_> = Side::BOTH.iter().filter_map(|&it| Analysis::of(battle, it)).collect();
    for side in &mut sides {
        while let Some(step) = side.first_unjudged() {
            side.take_reply(step, &engine.answer(&side.question(step).unwrap()));
        }
    }
    sides
}

/// A Classic game of that many turns each, in which each side aims as it is told.
fn game(turns: usize, aims: BySide<fn(&Game, Side) -> Square>) -> Session {
    let mut session = played(admiral(1, CLASSIC, Memory::default()), 1, 0);
    for side in Side::BOTH.into_iter().cycle().take(2 * turns) {
        let square = aims[side](session.game().unwrap(), side);
        assert!(session.apply(Action::Play(side, Move::shot(square))));
    }
    session
}

fn by_the_odds(game: &Game, side: Side) -> Square {
    let request = Request::Advise(game.battle().knowledge(side).unwrap().clone());
    let Reply::Advice(advice) = Engine::new().answer(&request) else { panic!("the fleet fits") };
    advice.best.unwrap()
}

fn row_by_row(game: &Game, side: Side) -> Square {
    game.battle().knowledge(side).unwrap().unshot().next().unwrap()
}

/// Wounds one ship after another, and follows up none.
fn by_peeking(game: &Game, side: Side) -> Square {
    let fired = game.battle().knowledge(side).unwrap().shots().len();
    game.fleet(!side).unwrap().units().nth(fired).unwrap().1.head
}

/// Wastes a shot in a corner that it has cut off, and then goes on by peeking.
fn with_two_faults(game: &Game, side: Side) -> Square {
    let (fleet, fired) =
        (game.fleet(!side).unwrap(), game.battle().knowledge(side).unwrap().shots().len());
    let corners = [["A2", "B1", "A1"], ["J2", "I1", "J1"], ["A9", "B10", "A10"]];
    let mut corners = corners.into_iter().map(|corner| corner.map(|it| it.parse().unwrap()));
    let empty =
        corners.find(|corner| corner.iter().all(|&at| fleet.unit_at(at).is_none())).unwrap();
    empty.into_iter().chain(fleet.units().map(|(_, at)| at.head)).nth(fired).unwrap()
}

fn ask(quiz: &mut Quiz, square: Square) {
    assert_eq!((quiz.answer(square), quiz.verdict()), (Ok(()), None));
    quiz.take_reply(&Engine::new().answer(&quiz.question().unwrap()));
    assert_eq!(quiz.question(), None);
}

fn best_square(quiz: &Quiz) -> Square {
    quiz.analysis.judgements[quiz.step()].as_ref().unwrap().advice.best.unwrap()
}

#[test]
fn aim_and_luck_are_told_apart() {
    let session = game(5, BySide::new(by_peeking, by_the_odds));
    let (aimed_better, luckier) = (Some(Side::Two), Some(Side::One));
    assert_eq!(Contest::of(&judged(&session)), Some(Contest::Between { aimed_better, luckier }));
}

#[test]
fn there_is_no_contest_until_both_sides_are_judged() {
    let mut sides = judged(&game(2, BySide::new(by_the_odds, by_the_odds)));
    assert!(matches!(Contest::of(&sides), Some(Contest::Between { aimed_better: None, .. })));
    sides[1].judgements[1] = None;
    assert_eq!(Contest::of(&sides), None);
}

#[test]
fn a_side_that_never_fired_is_not_judged() {
    let unfired = played(admiral(1, CLASSIC, Memory::default()), 1, 0);
    let sides = judged(&unfired);
    assert_eq!(Contest::of(&sides), Some(Contest::NoShots));
    assert_eq!((sides[0].best(), Quiz::of(&sides[0])), (None, None));
    let one_shot = judged(&played(unfired, 1, 1));
    assert!(matches!(Contest::of(&one_shot), Some(Contest::Alone { .. })));
}

#[test]
fn the_best_shot_is_a_sound_one_that_struck_against_the_longest_odds() {
    let side = &judged(&game(20, BySide::new(by_the_odds, row_by_row)))[0];
    let struck = (0..20).filter(|&step| side.knowledge.shots()[step].answer.struck());
    assert_eq!(side.best(), Some(struck.min_by_key(|&step| side.chance(step)).unwrap()));
    assert_eq!((side.costliest(), Quiz::of(side)), (Vec::new(), None));
}

#[test]
fn the_quiz_asks_each_lesson_once_and_counts_only_good_first_guesses() {
    let side = &judged(&game(7, BySide::new(with_two_faults, row_by_row)))[0];
    let mut quiz = Quiz::of(side).unwrap();
    let mut steps = vec![quiz.step()];
    let taken = side.knowledge.shots()[quiz.step()].square;
    assert_eq!(quiz.answer(taken), Err(ShotError::Repeated(taken)));
    assert_eq!(quiz.question(), None);

    let corner = "J10".parse().unwrap();
    ask(&mut quiz, corner);
    assert_eq!((quiz.answer(best_square(&quiz)), quiz.guess()), (Ok(()), Some(corner)));
    assert_ne!(quiz.outcome(), Some(Outcome::Found));
    while quiz.round() < quiz.rounds() {
        quiz.advance();
        steps.push(quiz.step());
        let best = best_square(&quiz);
        ask(&mut quiz, best);
        assert_eq!(quiz.outcome(), Some(Outcome::Found));
    }
    assert!(steps.len() > 1 && steps.is_sorted() && quiz.found() == steps.len() - 1);

    let reason = |&step: &usize| side.judgements[step].as_ref().unwrap().reason;
    let is_only_one = |step| steps.iter().filter(|it| reason(it) == reason(step)).count() == 1;
    assert!(steps.iter().all(is_only_one));
}

#[test]
fn the_quiz_does_not_ask_about_a_good_shot() {
    let side = &judged(&game(1, BySide::new(|_, _| "B2".parse().unwrap(), row_by_row)))[0];
    assert_eq!(side.judgements[0].as_ref().unwrap().grade, Grade::Good);
    assert_eq!(Quiz::of(side), None);
}

#[test]
fn the_quiz_never_turns_down_a_likelier_square() {
    let side = &judged(&game(7, BySide::new(with_two_faults, row_by_row)))[0];
    let (quiz, grid) = (Quiz::of(side).unwrap(), CLASSIC.setup().grid());
    let (step, mut engine) = (quiz.step(), Engine::new());
    let chance = |at| side.judgements[step].as_ref().unwrap().advice.vital[grid.index(at)];
    for square in grid.squares().filter(|&it| Some(chance(it)) > side.chance(step)).step_by(4) {
        let mut quiz = quiz.clone();
        quiz.answer(square).unwrap();
        quiz.take_reply(&engine.answer(&quiz.question().unwrap()));
        assert_ne!(quiz.outcome(), Some(Outcome::NoBetter), "{square}");
        if chance(square) >= chance(best_square(&quiz)) {
            assert_eq!(quiz.found(), 1, "{square}");
        }
    }
}

#[test]
fn only_a_hit_against_long_odds_is_lucky() {
    let side = &judged(&game(20, BySide::new(by_the_odds, row_by_row)))[0];
    let (lucky, likely): (Vec<_>, Vec<_>) =
        (0..20).filter(|&step| side.vital_hits(step) > 0).partition(|&step| side.is_lucky(step));
    assert!(!lucky.is_empty() && lucky.iter().all(|&step| side.chance(step) < Some(2_500)));
    assert!(!likely.is_empty() && likely.iter().all(|&step| side.chance(step) >= Some(2_500)));
}

#[test]
fn a_sonar_is_numbered_with_the_turn_that_it_is_part_of() {
    let mut session = played(admiral(1, "arsenal".parse().unwrap(), Memory::default()), 1, 0);
    let play =
        |session: &mut Session, side, action| assert!(session.apply(Action::Play(side, action)));
    for turn in 0..4 {
        if turn == 3 {
            play(&mut session, Side::One, Move::Sonar("E5".parse().unwrap()));
        }
        for side in Side::BOTH {
            let game = session.game().unwrap();
            let is_water = |&at: &Square| game.fleet(!side).unwrap().unit_at(at).is_none();
            let water = game.battle().knowledge(side).unwrap().unshot().find(is_water).unwrap();
            play(&mut session, side, Move::shot(water));
        }
    }
    let side = Analysis::of(session.battle().unwrap(), Side::One).unwrap();
    assert_eq!(
        ([0, 1, 2, 3, 4].map(|step| side.turn(step)), side.last_turn()),
        ([1, 2, 3, 4, 4], 4)
    );
}

#[test]
fn a_guess_takes_the_place_of_one_shot_in_its_volley() {
    let session = played(admiral(1, "salvo".parse().unwrap(), Memory::default()), 1, 4);
    let side = &judged(&session)[0];
    let mut quiz = Quiz::of(side).unwrap();
    let mut called: Vec<_> =
        side.volley(quiz.step()).map(|step| side.knowledge.shots()[step].square).collect();
    assert!(called.iter().all(|&square| quiz.answer(square).is_err()));

    let best = best_square(&quiz);
    called[quiz.step() % 5] = best;
    quiz.answer(best).unwrap();
    assert_eq!(
        quiz.question(),
        Some(Request::JudgeMove(side.before(quiz.step()), Move::Volley(called)))
    );
    ask(&mut quiz, best);
    assert_eq!(
        (quiz.outcome(), quiz.verdict().unwrap().grade),
        (Some(Outcome::Found), Grade::Best)
    );
}

#[test]
fn a_sea_that_is_all_ship_is_certain() {
    let setup = "5x5:3,2,2,2,2,2,2,2,2,2,2,2".parse::<Rules>().unwrap().setup();
    let reply = Engine::new().answer(&Request::Advise(Knowledge::blank(setup)));
    assert!(matches!(reply, Reply::Advice(advice) if advice.vital == [Advice::CERTAIN; 25]));
}
