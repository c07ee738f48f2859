// Finds what a lowered style sheet uses that a browser in `.browserslistrc` lacks.
import { generate, parse, walk } from "css-tree";

import { browsersLacking, css } from "./support.js";

/** Ignored by a browser that lacks them, at no cost to the game. Guard others with `@supports`. */
const HARMLESS = new Set([
  "cursor",
  "forced-color-adjust",
  "overscroll-behavior",
  "resize",
  // Without it, content stays at the start, where it is safe too.
  "safe",
  "scrollbar-width",
  "text-size-adjust",
]);

/** Functions by name. MDN files them at any depth under the type that they give. */
const FUNCTIONS = new Map();
for (let level = [css.types]; level.length;) {
  const entries = level.flatMap(Object.entries).filter(([name]) => name !== "__compat");
  for (const [name, feature] of entries) if (!FUNCTIONS.has(name)) FUNCTIONS.set(name, feature);
  level = entries.map(([, feature]) => feature);
}

/** MDN's entries for what one node of the syntax tree uses. Some may not exist. */
function featuresOf(node, { declaration }) {
  const property = css.properties[declaration?.property];
  switch (node.type) {
    case "Atrule":
      return [css["at-rules"][node.name]];
    case "Feature":
      return [css["at-rules"].media[node.name]];
    case "FeatureFunction":
      return [css["at-rules"].container[`${node.feature}_queries_for_custom_properties`]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [css.selectors[node.name]];
    case "Declaration":
      return [css.properties[node.property]];
    case "Identifier":
      return [!HARMLESS.has(node.name) && property?.[node.name]];
    case "Dimension":
      return [css.types.length[node.unit]];
    case "Operator":
      return [node.value.trim() === "/" && property?.alt_text];
    case "Function": {
      const feature = FUNCTIONS.get(node.name === "linear" ? "linear-function" : node.name);
      const isRelative = node.children.first?.name === "from";
      return [property?.[node.name], feature, isRelative && feature?.relative_syntax];
    }
    default:
      return [];
  }
}

/** One sentence for each use of a feature above the floor. */
export function aboveFloor(styles) {
  const problems = new Set();
  walk(parse(styles, { parseCustomProperty: true }), function (node) {
    const property = this.declaration?.property ?? node.property;
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && (HARMLESS.has(property) || /^-\w/.test(property))) {
      return walk.skip;
    }
    const hasPrefixed = (prefix) =>
      this.block?.children.some((it) => it.property === prefix + property);
    for (const feature of featuresOf(node, this).filter(Boolean)) {
      const lacking = browsersLacking(feature, hasPrefixed);
      const use = generate(this.declaration ?? node).split("{")[0];
      if (lacking.length) problems.add(`\`${use}\` is too new for ${lacking.join(", ")}`);
    }
  });
  return [...problems];
}
