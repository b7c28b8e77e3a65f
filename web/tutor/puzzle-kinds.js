// What kind of puzzle a game is, and what to call it.

import { say } from "../shared/say.js";
import { levelName } from "./levels.js";
import { KINDS as RULE_KINDS } from "./rule-kinds.js";

/**
 * @import { Saved } from "./game.js"
 * @import { Puzzle } from "./marks.js"
 */

/**
 * @typedef {object} PuzzleKind
 * @property {number} side
 * @property {string} kind One of `KINDS`. Exported results have it, so the list cannot grow.
 * @property {string} [variant] The id of a variant's shape or rule, if only one sets it apart.
 */

export const KINDS = ["plain", "killer", "variant"];

const VARIANT_NAMES = new Map([
  ...RULE_KINDS.map(({ id, name }) => /** @type {const} */ ([id, name])),
  // The editor has a name for each of the two.
  ["xv", "XV"],
  ["diagonal", say("Diagonal")],
  ["windoku", say("Windoku")],
  ["jigsaw", say("Jigsaw")],
  ["latin", say("Latin square")],
]);

/**
 * A position names its houses in English, whatever the page's language.
 * @param {string} house
 * @returns {string[]} The shape that it is a sign of, if any.
 */
function shapesWith(house) {
  if (/^(row|column|box) /.test(house)) return [];
  if (house.startsWith("region ")) return ["jigsaw"];
  if (house.startsWith("window ")) return ["windoku"];
  return house.endsWith("diagonal") ? ["diagonal"] : ["other"];
}

/**
 * The ids of the shapes and rules that set a puzzle apart from a plain one. Boxes are plain whichever way they lie.
 * @param {Puzzle} puzzle
 */
function featuresOf({ houses, regions, rules = [] }) {
  const features = new Set(rules.map(({ kind }) => kind));
  if (regions && !houses) features.add("jigsaw");
  for (const shape of houses?.flatMap(({ name }) => shapesWith(name)) ?? []) features.add(shape);
  if (houses && !houses.some(({ name }) => /^(box|region) /.test(name))) features.add("latin");
  return [...features];
}

/**
 * @param {Saved} saved
 * @returns {PuzzleKind}
 */
export function kindOf({ sheet }) {
  const side = sheet.symbols.length;
  const features = featuresOf(sheet.position.puzzle);
  if (features.length === 0) return { side, kind: "plain" };
  if (features.length > 1) return { side, kind: "variant" };
  const [feature] = features;
  return feature === "cage" ? { side, kind: "killer" } : { side, kind: "variant", variant: feature };
}

/** @param {PuzzleKind} puzzle */
export function puzzleName({ side, kind, variant = "" }) {
  const name = VARIANT_NAMES.get(variant);
  if (name) return say("{side}x{side} {name}", { side, name });
  if (kind === "killer") return say("{side}x{side} Killer", { side });
  if (kind === "variant") return say("{side}x{side} Variant", { side });
  return say("{side}x{side}", { side });
}

/**
 * @param {PuzzleKind} kind
 * @param {string | undefined} level Its id. A puzzle that is broken, or is still being typed in, has none.
 */
export function puzzleTitle(kind, level) {
  const puzzle = puzzleName(kind);
  return level ? say("{puzzle} {level}", { puzzle, level: levelName(level) }) : puzzle;
}
