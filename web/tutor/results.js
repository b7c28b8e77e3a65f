// The times and hints of solved games, by level.

import { language, say } from "../shared/say.js";
import { asTime } from "./display.js";
import { make } from "./dom.js";
import { Game } from "./game.js";
import { hintsIn } from "./help-given.js";
import { levelOf, LEVELS } from "./levels.js";
import { kindOf, KINDS, puzzleTitle } from "./puzzle-kinds.js";
import { listGames, loadResults, loadSeconds } from "./storage.js";

/**
 * @import { Saved } from "./game.js"
 * @import { PuzzleKind } from "./puzzle-kinds.js"
 */

/** @typedef {PuzzleKind & {level: string, seconds: number, hints: number}} Result */

/**
 * @param {Saved} saved
 * @returns {Result | undefined} If it is solved, and has a level.
 */
export function resultOf(saved) {
  const level = levelOf(saved);
  const { grid, editor } = new Game(saved);
  if (!level || editor || !grid.isSolved) return undefined;
  return { ...kindOf(saved), level, seconds: loadSeconds(saved.id), hints: hintsIn(saved) };
}

/** Those of deleted games too. */
function allResults() {
  const results = loadResults();
  for (const saved of listGames()) {
    const result = resultOf(saved);
    if (result) results[saved.id] = result;
  }
  return Object.values(results);
}

/**
 * @param {Result} first
 * @param {Result} second
 */
function inOrder(first, second) {
  const byKind = KINDS.indexOf(first.kind) - KINDS.indexOf(second.kind);
  const byVariant = (first.variant ?? "").localeCompare(second.variant ?? "");
  return byKind || byVariant || first.side - second.side || LEVELS.indexOf(first.level) - LEVELS.indexOf(second.level);
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** A row for each size, kind and level, since times of different ones cannot be compared. */
export function makeResultsTable() {
  /** @type {Map<string, Result[]>} */
  const groups = new Map();
  for (const result of allResults().sort(inOrder)) {
    const title = puzzleTitle(result, result.level);
    groups.set(title, [...(groups.get(title) ?? []), result]);
  }
  if (groups.size === 0) return make("p", { class: "aside" }, say("Solve a puzzle, and its time shows here."));

  const figure = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  const rows = [...groups].map(([title, results]) => {
    const times = results.map(({ seconds }) => seconds);
    const hints = mean(results.map(({ hints }) => hints));
    const texts = [figure.format(times.length), asTime(Math.min(...times)), asTime(mean(times)), figure.format(hints)];
    return make("tr", {}, make("th", { scope: "row" }, title), ...texts.map((text) => make("td", {}, text)));
  });
  const headings = [say("Puzzle"), say("Solved"), say("Best time"), say("Average time"), say("Hints a game")];
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
}
