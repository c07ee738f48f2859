// Reads the hidden fleets out of a save, as docs/formats.md describes it, so that a test can
// choose to win or lose.
const PLANE_12 = [3, 3];
const PLANE_10 = [1, 3];
const MODES = [
  { width: 10, height: 10, units: [5, 4, 3, 3, 2] },
  { width: 10, height: 10, units: [PLANE_12, PLANE_12, PLANE_12] },
  { width: 10, height: 10, units: [PLANE_10, PLANE_10, PLANE_10] },
  { width: 26, height: 9, units: [5, 5, 4, 4, 4, 3, 3, 2, 2] },
];
const NAMED = {
  classic: "10x10:5,4,3,3,2",
  arsenal: "10x10:5,4,3,3,2",
  quick: "7x7:4,3,2",
  "sea-battle": "10x10:4,3,3,2,2,2,1,1,1,1",
  german: "10x10:5,4,4,3,3,3,2,2,2,2",
};
const BACKWARDS = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
];

const name = (column, row) => `${String.fromCharCode(65 + column)}${row + 1}`;

function squaresOf(unit, [column, row], facing) {
  const [dx, dy] = BACKWARDS[facing];
  const widths = Array.isArray(unit) ? [1, 5, ...unit] : Array(unit).fill(1);
  return widths.flatMap((width, back) =>
    Array.from({ length: width }, (_, index) => {
      const aside = index - (width - 1) / 2;
      return name(column + dx * back + dy * aside, row + dy * back + dx * aside);
    }),
  );
}

function readSetup(text) {
  const mode = MODES[["classic", "planes", "planes-10", "1986"].indexOf(text)];
  if (mode) return mode;
  const [width, height, ...units] = (NAMED[text.split(":")[0]] ?? text).match(/\d+/g).map(Number);
  return { width, height, units };
}

/** Takes its bytes off the front. It reads only straight ships. */
function readPackedSetup(width, bytes) {
  const [height, flags, count] = bytes.splice(0, 3);
  const units = bytes.splice(0, count).map((shape) => shape + 1);
  const hasIslands = flags & 16;
  if (hasIslands) bytes.splice(0, Math.ceil((width * height) / 8));
  return { width, height, units };
}

/** The squares of each unit of a fleet as the worker writes it. */
export function readFleet({ mode, places }) {
  const { units } = readSetup(mode);
  return places.map((place, index) => {
    const [, letter, row, facing] = place.match(/(\w)(\d+) (\w+)/);
    const head = [letter.charCodeAt(0) - 65, row - 1];
    return squaresOf(units[index], head, ["up", "right", "down", "left"].indexOf(facing));
  });
}

/** `targets[0]` is what the first player hunts. */
export function readRecord(text) {
  const bytes = [...Buffer.from(text, "base64url")];
  const [version, rules] = bytes.splice(0, 2);
  const { width, height, units } = [
    () => MODES[rules],
    () => readSetup(String.fromCharCode(...bytes.splice(0, rules))),
    () => readPackedSetup(rules, bytes),
  ][version - 1]();
  const flags = bytes.shift();
  const place = (index) => [index % width, Math.floor(index / width)];
  const board = Array.from({ length: width * height }, (_, index) => name(...place(index)));
  const targets = Array.from({ length: flags & 1 ? 1 : 2 }, () => {
    const fleet = units.map((unit) => squaresOf(unit, place(bytes.shift()), bytes.shift()));
    const all = fleet.flat();
    const vital = Array.isArray(units[0]) ? fleet.map(([nose]) => nose) : all;
    return { units: fleet, all, vital, water: board.filter((square) => !all.includes(square)) };
  });
  return { targets, shots: bytes.slice(2).map((index) => board[index]) };
}

const CLASSIC = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
const BY_LENGTH = ["submarine", "destroyer", "cruiser", "battleship", "carrier"];

/** What a fleet from `readFleet` says to a shot at `square`, which is the last of `fired`. */
export function answer(mode, units, fired, square) {
  const index = units.findIndex((unit) => unit.includes(square));
  if (index < 0) return "miss";
  if (mode.startsWith("planes")) return units[index][0] === square ? "nose" : "hit";
  const isSunk = mode !== "1986" && units[index].every((own) => fired.includes(own));
  const name = mode === "classic" ? CLASSIC[index] : BY_LENGTH[units[index].length - 1];
  return isSunk ? `sunk ${name}` : "hit";
}
