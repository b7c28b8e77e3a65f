// The engine's picture of the position, under a grid of cells that takes the focus, the pointer and screen readers.

import { make, part } from "./dom.js";

/**
 * @typedef {{name: string, value: number, given: boolean, label: string}} CellView
 * @typedef {{svg: string, cells: CellView[], symbols: string[]}} BoardView
 */

export class Board {
  /** @type {BoardView} */
  view = { svg: "", cells: [], symbols: [] };
  selected = 0;
  /** @type {HTMLElement[]} */
  #cells = [];

  /** @param {(digit: number) => void} onDigit */
  constructor(onDigit) {
    this.onDigit = onDigit;
  }

  get side() {
    return this.view.symbols.length;
  }

  /**
   * @param {BoardView} view
   * @param {boolean} isCovered Whether a slide has taken the picture's place.
   */
  show(view, isCovered) {
    const isNewShape = view.symbols.join() !== this.view.symbols.join();
    this.view = view;
    if (isNewShape) this.#build();
    if (!isCovered) this.uncover();
    view.cells.forEach(({ label, given }, index) => {
      this.#cells[index].ariaLabel = label;
      this.#cells[index].ariaReadOnly = String(given);
    });
    [...part("pad").children].forEach((key, index) => {
      key.classList.toggle("used-up", view.cells.filter(({ value }) => value === index + 1).length >= this.side);
    });
    this.select(this.selected);
  }

  /** @param {string} svg The engine's markup, which holds no text of the user's. */
  cover(svg) {
    part("picture").innerHTML = svg;
    part("cells").hidden = true;
  }

  uncover() {
    part("picture").innerHTML = this.view.svg;
    const picture = part("picture").querySelector("svg");
    if (!picture) return;
    const share = (/** @type {number} */ length) => `${(100 * length) / picture.viewBox.baseVal.width}%`;
    const { origin, cell } = picture.dataset;
    const grid = part("cells");
    Object.assign(grid.style, { top: share(Number(origin)), left: share(Number(origin)), width: share(Number(cell) * this.side) });
    grid.hidden = false;
  }

  /** @param {number} index */
  select(index) {
    const { side, view } = this;
    const hadFocus = part("cells").contains(document.activeElement);
    this.selected = index;
    this.#cells.forEach((cell, at) => {
      cell.ariaSelected = String(at === index);
      cell.tabIndex = at === index ? 0 : -1;
      cell.classList.toggle("in-line", at % side === index % side || Math.floor(at / side) === Math.floor(index / side));
      cell.classList.toggle("alike", view.cells[at].value > 0 && view.cells[at].value === view.cells[index].value);
    });
    if (hadFocus) this.focus();
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  move(rows, columns) {
    const wrap = (/** @type {number} */ line) => (line + this.side) % this.side;
    this.select(wrap(Math.floor(this.selected / this.side) + rows) * this.side + wrap((this.selected % this.side) + columns));
    this.focus();
  }

  focus() {
    this.#cells[this.selected]?.focus({ preventScroll: true });
  }

  #build() {
    const { side, view } = this;
    this.selected = 0;
    this.#cells = view.cells.map(({ name }, index) => {
      const cell = make("div", { role: "gridcell", "data-name": name });
      cell.addEventListener("pointerdown", () => this.select(index));
      cell.addEventListener("focus", () => index !== this.selected && this.select(index));
      return cell;
    });
    const rows = view.symbols.map((_, row) => make("div", { role: "row" }, ...this.#cells.slice(row * side, (row + 1) * side)));
    part("cells").replaceChildren(...rows);
    const keys = view.symbols.map((symbol, index) => {
      const key = make("button", { type: "button" }, symbol);
      key.addEventListener("click", () => this.onDigit(index + 1));
      return key;
    });
    part("pad").replaceChildren(...keys);
    part("pad").style.setProperty("--across", String(Math.ceil(Math.sqrt(side))));
    part("pad").style.setProperty("--in-line", String(Math.ceil(side / Math.ceil(side / 9))));
  }
}
