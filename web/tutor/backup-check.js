// Reads a file of exported games. It may be damaged, or come from anyone, so nothing in it is taken on trust.

import { say } from "../shared/say.js";
import { Game } from "./game.js";
import { LEVELS } from "./levels.js";
import { KINDS } from "./puzzle-kinds.js";

/**
 * @import { Saved } from "./game.js"
 * @import { Result } from "./results.js"
 * @import { Progress } from "./storage.js"
 */

/**
 * @typedef {object} Backup
 * @property {string} format
 * @property {number} version
 * @property {{game: Saved, seconds: number}[]} games
 * @property {Progress} progress
 * @property {Record<string, Result>} results
 */

export const FORMAT = "whydoku-games";
export const VERSION = 1;

const LARGEST_SIDE = 25;
/** All that the engine draws a grid with. */
const SHAPES = ["svg", "title", "g", "rect", "path", "circle", "text"];

/**
 * @param {string} text
 * @returns {Backup}
 */
export function checkBackup(text) {
  const backup = unlessItFails(() => JSON.parse(text));
  if (backup?.format !== FORMAT) {
    throw new Error(say("That is not a whole file of exported games. To open a puzzle, paste it under New."));
  }
  if (backup.version > VERSION) throw new Error(say("That file is from a newer whydoku. Update this one first."));
  if (!unlessItFails(() => isSoundButForGames(backup))) {
    throw new Error(say("That file is damaged, so nothing was imported."));
  }
  for (const [index, entry] of backup.games.entries()) {
    if (!unlessItFails(() => isCount(entry.seconds) && isSoundGame(entry.game))) {
      throw new Error(say("Game {number} of that file is damaged, so nothing was imported.", { number: index + 1 }));
    }
  }
  return backup;
}

/** @param {() => any} action */
function unlessItFails(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** @param {unknown[]} values */
function areTexts(values) {
  return values.every((value) => typeof value === "string");
}

/** @param {Backup} backup */
function isSoundButForGames({ version, games, progress, results }) {
  const isResult = (/** @type {Result} */ { side, kind, variant = "", level, seconds, hints }) =>
    [side, seconds, hints].every(isCount) && KINDS.includes(kind) && areTexts([variant]) && LEVELS.includes(level);
  return (
    version === VERSION &&
    Array.isArray(games) &&
    Object.values(progress.found).every(isCount) &&
    areTexts(progress.read) &&
    areTexts(progress.missed) &&
    Object.values(results).every(isResult)
  );
}

/**
 * It throws for a game that cannot be set up, or whose history cannot be gone through.
 * @param {Saved} saved
 */
function isSoundGame(saved) {
  const { version, id, sheet, givens, cells, about, codes, played, done, history, help } = saved;
  const side = sheet.symbols.length;
  const hasItsFields =
    version === 2 &&
    !saved.exercise &&
    side <= LARGEST_SIDE &&
    areTexts([id, givens, about, sheet.svg, saved.level ?? "", saved.day ?? ""]) &&
    [codes, sheet.symbols, sheet.regions, saved.techniques ?? [], help?.told ?? []].every(areTexts) &&
    [played, done, help?.hints ?? 0].every(isCount) &&
    done <= history.length &&
    givens.length === side ** 2 &&
    cells.length === side ** 2 &&
    cells.every(({ digit, notes, struck }) => digit <= side && [digit, notes, struck].every(isCount));
  if (!hasItsFields || !hasOnlyDrawings(saved)) return false;
  const game = new Game(structuredClone(saved));
  return Boolean(game.start && game.moves) && !game.grid.givens.some((digit) => digit < 0 || digit > side);
}

/**
 * A game's pictures go into the page as markup, so they must hold shapes and nothing else.
 * @param {unknown} value
 * @returns {boolean}
 */
function hasOnlyDrawings(value) {
  if (typeof value !== "object" || value === null) return true;
  return Object.entries(value).every(([key, inner]) => (key === "svg" ? isDrawing(inner) : hasOnlyDrawings(inner)));
}

/** @param {string} markup */
function isDrawing(markup) {
  // Nothing in a template runs or loads.
  const template = document.createElement("template");
  template.innerHTML = markup;
  const isShape = (/** @type {Element} */ element) =>
    element instanceof SVGElement &&
    SHAPES.includes(element.localName) &&
    [...element.attributes].every(({ name, value }) => !/^(on|style|id$)|href/.test(name) && !/[(\\]/.test(value));
  return markup.startsWith("<svg ") && [...template.content.querySelectorAll("*")].every(isShape);
}
