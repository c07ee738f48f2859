// What a Player runs in the page. Each function is sent as text, so none may call another.

/** The sequence carries on across reloads. */
export function seedRandomness(seed) {
  if (!location.protocol.startsWith("http")) return;
  crypto.getRandomValues = (array) => {
    let state = Number(window.name) || Math.imul(seed, 0x9e3779b1);
    for (let index = 0; index < array.length; index++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      array[index] = state >>> 8;
    }
    window.name = String(state);
    return array;
  };
}

/**
 * How long a person would wait before pressing that control. The game takes a
 * press for a slip if it comes within 350 ms and 28 px of the last, or on a square within 250 ms of
 * a shot, and its buttons wake late on the curtain and the result.
 */
export function hesitation(control) {
  if (!window.lastInput) {
    window.lastInput = { time: performance.now() };
    addEventListener("keyup", () => (window.lastInput.time = performance.now()));
    addEventListener("click", ({ target, clientX: x, clientY: y, detail }) => {
      const time = (window.lastInput.time = performance.now());
      const isPress = target.closest("a, input, button:not([data-square])");
      if (detail > 0) window.lastInput.press = isPress && { time, x, y };
    });
  }
  if (control.ariaDisabled === "true") return document.querySelector(".curtain") ? 500 : 800;

  const { time, press } = window.lastInput;
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  // One that is sliding in, or must be scrolled to, may end up anywhere.
  const isInPlace =
    [top + 1, bottom - 1].every((y) => control.contains(document.elementFromPoint(x, y))) &&
    !document.getAnimations().some(({ effect }) => effect.target?.contains(control));
  const isNear =
    press && (!isInPlace || Math.max(Math.abs(x - press.x), Math.abs(y - press.y)) < 56);
  const mayFire = control.matches(
    "main:is(.battle, .puzzle, .marking, .mission, .patrol) [data-square]",
  );
  const readyAt = Math.max(isNear ? press.time + 360 : 0, mayFire ? time + 260 : 0);
  return Math.ceil(readyAt - performance.now());
}

export function hasReplies({ cells, answer, count }) {
  const isAnswered = ({ textContent }) => new RegExp(answer).test(textContent);
  const replies = [...document.querySelectorAll(cells)].filter(isAnswered);
  return replies.length >= count || document.querySelector("main.result") !== null;
}

/** A question to the engine is text; the engine's own code is not. */
export function watchQuestions(heldWord) {
  const post = Worker.prototype.postMessage;
  Object.assign(window, { sent: [], held: [], unanswered: 0 });
  Worker.prototype.postMessage = function (message) {
    const send = () => post.call(this, message);
    if (typeof message !== "string") return send();
    window.sent.push(message);
    window.unanswered++;
    this.addEventListener("message", () => window.unanswered--, { once: true });
    if (heldWord && message.includes(heldWord)) window.held.push(send);
    else send();
  };
}

export function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {
      // Too large: try half.
    }
  }
}
