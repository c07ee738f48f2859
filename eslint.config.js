import js from "@eslint/js";
import globals from "globals";

import { floorRule } from "./xtask/floor/scripts.js";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["public/**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { browsers: { rules: { floor: floorRule } } },
    rules: { "browsers/floor": "error" },
  },
  {
    files: ["public/*worker*.js"],
    languageOptions: { globals: { ...globals.serviceworker, wasm_bindgen: "readonly" } },
  },
  // Tests run in Node, and hand functions to the page.
  {
    files: ["*.js", "tests/**", "xtask/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, battleship: "readonly" } },
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
