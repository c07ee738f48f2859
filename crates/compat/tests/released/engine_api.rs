use std::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use battleship_core::{Fleet, Knowledge, Mode, NotationError};
use battleship_engine::*;
use battleship_wire::{Question, READY, Response};

use crate::{implement, stored};

implement!(Grade, Level, Reason => Copy);
implement!(Advice, Cover, Habits, Judgement, Lesson, Reply, Request => Clone);
implement!(Advice, Cover, Habits, Judgement, Lesson, Reply, Request => Debug);
implement!(Advice, Cover, Judgement, Reply, Request => PartialEq);
implement!(Habits, Lesson, Reason => Eq);
implement!(Grade, Level => Ord);
implement!(Level => Hash);
implement!(Level => Display);
implement!(Level => FromStr<Err = NotationError>);
implement!(Engine, Habits => Default);
implement!(Engine, Reply, Request => Send);
implement!(Engine, Reply, Request => Sync);

const PLANES: &str = r#"{"mode":"planes","places":["C1 up","J3 right","E10 down"]}"#;

#[test]
fn levels_grades_and_reasons_gain_nothing() {
    let (Level::Easy | Level::Casual | Level::Normal | Level::Hard | Level::Admiral) = Level::Easy;
    let (Grade::Best | Grade::Good | Grade::Inaccuracy | Grade::Mistake) = stored(r#""good""#);
    let (Reason::Sound
    | Reason::NothingFits
    | Reason::NothingToLearn
    | Reason::LeftAHit
    | Reason::LessLikely
    | Reason::LessTelling) = stored(r#""leftahit""#);
    assert_eq!(
        const { (Level::ALL[0].id(), Level::Easy.mean_shots(Mode::Classic)) },
        ("easy", 954)
    );
    assert_eq!(Level::Admiral.mean_shots("planes".parse().unwrap()), 123);
}

#[test]
fn habits_are_a_list_of_lessons() {
    let (mut habits, fleet): (_, Fleet) = (Habits::default(), stored(PLANES));
    habits.learn(Lesson { fleet, shots: vec!["A1".parse().unwrap()] });
    assert_eq!(habits, stored(&format!(r#"[{{"fleet":{PLANES},"shots":["A1"]}}]"#)));
    assert_eq!((habits.lessons("planes".parse().unwrap()).count(), Habits::CAPACITY), (1, 16));
}

#[test]
fn requests_get_their_replies() {
    let mut engine = Engine::new();
    let known = r#"{"mode":"classic","shots":["A1 hit","A2 miss"]}"#;
    let mut ask = |json: &str| engine.answer(&stored(json));

    let shot = format!(r#"{{"shot":{{"level":"hard","seed":1,"knowledge":{known},"habits":[]}}}}"#);
    assert_eq!(ask(&shot), stored(r#"{"shot":"B1"}"#));
    let deployed = ask(r#"{"deploy":{"level":"easy","seed":1,"mode":"1986","habits":[]}}"#);
    assert!(matches!(deployed, Reply::Fleet(fleet) if fleet.mode() == Mode::Retro));
    assert!(matches!(stored(&format!(r#"{{"fleet":{PLANES}}}"#)), Reply::Fleet(_)));
    let impossible = ask(r#"{"advise":{"mode":"classic","shots":["A1 sunk carrier"]}}"#);
    assert_eq!(impossible, Reply::Impossible(0));

    let Reply::Judgement(judgement) = ask(&format!(r#"{{"judge":[{known},"B1"]}}"#)) else {
        panic!("a shot gets a judgement");
    };
    let Judgement { advice, score, grade, reason, .. } = judgement;
    assert_eq!((score, grade, reason), (100_u8, Grade::Best, Reason::Sound));
    assert_eq!(engine.answer(&Request::Advise(stored(known))), Reply::Advice(advice.clone()));
    let Advice { fleets, vital, best, .. } = advice;
    assert_eq!((vital[1], best), (Advice::CERTAIN, "B1".parse().ok()));
    let Cover { fleets: counted, chances, .. } = engine.cover(&stored(known)).unwrap();
    assert_eq!((counted, chances[1]), (fleets, 1.0_f32));

    let advice = r#"{"fleets":3,"vital":[0],"best":null}"#;
    let verdict = format!(r#"{{"advice":{advice},"score":0,"grade":"mistake","reason":"sound"}}"#);
    assert_eq!(stored::<Judgement>(&verdict).advice.fleets, Some(3_u64));
    assert_eq!(search_book(Mode::Classic), None);
}

#[test]
fn the_wire_carries_questions_and_responses() {
    let request = Request::Judge(Knowledge::new(Mode::Planes), "A1".parse().unwrap());
    let text = Question { id: 7, request: request.clone() }.write();
    assert_eq!(text, r#"{"id":7,"request":{"judge":[{"mode":"planes","shots":[]},"A1"]}}"#);
    assert_eq!(Question::read(&text).unwrap().request, request);
    let text = Response { id: 7, reply: Reply::Impossible(2) }.write();
    assert_eq!(text, r#"{"id":7,"reply":{"impossible":2}}"#);
    assert_eq!((Response::read(&text).unwrap().id, READY), (7, "ready"));
}
