// Lowers styles and scripts to the browsers in `.browserslistrc`.
import browserslist from "browserslist";
import { browserslistToTargets, bundle } from "lightningcss";

// Only the oldest versions matter here, and newer data cannot change those.
process.env.BROWSERSLIST_IGNORE_OLD_DATA = "true";

const TARGETS = browserslistToTargets(browserslist());

/** The oldest version of a browser, as "16.4". Lightning CSS packs one into three bytes. */
export function oldest(browser) {
  return `${TARGETS[browser] >> 16}.${(TARGETS[browser] >> 8) & 0xff}`;
}

/** esbuild does not know Samsung Internet, which follows Chrome. */
export const SCRIPT_TARGETS = ["chrome", "firefox", "safari", "ios_saf"].map(
  (browser) => browser.replace("_saf", "") + oldest(browser),
);

/** A style sheet and all that it imports, as one. */
export function lowerStyles(filename, { minify }) {
  const { code, warnings } = bundle({ filename, minify, targets: TARGETS });
  const describe = ({ loc, message }) => `${loc.filename}:${loc.line}: ${message}`;
  if (warnings.length) throw new Error(warnings.map(describe).join("\n"));
  return String(code);
}
