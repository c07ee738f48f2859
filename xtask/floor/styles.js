// Runs stylelint on lowered styles, since the source may use whatever the build can lower.
import postcss from "postcss";
import stylelint from "stylelint";

/** One sentence for each feature that is too new and has no `@supports` round it. */
export async function aboveFloor(styles) {
  const sheet = postcss.parse(styles);
  sheet.walkAtRules("supports", (rule) => void rule.remove());
  const { results } = await stylelint.lint({ code: String(sheet) });
  const problems = new Set(results[0].warnings.map(({ text }) => text));
  // No rule of stylelint reads a container's query.
  sheet.walkAtRules("container", ({ params }) => {
    if (params.includes("style(")) problems.add(`Style query "${params}" is too new`);
  });
  return [...problems];
}
