//! Hint and Review agree, and what they say is true of the position.

use battleship_core::{Answer, Hunt, Knowledge, Move, Rules, Square, TurnRule};
use battleship_engine::{
    Advice, Engine, Grade, Habits, Judgement, Level, Reason, Reply, Request, WeaponOdds,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::fleet;
use crate::study::hint::{Why, percent};

/// Each with how many moves apart the positions are that get checked.
const GAMES: [(&str, usize); 8] = [
    ("classic", 7),
    ("arsenal", 1),
    ("salvo", 2),
    ("planes", 5),
    ("1986", 100),
    ("sea-battle", 40),
    ("8x8:T,V,V,2,2:salvo", 4),
    ("7x7:T,3,2:islands=C3:named:armed", 1),
];

struct Coach {
    engine: Engine,
    /// The shots of a volley.
    size: usize,
}

impl Coach {
    fn choose(&mut self, level: Level, seed: u64, known: &Knowledge) -> Move {
        self.engine.choose(level, seed, known, &Habits::default(), self.size).unwrap()
    }

    fn advise(&mut self, known: &Knowledge) -> Advice {
        match self.engine.answer(&Request::Advise(known.clone())) {
            Reply::Advice(advice) => advice,
            other => panic!("{other:?}"),
        }
    }
}

/// Visits positions of Normal's games, each with a move to judge.
fn for_each_position(mut visit: impl FnMut(&mut Coach, &Knowledge, &Move)) {
    for (text, every) in GAMES {
        let rules: Rules = text.parse().unwrap();
        let size = if rules.turn() == TurnRule::Salvo { rules.setup().unit_count() } else { 1 };
        let coach = &mut Coach { engine: Engine::new(), size };
        let (mut hunt, mut moves) = (Hunt::new(fleet(rules.setup(), 0)), 0);
        while !hunt.knowledge().is_won() {
            let played = coach.choose(Level::Normal, 0, hunt.knowledge());
            if moves % every == every / 2 {
                visit(coach, hunt.knowledge(), &played);
            }
            hunt.play(&played).unwrap();
            moves += 1;
        }
    }
    // A sure hit that no weapon reaches well, which few games come to.
    let moves = ["A2 miss", "C1 miss", "B2 miss", "A1 hit"].map(|it| it.parse().unwrap());
    let cornered =
        Knowledge::with_moves("arsenal".parse::<Rules>().unwrap().setup(), &moves).unwrap();
    visit(&mut Coach { engine: Engine::new(), size: 1 }, &cornered, &"sonar A1".parse().unwrap());
}

fn chance(known: &Knowledge, advice: &Advice, square: Square) -> u16 {
    advice.vital[known.setup().grid().index(square)]
}

fn is_beside_a_hit(known: &Knowledge, square: Square) -> bool {
    known
        .setup()
        .grid()
        .neighbours(square)
        .any(|at| known.answer_at(at).is_some_and(Answer::wounded))
}

fn is_true_of_hint(why: Why, known: &Knowledge, advice: &Advice) -> bool {
    let (best, top) = (advice.best.unwrap(), *advice.vital.iter().max().unwrap());
    let own = chance(known, advice, best);
    match (why, advice.best_move().unwrap()) {
        (Why::Bomb(hits), bomb @ Move::Bomb(_)) => {
            let reach = known.footprint(&bomb).unwrap().into_iter();
            hits == reach.map(|at| chance(known, advice, at)).sum::<u16>()
        }
        (Why::Torpedo, Move::Torpedo(..)) | (Why::Sonar, Move::Sonar(_)) => true,
        (Why::FollowsUp(hit), Move::Volley(_)) => {
            known.answer_at(hit).is_some_and(Answer::wounded)
                && known.setup().grid().neighbours(best).any(|at| at == hit)
        }
        (Why::Likeliest, Move::Volley(_)) => own == top,
        (Why::NearlyLikeliest, Move::Volley(_)) => percent(own) == percent(top),
        (Why::LessLikelyThan(other), Move::Volley(_)) => {
            chance(known, advice, other) == top && percent(top) != percent(own)
        }
        _ => false,
    }
}

/// `played` is a weapon, or the one shot that the verdict is on.
fn is_true_of_move(verdict: &Judgement, known: &Knowledge, played: &Move) -> bool {
    let (advice, best) = (&verdict.advice, verdict.advice.best_move().unwrap());
    let odds = |action: &Move, weapon: &Option<WeaponOdds>| {
        let plain = chance(known, advice, action.targets()[0]);
        weapon.as_ref().map_or((plain, plain), |it| (it.finds, it.hits))
    };
    let (their_chance, their_hits) = odds(&best, &advice.weapon);
    let (our_chance, our_hits) = odds(played, &verdict.weapon);
    let both_strike = best.takes_turn() && played.takes_turn();
    let is_likelier = their_chance > our_chance && percent(their_chance) != percent(our_chance);
    match verdict.reason {
        Reason::Sound => verdict.grade == Grade::Best,
        _ if verdict.grade == Grade::Best || best == *played => false,
        Reason::NothingFits => our_chance == 0,
        Reason::NothingToLearn => our_hits == 0,
        // With weapons Hint itself may leave a hit, so that is no mistake.
        Reason::LeftAHit if known.setup().is_armed() && verdict.grade == Grade::Mistake => false,
        Reason::LeftAHit => is_likelier && is_beside_a_hit(known, best.targets()[0]),
        Reason::LessLikely => both_strike && is_likelier,
        Reason::LessTelling => !both_strike || their_chance < our_chance + Advice::CERTAIN / 20,
        Reason::FewerHits => their_hits >= our_hits + Advice::CERTAIN / 10,
        Reason::SonarWasFree => !best.takes_turn() && played.takes_turn(),
        Reason::KeptTheLoad => best.weapon().is_some() && played.weapon().is_none(),
        Reason::SpentTheLoad => best.weapon().is_none() && played.weapon().is_some(),
    }
}

#[test]
fn review_grades_every_hint_best_and_its_reason_is_true() {
    for_each_position(|coach, known, _| {
        let advice = coach.advise(known);
        let why = Why::of(known, &advice).unwrap();
        assert!(is_true_of_hint(why, known, &advice), "{why:?} in {known:?}");
        let hint = match coach.size {
            1 => advice.best_move().unwrap(),
            _ => coach.choose(Level::Admiral, 0, known),
        };
        let verdicts = coach.engine.judge(known, &hint).unwrap();
        assert!(verdicts.iter().all(|it| it.grade == Grade::Best), "{hint} in {known:?}");
    });
}

#[test]
fn every_reason_for_a_grade_is_true() {
    let (random, mut seen) = (&mut Xoshiro256PlusPlus::seed_from_u64(0), Vec::new());
    for_each_position(|coach, known, played| {
        let stray = Move::Volley(known.unshot().sample(random, coach.size));
        let weapons = (0..3).map(|seed| coach.choose(Level::Easy, seed, known));
        let weapons: Vec<_> = weapons.filter(|it| it.weapon().is_some()).collect();
        for action in [played, &stray].into_iter().chain(&weapons) {
            let verdicts = coach.engine.judge(known, action).unwrap();
            for (verdict, &at) in verdicts.iter().zip(action.targets()) {
                let one = if action.weapon().is_some() { action.clone() } else { Move::shot(at) };
                assert!(is_true_of_move(verdict, known, &one), "{one}: {verdict:?} in {known:?}");
                if !seen.contains(&verdict.reason) {
                    seen.push(verdict.reason);
                }
            }
        }
    });
    assert_eq!(seen.len(), 10, "a reason never came up: {seen:?}");
}

#[test]
fn the_first_hint_of_classic_does_not_claim_to_be_the_likeliest() {
    let blank = Knowledge::blank("classic".parse::<Rules>().unwrap().setup());
    let advice = Coach { engine: Engine::new(), size: 1 }.advise(&blank);
    assert_eq!(Why::of(&blank, &advice), Some(Why::NearlyLikeliest));
}
