//! The probe, against local relays on loopback.

use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    process::{Child, Command, Stdio},
};

use tokio_tungstenite::tungstenite::connect;

const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship-relay");

struct Relay(Child);

impl Relay {
    /// Also gives its address.
    fn start(flags: &[&str]) -> (Self, String) {
        let serve = Command::new(PROGRAM).arg("serve").args(flags).stdout(Stdio::piped()).spawn();
        let mut relay = Self(serve.unwrap());
        let line = BufReader::new(relay.0.stdout.as_mut().unwrap()).lines().next();
        (relay, line.unwrap().unwrap())
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn probe_command(address: &str) -> Command {
    assert!(address.starts_with("ws://127.0.0.1:"));
    let mut command = Command::new(PROGRAM);
    command.args(["probe", "--pause-ms", "0", "--origin", "https://game.test", address]);
    command
}

/// Whether the probe passed a relay that has these flags, and what it printed.
fn probe(flags: &[&str]) -> (bool, String) {
    let (_relay, address) = Relay::start(flags);
    let output = probe_command(&address).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn it_tells_the_relays_that_carry_a_game_from_those_that_do_not() {
    for (flags, passes, words) in [
        (&[][..], true, "| yes |"),
        (&["--per-minute", "8"], true, "| rationed |"),
        (&["--per-minute", "2"], false, "rate-limited"),
        (&["--read-only"], false, "| no | it refused the event: blocked"),
        (&["--proof-of-work"], false, "| no | it refused the event: pow"),
        (&["--forget"], false, "| no | it lost an event"),
        (&["--on-repeat", "notice"], true, "| yes |"),
        (&["--on-repeat", "ignore"], true, "| yes |"),
        (&["--on-repeat", "add"], true, "| yes |"),
    ] {
        let (passed, table) = probe(flags);
        assert!(passed == passes && table.contains(words), "{flags:?}: {table}");
    }
}

#[test]
fn it_reads_back_the_event_of_the_week_before() {
    let (_relay, address) = Relay::start(&[]);
    for (week, words) in
        [("7", "not found"), ("7", "not found"), ("8", "kept"), ("10", "not found")]
    {
        let output = probe_command(&address).args(["--week", week]).output().unwrap();
        let table = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && table.contains(words), "week {week}: {table}");
    }
}

#[test]
fn the_local_relay_treats_a_repeated_request_as_it_is_told_to() {
    for (habit, answer) in
        [("replace", r#"["EOSE","a"]"#), ("notice", r#"["NOTICE""#), ("ignore", r#"["EOSE","b"]"#)]
    {
        let (_relay, address) = Relay::start(&["--on-repeat", habit]);
        let (mut socket, _) = connect(address).unwrap();
        let mut answer_to = |ids: &[&str]| {
            for id in ids {
                socket.send(format!(r#"["REQ","{id}",{{"kinds":[1]}}]"#).into()).unwrap();
            }
            socket.read().unwrap().to_string()
        };
        assert_eq!(answer_to(&["a"]), r#"["EOSE","a"]"#);
        assert!(answer_to(&["a", "b"]).starts_with(answer), "{habit}");
    }
}

#[test]
fn it_sends_an_origin() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = probe_command(&format!("ws://{}", listener.local_addr().unwrap()));
    let mut probe = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(listener.accept().unwrap().0).lines().map(Result::unwrap);
    let headers: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    probe.wait().unwrap();
    assert!(headers.iter().any(|it| it.eq_ignore_ascii_case("origin: https://game.test")));
}
