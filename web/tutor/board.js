// The grid that is played on: the engine's picture of its lines, and over that a cell for each digit and its marks.

import { describeCage } from "./cages.js";
import { fillCell, layPaper, makeCells } from "./cells.js";
import { element, make } from "./dom.js";
import { bit, digitsIn } from "./marks.js";

/** @import { Game } from "./game.js" */

/** Above this side, a phone cannot show a cell's marks large enough to read. */
const LARGEST_LEGIBLE = 9;
const MOST_KEYS_IN_LINE = 9;

export class Board {
  /** The index of a cell. */
  selected = 0;
  /**
   * The cells that the puzzle's diagnosis points at.
   * @type {number[]}
   */
  suspects = [];
  /**
   * The cells of a cage that is being drawn.
   * @type {number[]}
   */
  picked = [];
  /** @type {(index: number) => void} */
  onPress = () => {};
  /** The picture that is on show. */
  #svg = "";
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Game | undefined} */
  #game;
  #onDigit;

  /** @param {(digit: number) => void} onDigit Called when a key of the pad is pressed. */
  constructor(onDigit) {
    this.#onDigit = onDigit;
  }

  /** @param {Game} game */
  open(game) {
    this.selected = game.isSetting ? 0 : Math.max(0, game.grid.values.indexOf(0));
    this.suspects = [];
    this.#buildCells(game);
    this.#buildPad(game);
    this.show(game);
  }

  /** @param {Game} game */
  show(game) {
    this.#game = game;
    if (this.#svg !== game.saved.sheet.svg) layPaper(element("paper"), element("cells"), game);
    this.#svg = game.saved.sheet.svg;
    const { values } = game.grid;
    const peers = new Set(game.isCaging ? [] : game.layout.peers[this.selected]);
    const digit = values[this.selected];
    for (const [index, cell] of this.#cells.entries()) {
      fillCell(cell, game, index, this.suspects.includes(index) ? "may be mistyped" : undefined);
      cell.ariaSelected = String(index === this.selected);
      cell.tabIndex = index === this.selected ? 0 : -1;
      cell.classList.toggle("picked", game.isCaging && this.picked.includes(index));
      cell.classList.toggle("peer", peers.has(index));
      cell.classList.toggle(
        "alike",
        digit > 0 && (values[index] === digit || (game.grid.shown(index) & bit(digit)) > 0),
      );
    }
    this.#showSelectedMarks(game);
    this.#showSelectedCage(game);
  }

  /** @param {number | undefined} index */
  select(index) {
    if (index === undefined || !this.#game) return;
    const hadFocus = element("cells").contains(document.activeElement);
    this.selected = index;
    this.show(this.#game);
    if (hadFocus) this.focus();
  }

  /**
   * Moves the selection, which wraps round at the edges.
   * @param {number} rows
   * @param {number} columns
   */
  move(rows, columns) {
    const side = Math.sqrt(this.#cells.length);
    const row = (Math.floor(this.selected / side) + rows + side) % side;
    const column = (this.selected + columns + side) % side;
    this.select(row * side + column);
    this.focus();
  }

  /**
   * Moves the selection in reading order, and stops at either end.
   * @param {number} by
   */
  advance(by) {
    if (this.#cells[this.selected + by]) this.select(this.selected + by);
  }

  focus() {
    this.#cells[this.selected]?.focus({ preventScroll: true });
  }

  /**
   * The pad shows which marks the selected cell has, and on a large grid so does a line of text.
   * @param {Game} game
   */
  #showSelectedMarks({ grid, layout, saved }) {
    const marks = grid.shown(this.selected);
    for (const [index, key] of [...element("pad").children].entries()) {
      key.classList.toggle("marked", (marks & bit(index + 1)) > 0);
      key.classList.toggle("used-up", grid.values.filter((value) => value === index + 1).length >= layout.side);
    }
    const symbols = digitsIn(marks).map((digit) => saved.sheet.symbols[digit - 1]);
    element("selected").hidden = layout.side <= LARGEST_LEGIBLE;
    element("selected").textContent = `${layout.name(this.selected)}: ${symbols.join(" ") || "no marks"}`;
  }

  /**
   * The combinations go by the player's marks where a cell has any. An exercise is not to be given away.
   * @param {Game} game
   */
  #showSelectedCage({ grid, layout, saved, isCaging, isSetting }) {
    const optionsOf = (/** @type {number} */ index) => digitsIn(grid.open[index] & (grid.shown(index) || -1));
    const own = layout.cages.filter((cage) => cage.cells.includes(this.selected));
    element("cage").hidden = layout.cages.length === 0 || isCaging || isSetting || Boolean(saved.exercise);
    element("cage").textContent = own.map((cage) => describeCage(cage, grid.values, optionsOf)).join("; ");
  }

  /** @param {Game} game */
  #buildCells(game) {
    this.#cells = makeCells(element("cells"), game);
    for (const [index, cell] of this.#cells.entries()) {
      cell.addEventListener("pointerdown", () => {
        this.select(index);
        this.onPress(index);
      });
      cell.addEventListener("focus", () => {
        if (index !== this.selected) this.select(index);
      });
    }
  }

  /** @param {Game} game */
  #buildPad({ saved, layout }) {
    const pad = element("pad");
    pad.replaceChildren();
    for (const [index, symbol] of saved.sheet.symbols.entries()) {
      const key = make("button", { type: "button" }, symbol);
      key.addEventListener("click", () => this.#onDigit(index + 1));
      pad.append(key);
    }
    // The style sheet sets the keys in a square or in lines of even length, to suit the screen.
    const lines = Math.ceil(layout.side / MOST_KEYS_IN_LINE);
    pad.style.setProperty("--across", String(Math.ceil(Math.sqrt(layout.side))));
    pad.style.setProperty("--in-line", String(Math.ceil(layout.side / lines)));
    document.body.style.setProperty("--pad-lines", String(lines));
  }
}
