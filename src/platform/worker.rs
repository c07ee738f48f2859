//! Talks to the engine's Web Worker: one request at a time, and a restart when it fails.

use std::cell::RefCell;

use battleship_engine::{Reply, Request};
use battleship_wire::{Question, READY, Response};
use gloo_timers::callback::Timeout;
use leptos::{lazy, task::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::page;

/// Failures in a row after which the player is told.
const ATTEMPTS: u32 = 3;

struct Job {
    id: u32,
    message: String,
    is_urgent: bool,
    on_reply: Box<dyn FnOnce(Reply)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum WorkerState {
    #[default]
    Stopped,
    Loading,
    Idle,
    Busy,
    GivenUp,
}

#[derive(Default)]
struct Client {
    worker: Option<Worker>,
    state: WorkerState,
    /// A job stays here until it is answered, so that a new worker can be asked again.
    jobs: Vec<Job>,
    last_id: u32,
    failures: u32,
    watchdog: Option<Timeout>,
    on_giving_up: Option<Box<dyn Fn()>>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
    static ON_MESSAGE: Closure<dyn Fn(MessageEvent)> = Closure::new(|event: MessageEvent| {
        spawn_local(receive(event.data().as_string().unwrap_or_default()));
    });
    static ON_ERROR: Closure<dyn Fn(Event)> = Closure::new(|event: Event| {
        // Otherwise it would reach the window, which treats any error as the page's own.
        event.prevent_default();
        CLIENT.with_borrow_mut(Client::fail);
    });
}

/// Dropping it cancels the request: a queued one is never sent, and a late reply is ignored.
pub struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        CLIENT.with_borrow_mut(|client| client.jobs.retain(|job| job.id != self.0));
    }
}

pub fn ask(request: Request, on_reply: Box<dyn FnOnce(Reply)>) -> Ticket {
    CLIENT.with_borrow_mut(|client| {
        client.last_id += 1;
        let id = client.last_id;
        let is_urgent =
            matches!(request, Request::Shot { .. } | Request::Volley { .. } | Request::Hide { .. });
        let message = Question { id, request }.write();
        client.jobs.push(Job { id, message, is_urgent, on_reply });
        client.advance();
        Ticket(id)
    })
}

/// Loads the worker ahead of need.
pub fn warm_up() {
    CLIENT.with_borrow_mut(|client| {
        if client.state == WorkerState::Stopped {
            client.spawn();
        }
    });
}

/// After giving up, lets the next request, or any that is waiting, try again.
pub fn retry() {
    CLIENT.with_borrow_mut(|client| {
        if client.state == WorkerState::GivenUp {
            client.state = WorkerState::Stopped;
            client.advance();
        }
    });
}

pub fn on_giving_up(handler: impl Fn() + 'static) {
    CLIENT.with_borrow_mut(|client| client.on_giving_up = Some(Box::new(handler)));
}

/// Like the worker itself, the code that reads its replies is no part of a first shot.
#[lazy]
fn replies() -> fn(&str) -> Option<Response> {
    Response::read
}

async fn receive(message: String) {
    let response = replies().await(&message);
    // The job runs once the client is released, since it may well ask something else.
    if let Some((job, reply)) =
        CLIENT.with_borrow_mut(|client| client.receive(response, message == READY))
    {
        (job.on_reply)(reply);
    }
}

impl Client {
    fn spawn(&mut self) {
        let Ok(worker) = Worker::new(&format!("./worker-loader-{}.js", page::build_id())) else {
            return self.fail();
        };
        ON_MESSAGE.with(|handler| worker.set_onmessage(Some(handler.as_ref().unchecked_ref())));
        ON_ERROR.with(|handler| worker.set_onerror(Some(handler.as_ref().unchecked_ref())));
        self.worker = Some(worker);
        self.wait(WorkerState::Loading);
    }

    /// Sends the next job, the computer's move first, because a busy worker cannot hear a cancel.
    fn advance(&mut self) {
        let Some(job) = self.jobs.iter().min_by_key(|job| !job.is_urgent) else { return };
        match (self.state, &self.worker) {
            (WorkerState::Stopped, _) => self.spawn(),
            (WorkerState::Idle, Some(worker)) => {
                match worker.post_message(&job.message.as_str().into()) {
                    Ok(()) => self.wait(WorkerState::Busy),
                    Err(_) => self.fail(),
                }
            }
            _ => {}
        }
    }

    /// Each failure buys more patience, in case the network or the device is merely slow.
    fn wait(&mut self, state: WorkerState) {
        self.state = state;
        let patience = 4000 + 2000 * self.failures;
        self.watchdog = Some(Timeout::new(patience, || CLIENT.with_borrow_mut(Self::fail)));
    }

    fn receive(&mut self, response: Option<Response>, is_ready: bool) -> Option<(Job, Reply)> {
        let answered = match response {
            Some(Response { id, reply }) => {
                self.failures = 0;
                let index = self.jobs.iter().position(|job| job.id == id);
                index.map(|index| (self.jobs.remove(index), reply))
            }
            None if is_ready => None,
            None => {
                self.fail();
                return None;
            }
        };
        self.watchdog = None;
        self.state = WorkerState::Idle;
        self.advance();
        answered
    }

    fn fail(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.terminate();
        }
        self.watchdog = None;
        self.failures += 1;
        if !self.failures.is_multiple_of(ATTEMPTS) {
            return self.spawn();
        }
        self.state = WorkerState::GivenUp;
        if let Some(tell) = &self.on_giving_up {
            tell();
        }
    }
}
