// Corrections to a position that was read from a picture. Each gives a new position.

import { cagesAmong, GRID_SYMBOLS } from "./marks.js";

/** @import { Candidate, Position } from "./marks.js" */

/**
 * @param {Position} position
 * @param {{index: number, name: string}} cell
 * @param {number} digit 0 empties the cell.
 * @param {boolean} isGiven
 * @returns {Position}
 */
export function withDigit(position, { index, name }, digit, isGiven) {
  const elsewhere = (/** @type {Candidate[]} */ candidates = []) => candidates.filter(({ cell }) => cell !== name);
  const givens = [...position.puzzle.givens].with(index, GRID_SYMBOLS[isGiven ? digit : 0]).join("");
  const entered = elsewhere(position.start?.entered);
  if (digit > 0 && !isGiven) entered.push({ cell: name, digit });
  return {
    ...position,
    puzzle: { ...position.puzzle, givens },
    start: { entered, struck: elsewhere(position.start?.struck) },
    notes: elsewhere(position.notes),
  };
}

/**
 * @param {Position} position
 * @param {string} name Any cell of the cage.
 * @param {number} sum 0 for none.
 * @returns {Position}
 */
export function withSum(position, name, sum) {
  const change = (/** @type {import("./marks.js").NamedCage} */ cage) =>
    cage.cells.includes(name) ? { ...cage, sum: sum || undefined } : cage;
  const rules = cagesAmong(position.puzzle.rules ?? []).map(change);
  return { ...position, puzzle: { ...position.puzzle, rules } };
}
