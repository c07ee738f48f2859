//! The JSON text that passes between the page and the worker.
//!
//! It is a crate of its own so that it is built for size, where the worker is built for speed.

use battleship_engine::{Reply, Request};
use serde::{Deserialize, Serialize};

/// What the worker says once, when it can take questions.
pub const READY: &str = "ready";

#[derive(Serialize, Deserialize)]
pub struct Question {
    pub id: u32,
    pub request: Request,
}

#[derive(Serialize, Deserialize)]
pub struct Response {
    /// The question's.
    pub id: u32,
    pub reply: Reply,
}

impl Question {
    pub fn read(text: &str) -> Option<Self> {
        serde_json_wasm::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        serde_json_wasm::to_string(self).expect("requests are plain data")
    }
}

impl Response {
    pub fn read(text: &str) -> Option<Self> {
        serde_json_wasm::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        serde_json_wasm::to_string(self).expect("replies are plain data")
    }
}

#[cfg(test)]
mod tests {
    use battleship_engine::Engine;

    use super::*;

    #[test]
    fn a_move_travels_as_text() {
        let text = concat!(
            r#"{"id":1,"request":{"move":{"level":"hard","seed":1,"#,
            r#""knowledge":{"mode":"classic","shots":["A1 hit","A2 miss"]},"#,
            r#""habits":[],"volley_size":1}}}"#,
        );
        let question = Question::read(text).unwrap();
        assert_eq!(question.write(), text);
        let reply = Engine::new().answer(&question.request);
        let text = Response { id: 1, reply: reply.clone() }.write();
        assert_eq!(text, r#"{"id":1,"reply":{"move":"shot B1"}}"#);
        assert_eq!(Response::read(&text).unwrap().reply, reply);
    }

    #[test]
    fn a_weapon_and_its_verdict_travel_as_text() {
        let text = concat!(
            r#"{"id":1,"request":{"judgemove":[{"mode":"7x7:4:armed","#,
            r#""shots":["A2 miss","G7 miss","A1 hit","E5 miss"]},"bomb C1"]}}"#,
        );
        let reply = Engine::new().answer(&Question::read(text).unwrap().request);
        let text = Response { id: 1, reply: reply.clone() }.write();
        assert!(text.contains(r#""weapon":{"action":"bomb C1","finds":10000,"hits":30000}"#));
        assert_eq!(Response::read(&text).unwrap().reply, reply);
    }
}
