// What a game's digits and marks come to: what each cell shows, and the position that the engine is given.
//
// A set of digits is a number, with bit 1 for the digit 1. A cell has the marks that were written in it, and those that
// were struck out of it. Both are always kept. Auto only decides whether the candidates that are in neither set show.
// With Sums as well, it leaves out those that the engine has listed in no combination of their cage.

import { digitsThatFit, isMiscounted } from "./cages.js";
import { breaking } from "./conditions.js";

/**
 * @typedef {{cell: string, digit: number}} Candidate
 * @typedef {{kind: string, cells?: string[], value?: number, sum?: number, repeats?: boolean}} Rule
 * @typedef {{kind: "cage", cells: string[], sum?: number, repeats?: boolean}} NamedCage
 * @typedef {{houses?: {name: string}[], regions?: string}} Shape A standard grid needs neither.
 * @typedef {Shape & {givens: string, barred?: Candidate[], rules?: Rule[], symbols?: string[]}} Puzzle
 * @typedef {{version?: number, puzzle: Puzzle}} BarePosition
 * @typedef {BarePosition & {start?: {entered: Candidate[], struck: Candidate[]}, notes?: Candidate[]}} Position
 */

/**
 * What the engine says of a puzzle's grid, which is all that the page knows of the rules.
 * @typedef {object} Sheet
 * @property {BarePosition} position Its givens are those that the puzzle was opened with.
 * @property {string} svg The grid with no digits.
 * @property {string[]} symbols
 * @property {number[][]} groups Sets of cells in which no digit may repeat.
 * @property {import("./conditions.js").Condition[]} [conditions]
 * @property {import("./cages.js").CageDigits[]} [sums] A game from an earlier release has none until they are needed.
 * @property {string[]} regions
 */

/**
 * @typedef {object} Cell
 * @property {number} digit The player's, or 0.
 * @property {number} notes
 * @property {number} struck
 * @property {number[]} [cleared] The cells whose note the digit rubbed out. They get it back if the digit goes.
 * @property {number[]} [clearedCorners] Likewise for corner marks.
 * @property {number} [unasked] The digits that the grid ruled out when the notes were begun, and so were never weighed.
 * @property {boolean} [isCentred] Whether the notes stand together in the middle, and not each in its own place.
 * @property {number} [corner] Marks that mean what the player likes. No hint reads them.
 * @property {number} [colours] A set, as of digits.
 */

/** How the engine writes each digit in a puzzle's givens. */
export const GRID_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export function bit(digit) {
  return 1 << digit;
}

/** @param {number} set */
export function digitsIn(set) {
  return Array.from({ length: 25 }, (_, index) => index + 1).filter((digit) => set & bit(digit));
}

/** @param {Rule[]} rules */
export function cagesAmong(rules) {
  return /** @type {NamedCage[]} */ (rules.filter((rule) => rule.kind === "cage"));
}

/** The cells of one puzzle, and which of them see each other. */
export class Layout {
  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.side = sheet.symbols.length;
    this.indices = Array.from({ length: this.side ** 2 }, (_, index) => index);
    const peers = this.indices.map(() => /** @type {Set<number>} */ (new Set()));
    for (const group of sheet.groups) {
      for (const cell of group) {
        for (const other of group) if (other !== cell) peers[cell].add(other);
      }
    }
    this.peers = peers.map((set) => [...set]);
    const { rules = [] } = sheet.position.puzzle;
    this.cages = cagesAmong(rules).map((cage) => ({ ...cage, cells: cage.cells.map((name) => this.index(name)) }));
    this.otherRules = rules.filter((rule) => rule.kind !== "cage");
    this.conditions = sheet.conditions ?? [];
    this.sums = sheet.sums ?? [];
    this.barred = this.setsOf(sheet.position.puzzle.barred ?? []);
  }

  /** @param {number} index */
  name(index) {
    return `r${Math.floor(index / this.side) + 1}c${(index % this.side) + 1}`;
  }

  /** @param {string} name */
  index(name) {
    const [row, column] = name.slice(1).split("c").map(Number);
    return (row - 1) * this.side + column - 1;
  }

  /**
   * A set for each cell.
   * @param {Candidate[]} candidates
   */
  setsOf(candidates) {
    const sets = this.indices.map(() => 0);
    for (const { cell, digit } of candidates) sets[this.index(cell)] |= bit(digit);
    return sets;
  }

  /** @param {number[]} sets */
  candidatesIn(sets) {
    return sets.flatMap((set, index) => digitsIn(set).map((digit) => ({ cell: this.name(index), digit })));
  }
}

/** The grid at one moment. */
export class Grid {
  #layout;
  #cells;
  #automatic;

  /**
   * @param {Layout} layout
   * @param {{givens: string, cells: Cell[], automatic: boolean, respectsSums?: boolean}} state
   */
  constructor(layout, { givens, cells, automatic, respectsSums }) {
    this.#layout = layout;
    this.#cells = cells;
    this.#automatic = automatic;
    this.givens = [...givens].map((symbol) => GRID_SYMBOLS.indexOf(symbol));
    this.values = cells.map((cell, index) => this.givens[index] || cell.digit);
    const allDigits = bit(layout.side + 1) - 2;
    /** For each cell, the digits that nothing on the grid rules out. */
    this.open = layout.peers.map((peers, index) => {
      const seen = peers.reduce((set, peer) => set | bit(this.values[peer]), layout.barred[index]);
      return allDigits & ~seen;
    });
    /** Those of them that Auto shows, unless they are struck out. */
    this.offered = [...this.open];
    for (const cage of automatic && respectsSums ? layout.sums : []) {
      const fitting = digitsThatFit(cage, this.values);
      for (const index of cage.cells) this.offered[index] &= fitting;
    }
    const miscounted = layout.cages.filter((cage) => isMiscounted(cage, this.values)).flatMap((cage) => cage.cells);
    /** The cells of the cages and other rules that the digits break. */
    this.broken = [...miscounted, ...layout.conditions.flatMap((condition) => breaking(condition, this.values))];
  }

  get isFull() {
    return !this.values.includes(0);
  }

  get isSolved() {
    return this.isFull && !this.#layout.indices.some((index) => this.clashes(index));
  }

  /** Whether a missing mark means that the player has ruled it out. */
  get areMarksComplete() {
    return this.#automatic || this.#cells.every((cell, index) => this.values[index] > 0 || cell.notes > 0);
  }

  /** Whether there are marks that the engine cannot rely on. */
  get hasPartialMarks() {
    return !this.areMarksComplete && this.#cells.some((cell, index) => this.values[index] === 0 && cell.notes > 0);
  }

  /**
   * How many more of a digit the grid needs.
   * @param {number} digit
   */
  left(digit) {
    return Math.max(0, this.#layout.side - this.values.filter((value) => value === digit).length);
  }

  /** @param {number} index */
  clashes(index) {
    const value = this.values[index];
    return value > 0 && ((this.open[index] & bit(value)) === 0 || this.broken.includes(index));
  }

  /** @param {number} index */
  shown(index) {
    const { notes, struck } = this.#cells[index];
    if (this.values[index] > 0) return 0;
    return this.#automatic ? notes | (this.offered[index] & ~struck) : notes;
  }

  /**
   * The marks that are missing only because of a cage's sum. The player has not ruled them out, so none is a mistake.
   * @param {number} index
   */
  unfitting(index) {
    const { notes, struck } = this.#cells[index];
    return this.values[index] > 0 ? 0 : this.open[index] & ~(this.offered[index] | notes | struck);
  }

  /**
   * Where a cell has no marks, one that was struck out could not be seen to be missing. So it shows, crossed out.
   * @param {number} index
   */
  crossedOut(index) {
    const { notes, struck } = this.#cells[index];
    return this.#automatic || this.values[index] > 0 || notes > 0 ? 0 : struck & this.open[index];
  }

  /**
   * Everything that the player has written, for a link.
   * @param {BarePosition} bare
   * @returns {Position}
   */
  asWritten(bare) {
    const struck = this.#cells.map((cell) => cell.struck);
    const notes = this.#cells.map((cell) => cell.notes);
    return this.#position(bare, struck, notes);
  }

  /**
   * What the player has worked out, for the engine to go on from.
   * @param {BarePosition} bare
   * @returns {Position}
   */
  asKnown(bare) {
    if (!this.areMarksComplete) return this.asWritten(bare);
    const missing = (/** @type {number} */ index) =>
      this.values[index] > 0 ? 0 : this.offered[index] & ~this.shown(index) & ~(this.#cells[index].unasked ?? 0);
    const struck = this.#cells.map((cell, index) => cell.struck | missing(index));
    return this.#position(bare, struck, []);
  }

  /**
   * @param {BarePosition} bare
   * @param {number[]} struck
   * @param {number[]} notes
   */
  #position(bare, struck, notes) {
    const listed = (/** @type {number[]} */ sets) =>
      this.#layout.candidatesIn(sets.map((set, index) => (this.givens[index] > 0 ? 0 : set)));
    const entered = listed(this.#cells.map((cell) => bit(cell.digit)));
    return { ...bare, start: { entered, struck: listed(struck) }, notes: listed(notes) };
  }
}
