//! The JSON text that passes between the page and the worker.
//!
//! It is a crate of its own so that it is built for size, where the worker is built for speed.

use battleship_engine::Engine;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What the worker says once, when it can take questions.
pub const READY: &str = "ready";

/// Something that the worker can be asked. A download links only the kinds that it asks.
pub trait Askable: Serialize + DeserializeOwned {
    type Reply: Serialize + DeserializeOwned;

    /// Whether a game is waiting for the reply, so that it goes before any other.
    fn is_urgent(&self) -> bool {
        false
    }
}

impl Askable for battleship_engine::Request {
    type Reply = battleship_engine::Reply;

    fn is_urgent(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Hide { .. })
    }
}

impl Askable for battleship_lighthouse::Request {
    type Reply = battleship_lighthouse::Reply;
}

#[derive(Serialize, Deserialize)]
struct Question<T> {
    id: u32,
    request: T,
}

#[derive(Serialize, Deserialize)]
struct Response<T> {
    /// The question's.
    id: u32,
    reply: T,
}

pub fn write_question(id: u32, request: impl Askable) -> String {
    serde_json_wasm::to_string(&Question { id, request }).expect("requests are plain data")
}

/// The id of the question that the text responds to, whatever its kind.
pub fn read_id(response: &str) -> Option<u32> {
    response.strip_prefix(r#"{"id":"#)?.split_once(',')?.0.parse().ok()
}

pub fn read_reply<R: Askable>(response: &str) -> Option<R::Reply> {
    serde_json_wasm::from_str(response).ok().map(|Response { reply, .. }| reply)
}

/// The worker's side. `None` if the text is no question.
pub fn respond(engine: &mut Engine, question: &str) -> Option<String> {
    respond_with(question, |request: &battleship_engine::Request| engine.answer(request))
        .or_else(|| respond_with(question, battleship_lighthouse::Request::answer))
}

fn respond_with<R: Askable>(question: &str, answer: impl FnOnce(&R) -> R::Reply) -> Option<String> {
    let Question { id, request } = serde_json_wasm::from_str(question).ok()?;
    let response = Response { id, reply: answer(&request) };
    Some(serde_json_wasm::to_string(&response).expect("replies are plain data"))
}

#[cfg(test)]
mod tests {
    use battleship_engine::Request;
    use battleship_lighthouse::{self as lighthouse, Deal, Sheet};

    use super::*;

    /// The response, once it is known to hold what the engine replies.
    fn travel(text: &str) -> String {
        let Question::<Request> { id, request } = serde_json_wasm::from_str(text).unwrap();
        assert_eq!(write_question(id, request.clone()), text);
        let response = respond(&mut Engine::new(), text).unwrap();
        assert_eq!(read_id(&response), Some(id));
        assert_eq!(read_reply::<Request>(&response), Some(Engine::new().answer(&request)));
        response
    }

    #[test]
    fn a_move_travels_as_text() {
        let text = concat!(
            r#"{"id":1,"request":{"move":{"level":"hard","seed":1,"#,
            r#""knowledge":{"mode":"classic","shots":["A1 hit","A2 miss"]},"#,
            r#""habits":[],"volley_size":1}}}"#,
        );
        assert_eq!(travel(text), r#"{"id":1,"reply":{"move":"shot B1"}}"#);
    }

    #[test]
    fn a_weapon_and_its_verdict_travel_as_text() {
        let text = concat!(
            r#"{"id":1,"request":{"judgemove":[{"mode":"7x7:4:armed","#,
            r#""shots":["A2 miss","G7 miss","A1 hit","E5 miss"]},"bomb C1"]}}"#,
        );
        assert!(
            travel(text).contains(r#""weapon":{"action":"bomb C1","finds":10000,"hits":30000}"#)
        );
    }

    #[test]
    fn a_lighthouse_is_dealt_checked_and_hinted_at() {
        use lighthouse::Request::{Check, Hint};
        let deal = Deal::of_level(1, u64::MAX);
        let sheet = Sheet::new(deal.puzzle());
        for request in [lighthouse::Request::Deal(deal), Check(deal.puzzle()), Hint(sheet)] {
            let response =
                respond(&mut Engine::new(), &write_question(7, request.clone())).unwrap();
            assert_eq!(read_reply::<lighthouse::Request>(&response), Some(request.answer()));
        }
    }
}
