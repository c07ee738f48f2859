// What the styles may use once Lightning CSS has lowered them. Baseline 2022 lies just below the
// browsers in `.browserslistrc`, so the lists name what is safe beyond it.

/** Every one of those browsers has them, or has the prefixed form that the build adds. */
const SUPPORTED = [
  "accent-color",
  "backdrop-filter",
  "/^container/",
  "/^mask/",
  "outline",
  "user-select",
];

/** A browser that lacks one of these ignores it, at no cost to the game. */
const HARMLESS = [
  "cursor",
  "font-family",
  "forced-color-adjust",
  "/^overscroll-behavior/",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
];

export default {
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        ignoreAtRules: ["container"],
        ignoreFunctions: ["color-mix", "oklab", "oklch", "sin", "cos"],
        ignoreProperties: Object.fromEntries(
          [...SUPPORTED, ...HARMLESS].map((name) => [name, ["/./"]]),
        ),
        ignoreUnits: ["/^cq/"],
      },
    ],
    // The plugin does not see these: `linear()` easing, relative colours, and alternative text.
    "function-disallowed-list": ["linear"],
    "declaration-property-value-disallowed-list": {
      "/./": [/\(from\s/],
      content: [/\/\s*"[^"]*"$/],
    },
  },
};
