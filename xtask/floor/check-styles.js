// Fails on a style that the build cannot lower to the browsers in `.browserslistrc`.
import { lowerStyles } from "./lower.js";
import { aboveFloor } from "./styles.js";

for (const problem of await aboveFloor(lowerStyles("style/main.css", { minify: false }))) {
  console.error(`style/: ${problem}`);
  process.exitCode = 1;
}
