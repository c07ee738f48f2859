// Writes the site's styles and scripts. `cargo xtask post-build` runs it, from the project's root.
import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { lowerStyles, SCRIPT_TARGETS } from "./floor/lower.js";

const [site, profile] = process.argv.slice(2);
const minify = profile === "release";

const common = { outdir: site, minify, target: SCRIPT_TARGETS, allowOverwrite: true };
const script = (file, options) => build({ ...common, entryPoints: [file], ...options });

writeFileSync(join(site, "main.css"), lowerStyles("style/main.css", { minify }));
const NUNITO = "node_modules/@fontsource-variable/nunito";
for (const script of ["latin", "cyrillic"]) {
  const font = `${NUNITO}/files/nunito-${script}-wght-normal.woff2`;
  copyFileSync(font, join(site, `nunito-${script}.woff2`));
}
copyFileSync(`${NUNITO}/LICENSE`, join(site, "nunito-licence.txt"));
appendFileSync(join(site, "battleship-worker.js"), readFileSync("public/worker-start.js"));
const results = await Promise.all([
  script("public/gate.js", { bundle: true, target: "es5" }),
  script("public/not-found.js", { bundle: true, target: "es5" }),
  script("public/paint.js", { target: "es5" }),
  script("public/boot.js", { bundle: true }),
  script("public/service-worker.js", { bundle: true }),
  script(join(site, "battleship-worker.js")),
  script(join(site, "battleship.js"), {
    bundle: true,
    format: "esm",
    // wasm-split's loader would give up on a part at the first failure.
    define: { fetch: "battleship.fetchPart" },
    // wasm-bindgen lists that loader among its imports once for each part.
    logOverride: { "duplicate-object-key": "silent" },
  }),
]);
for (const bundled of ["lazy.js", "snippets"]) {
  rmSync(join(site, bundled), { recursive: true, force: true });
}
// esbuild has printed them.
if (results.some(({ warnings }) => warnings.length)) process.exitCode = 1;
