import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["public/boot.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["public/*worker*.js"],
    languageOptions: { globals: { ...globals.serviceworker, wasm_bindgen: "readonly" } },
  },
  // Tests run in Node, and hand functions to the page.
  {
    files: ["*.js", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
