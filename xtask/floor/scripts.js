// An ESLint rule against globals and methods that a browser in `.browserslistrc` lacks.
// eslint-plugin-compat cannot see `arg0.method()`, which is how all of the Rust's calls look.
import { api, browsersLacking, javascript, webassembly } from "./support.js";

const ALLOWED = new Set([
  // The game asks whether the browser has these before it calls them.
  "canShare",
  "share",
  "setAppBadge",
  "vibrate",
  // Leptos links in code for byte streams, which nothing calls.
  "respond",
]);

const { builtins } = javascript;
const GLOBALS = new Map(Object.entries({ ...api.Window, ...api, ...builtins }));
const OWNERS = [
  webassembly.api,
  ...[api, builtins, builtins.Intl, webassembly.api].flatMap(Object.values),
];
const MEMBERS = new Map();
for (const [key, feature] of OWNERS.flatMap(Object.entries)) {
  if (!feature.__compat) continue;
  const name = key.replace(/_static$/, "");
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
}

export const floorRule = {
  create(context) {
    /** Types are unknown here, so a name passes if any of the things that it can mean does. */
    function check(node, meanings) {
      if (!meanings?.length || ALLOWED.has(node.name)) return;
      const lacking = meanings.map((feature) => browsersLacking(feature));
      if (lacking.some((browsers) => browsers.length === 0)) return;
      context.report({ node, message: `\`${node.name}\` is too new for ${lacking[0].join(", ")}` });
    }
    return {
      "CallExpression > MemberExpression.callee[computed=false]"({ object, property }) {
        const owner = GLOBALS.get(object.name);
        const exact = owner?.[`${property.name}_static`] ?? owner?.[property.name];
        check(property, exact?.__compat ? [exact] : MEMBERS.get(property.name));
      },
      "Program:exit"(program) {
        const { through, variables } = context.sourceCode.getScope(program);
        const declaredByConfig = variables.filter(({ defs }) => defs.length === 0);
        for (const { identifier } of [
          ...through,
          ...declaredByConfig.flatMap((it) => it.references),
        ]) {
          if (GLOBALS.has(identifier.name)) check(identifier, [GLOBALS.get(identifier.name)]);
        }
      },
    };
  },
};
