// Fails on a style that the build cannot lower to the browsers in `.browserslistrc`.
import { lowerStyles } from "./lower.js";
import { aboveFloor } from "./styles.js";

const sheets = ["main", "later"].map((name) => lowerStyles(`style/${name}.css`, { minify: false }));
for (const problem of sheets.flatMap((sheet) => aboveFloor(sheet))) {
  console.error(`style/: ${problem}`);
  process.exitCode = 1;
}
