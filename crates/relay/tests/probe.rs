//! The probe, against local relays on loopback.

use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    process::{Child, Command, Stdio},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_battleship-relay");

struct Relay(Child);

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
    let serve = Command::new(PROGRAM).arg("serve").args(flags).stdout(Stdio::piped()).spawn();
    let mut relay = Relay(serve.unwrap());
    let address = BufReader::new(relay.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let output = probe_command(&address).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn it_tells_relays_that_work_ration_and_refuse_apart() {
    for (flags, passes, words) in [
        (&[][..], true, "| yes |"),
        (&["--per-minute", "8"], true, "| rationed |"),
        (&["--per-minute", "2"], false, "rate-limited"),
        (&["--read-only"], false, "| no | it refused the event: blocked"),
    ] {
        let (passed, table) = probe(flags);
        assert!(passed == passes && table.contains(words), "{flags:?}: {table}");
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
