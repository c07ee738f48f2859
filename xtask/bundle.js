// Writes the site's styles and scripts. `cargo xtask seal` runs it, from the project's root.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { lowerStyles, SCRIPT_TARGETS } from "./floor/lower.js";

const [site, glueFolder, profile] = process.argv.slice(2);
const minify = profile === "release";

const common = { outdir: site, minify, target: SCRIPT_TARGETS, allowOverwrite: true };
const script = (file, options) => build({ ...common, entryPoints: [file], ...options });

for (const sheet of ["main.css", "later.css"]) {
  writeFileSync(join(site, sheet), lowerStyles(`style/${sheet}`, { minify }));
}
const results = await Promise.all([
  script("public/gate.js", { bundle: true, target: "es5" }),
  script("public/not-found.js", { bundle: true, target: "es5" }),
  script("public/paint.js", { target: "es5" }),
  script("public/boot.js", { bundle: true }),
  script("public/service-worker.js", { bundle: true }),
  script("public/worker-loader.js"),
  script(join(site, "battleship-worker.js")),
  script(join(glueFolder, "battleship.js"), {
    bundle: true,
    format: "esm",
    // wasm-bindgen lists the loader among its imports once for each part.
    logOverride: { "duplicate-object-key": "silent" },
  }),
]);
// esbuild has printed them.
if (results.some(({ warnings }) => warnings.length)) process.exitCode = 1;
