//! Talks to the engine's Web Worker: one request at a time, and a restart when it fails.

use std::cell::RefCell;

use battleship_wire::{Askable, READY, read_id, read_reply, write_question};
use gloo_timers::callback::Timeout;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::page;

/// Failures in a row after which the player is told.
const ATTEMPTS: u32 = 3;
/// A download that a request has waited on for this long is worth a word.
const SLOW_MS: u32 = 2000;

#[wasm_bindgen(js_namespace = battleship)]
extern "C" {
    /// The worker's compiled WebAssembly. `boot.js` keeps trying for as long as the network takes.
    #[wasm_bindgen(js_name = engine)]
    async fn download_engine() -> JsValue;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    Downloading,
    /// It has failed several times, and waits for [`retry`].
    Down,
}

struct Job {
    id: u32,
    message: String,
    is_urgent: bool,
    on_response: Box<dyn FnOnce(&str)>,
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
    engine: Option<JsValue>,
    worker: Option<Worker>,
    state: WorkerState,
    /// A job stays here until it is answered, so that a new worker can be asked again.
    jobs: Vec<Job>,
    last_id: u32,
    failures: u32,
    watchdog: Option<Timeout>,
    slow_download: Option<Timeout>,
    on_trouble: Option<Box<dyn Fn(Option<Trouble>)>>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
    static ON_MESSAGE: Closure<dyn Fn(MessageEvent)> = Closure::new(|event: MessageEvent| {
        receive(&event.data().as_string().unwrap_or_default());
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

pub fn ask<R: Askable + 'static>(request: R, on_reply: Box<dyn FnOnce(R::Reply)>) -> Ticket {
    let on_response = Box::new(|text: &str| _ = read_reply::<R>(text).map(on_reply));
    CLIENT.with_borrow_mut(|client| {
        client.last_id += 1;
        let (id, is_urgent) = (client.last_id, request.is_urgent());
        let message = write_question(id, request);
        client.jobs.push(Job { id, message, is_urgent, on_response });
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
            client.report(None);
            client.advance();
        }
    });
}

/// The handler is given `None` when the trouble is over.
pub fn on_trouble(handler: impl Fn(Option<Trouble>) + 'static) {
    CLIENT.with_borrow_mut(|client| client.on_trouble = Some(Box::new(handler)));
}

fn receive(message: &str) {
    // The job runs once the client is released, since it may well ask something else.
    if let Some(job) = CLIENT.with_borrow_mut(|it| it.receive(read_id(message), message == READY)) {
        (job.on_response)(message);
    }
}

impl Client {
    fn spawn(&mut self) {
        // The query gets past a bad copy in the browser's cache.
        let query = if self.failures > 0 { format!("?{}", self.failures) } else { String::new() };
        let script = format!("./battleship-worker-{}.js{query}", page::build_id());
        let Ok(worker) = Worker::new(&script) else { return self.fail() };
        ON_MESSAGE.with(|handler| worker.set_onmessage(Some(handler.as_ref().unchecked_ref())));
        ON_ERROR.with(|handler| worker.set_onerror(Some(handler.as_ref().unchecked_ref())));
        self.worker = Some(worker);
        self.state = WorkerState::Loading;
        if self.engine.is_some() {
            return self.send_engine();
        }
        spawn_local(async {
            let engine = download_engine().await;
            CLIENT.with_borrow_mut(|client| {
                if client.engine.replace(engine).is_none() {
                    client.send_engine();
                }
            });
        });
    }

    /// Only from now on can silence mean that the worker has failed.
    fn send_engine(&mut self) {
        if let (Some(worker), Some(engine)) = (&self.worker, &self.engine) {
            match worker.post_message(engine) {
                Ok(()) => self.wait(WorkerState::Loading),
                Err(_) => self.fail(),
            }
        }
    }

    fn report(&mut self, trouble: Option<Trouble>) {
        self.slow_download = None;
        self.on_trouble.iter().for_each(|tell| tell(trouble));
    }

    /// Sends the next job, the computer's move first, because a busy worker cannot hear a cancel.
    fn advance(&mut self) {
        let Some(job) = self.jobs.iter().min_by_key(|job| !job.is_urgent) else { return };
        if self.engine.is_none() && self.state != WorkerState::GivenUp {
            let tell = || CLIENT.with_borrow_mut(|it| it.report(Some(Trouble::Downloading)));
            self.slow_download.get_or_insert_with(|| Timeout::new(SLOW_MS, tell));
        }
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

    fn receive(&mut self, id: Option<u32>, is_ready: bool) -> Option<Job> {
        let answered = match id {
            Some(id) => {
                self.failures = 0;
                let index = self.jobs.iter().position(|job| job.id == id);
                index.map(|index| self.jobs.remove(index))
            }
            None if is_ready => None,
            None => {
                self.fail();
                return None;
            }
        };
        self.watchdog = None;
        self.state = WorkerState::Idle;
        self.report(None);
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
        self.report(Some(Trouble::Down));
    }
}
