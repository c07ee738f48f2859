use std::fmt::Debug;

use battleship_core::{Knowledge, Square};
use battleship_engine::*;
use battleship_wire::{Question, Response};

use super::{read, small_fleet};
use crate::{implement, stored};

implement!(Defence => Clone);
implement!(Defence, Slip => Debug);
implement!(Defence => PartialEq);
implement!(Slip => Copy);
implement!(Slip => Eq);

const KNOWN: &str = r#"{"mode":"5x5:2,1:apart","shots":["A1 hit","A2 miss"]}"#;

/// Asks over the wire, and checks that the question is written as it was read.
fn ask(request: &str) -> Reply {
    let text = format!(r#"{{"id":1,"request":{request}}}"#);
    let question = Question::read(&text).unwrap();
    assert_eq!(question.write(), text);
    let reply = Engine::new().answer(&question.request);
    Response::read(&Response { id: 1, reply }.write()).unwrap().reply
}

#[test]
fn levels_and_habits_take_any_rules() {
    assert_eq!(Level::Admiral.mean_shots_in(read("quick")), Some(214_u16));
    assert_eq!(Level::Admiral.mean_shots_in(read("5x5:2")), None);
    let (mut habits, lesson) = (Habits::default(), Lesson { fleet: small_fleet(), shots: vec![] });
    habits.learn(lesson.clone());
    assert!(habits.lessons_in(small_fleet().setup()).eq([&lesson]));
    assert_eq!(habits.all(), [lesson]);
}

#[test]
fn volleys_are_chosen_and_judged() {
    let fields = format!(r#""level":"hard","seed":1,"knowledge":{KNOWN},"habits":[],"size":1"#);
    assert_eq!(ask(&format!(r#"{{"volley":{{{fields}}}}}"#)), stored(r#"{"volley":["B1"]}"#));
    let hidden =
        ask(r#"{"hide":{"level":"admiral","seed":1,"setup":"5x5:2,1:apart","habits":[]}}"#);
    assert!(matches!(hidden, Reply::Fleet(fleet) if fleet.setup() == small_fleet().setup()));

    let judged = ask(&format!(r#"{{"judgevolley":[{KNOWN},["A2","B1"]]}}"#));
    let request = Request::JudgeVolley(stored(KNOWN), vec![read("A2"), read("B1")]);
    assert_eq!(Engine::new().answer(&request), judged);
    let Reply::Judgements(judgements) = judged else { panic!("a volley gets judgements") };
    assert!(judgements.iter().map(|it| it.score).eq([0, 100]));
}

#[test]
fn puzzles_are_defended() {
    // Four ships are sunk in the top rows, and the Destroyer lies somewhere on A10 to C10.
    let mut position = Knowledge::blank(read("classic"));
    for square in position.clone().unshot().filter(|it| it.row() < 9 || it.column() > 2) {
        let ships = [("carrier", 4), ("battleship", 3), ("cruiser", 2), ("submarine", 2)];
        let answer = match ships.get(usize::from(square.row())) {
            Some(&(_, last)) if square.column() < last => "hit".to_owned(),
            Some(&(name, last)) if square.column() == last => format!("sunk {name}"),
            _ => "miss".to_owned(),
        };
        position.record(read(&format!("{square} {answer}"))).unwrap();
    }
    let _: Option<Proof> = Engine::new().prove(&position);
    let json = serde_json::to_string(&position).unwrap();
    let reply = ask(&format!(r#"{{"defend":{{"position":{json},"shells":3,"squares":["A10"]}}}}"#));
    let request = Request::Defend { position, shells: 3, squares: vec![read("A10")] };
    assert_eq!(Engine::new().answer(&request), reply);
    let Reply::Defence(Some(defence)) = reply else { panic!("two fleets fit") };
    let Defence { knowledge, slip, fleets, fleet, live, .. } = defence;
    assert_eq!((knowledge.shots().last(), slip), (Some(&read("A10 miss")), None));
    assert_eq!((fleets, live), (1_u64, vec![read::<Square>("B10"), read("C10")]));
    assert!(fleet.unit_at(read("C10")).is_some());
    let Slip { shot, better, .. } = stored(r#"{"shot":1,"better":"B2"}"#);
    assert_eq!((shot, better), (1_usize, read("B2")));
}
