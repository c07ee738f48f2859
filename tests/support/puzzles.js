import { execFileSync } from "node:child_process";
import { join } from "node:path";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target");
const JULIAN_DAY_OF_1970 = 2440588;

const arena = (words, input) =>
  JSON.parse(execFileSync(join(TARGET, "debug/battleship-arena"), words.map(String), { input }));

/** A winning and a losing try at the puzzle of a date, such as 2027-01-04. */
export function linesOfDay(date) {
  return arena(["--json", "puzzles", "lines", Date.parse(date) / 86_400_000 + JULIAN_DAY_OF_1970]);
}

/** The same for Corner it, at that level and after that many puzzles. */
export function linesOfLevel(level, played) {
  return arena(["--json", "puzzles", "lines", played, "--practice", Math.min(level, 7) - 1]);
}

/** Presses Hint, Explain and Mark it until the Lighthouse on screen is solved. */
export async function solveByHints({ page }) {
  const hint = page.getByRole("button", { name: /^(Hint|Explain|Mark it)$/ });
  const verdict = page.getByRole("heading", { name: /Solved|Victory/ });
  await hint.focus();
  while (!(await verdict.isVisible())) await page.keyboard.press("Enter");
}
