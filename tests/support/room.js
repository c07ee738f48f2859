// Finds what a window leaves cut off, overlapped or out of reach.

/** Runs in the page: waits until it has that size, and has been drawn so. */
async function settleAt([width, height, text]) {
  document.documentElement.style.fontSize = text ? `${text}%` : "";
  const frame = () => new Promise(requestAnimationFrame);
  do await frame();
  while (!matchMedia(`(width: ${width}px) and (height: ${height}px)`).matches);
  await frame();
}

/** `text` is the size of the text, in percent. */
export async function resize(page, width, height, text) {
  await page.setViewportSize({ width, height });
  await page.evaluate(settleAt, [width, height, text]);
}

/** Runs in the page. Scrolling is a way to reach something, so it is no fault. */
export function faultsOfRoom() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app main");
  const faults = [];
  const style = getComputedStyle;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isDrawn = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestors(element).every((it) => style(it).clipPath !== "inset(50%)");

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const { parentElement: holder, data } = walker.currentNode;
    if (!data.trim() || holder.closest("[role$=cell], svg, textarea, .banner")) continue;
    if (!isDrawn(holder)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const slack = parseFloat(style(holder).fontSize) * 0.3;
    for (const { left, top, right, bottom, width } of range.getClientRects()) {
      const line = { left, right, top: top + slack, bottom: bottom - slack, data, holder };
      const isShown = clip(line);
      if (width > 0 && isShown) lines.push(line);
    }
  }

  /** Trims the line to the panes that it lies in, and says whether any of it is left. */
  function clip(line) {
    const scrolled = new Set();
    for (const pane of ancestors(line.holder)) {
      const [box, { overflowX, overflowY, textOverflow }] = [
        pane.getBoundingClientRect(),
        style(pane),
      ];
      const axes = [
        [pane === document.documentElement ? "hidden" : overflowX, "left", "right"],
        [overflowY, "top", "bottom"],
      ];
      for (const [overflow, from, to] of axes.filter(([overflow]) => overflow !== "visible")) {
        if (/auto|scroll/.test(overflow) || textOverflow === "ellipsis") scrolled.add(from);
        const isOut = line[from] < box[from] - 2 || line[to] > box[to] + 2;
        if (isOut && !scrolled.has(from)) faults.push(`cut off: ${line.data}`);
        [line[from], line[to]] = [Math.max(line[from], box[from]), Math.min(line[to], box[to])];
        if (line[from] >= line[to]) return false;
      }
    }
    return true;
  }

  // What floats over the page on a ground of its own, or sticks to a pane's edge, overprints nothing.
  const layerOf = ({ holder }) =>
    ancestors(holder).find((it) => it.matches(".lessons") || style(it).position === "sticky");
  for (const [nth, a] of lines.entries()) {
    for (const b of lines.slice(nth + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // A line that ends in an ellipsis is reported twice.
      const isOne = a.holder === b.holder && a.data === b.data;
      if (!isOne && across > 2 && down > 1 && layerOf(a) === layerOf(b)) {
        faults.push(`overlapped: ${a.data} / ${b.data}`);
      }
    }
  }

  const squares = [...scope.querySelectorAll("[data-square]")];
  const controls = scope.querySelectorAll("a, input, select, button:not([data-square])");
  for (const control of [...controls, squares[0], squares.at(-1)].filter(
    (it) => it && isDrawn(it),
  )) {
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const [{ x, y, width, height }] = control.getClientRects();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!(control.closest("label") ?? control).contains(top) && !top?.closest(".lessons")) {
      faults.push(
        `out of reach: ${control.textContent || control.ariaLabel || control.name}, under ${top?.outerHTML.slice(0, 60)}`,
      );
    }
  }
  for (const pane of document.querySelectorAll("html, .stage")) pane.scrollTo(0, 0);
  return [...new Set(faults)];
}
