// Real Nostr relays on loopback, from `crates/relay`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target");
const RELAY = join(TARGET, "debug/battleship-relay");

/** It forgets every event when it stops, and can be started again at the same address. */
export async function startRelay(...flags) {
  let child;
  const relay = {
    async start() {
      const port = relay.url ? ["--port", new URL(relay.url).port] : [];
      child = spawn(RELAY, ["serve", ...port, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
      relay.url = String(await once(child.stdout, "data")).trim();
    },
    async stop() {
      if (child.kill()) await once(child, "exit");
    },
  };
  await relay.start();
  return relay;
}
