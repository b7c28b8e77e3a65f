// Slides from the engine: a hint's stages, a solution's steps, or a lesson.

import { pointAtCells } from "../shared/pointing.js";
import { button, part, the } from "./dom.js";

/**
 * @typedef {{svg: string, html: string}} Slide
 * @typedef {{next?: string, action?: {label: string, run: () => void}, isStaged?: boolean}} Manner
 */

export class Deck {
  /** @type {Slide[]} */
  #slides = [];
  /** @type {Manner} */
  #manner = {};
  #slider = the("deck-slider", HTMLInputElement);

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    button("deck-back").addEventListener("click", () => this.turn(-1));
    button("deck-next").addEventListener("click", () => this.turn(1));
    button("deck-close").addEventListener("click", () => this.close());
    button("deck-action").addEventListener("click", () => {
      this.close();
      this.#manner.action?.run();
    });
    this.#slider.addEventListener("input", () => this.turn(0));
    pointAtCells(part("deck-words"), () => part("picture").querySelector("svg"));
  }

  get isOpen() {
    return !part("deck").hidden;
  }

  /**
   * @param {{title: string, slides: Slide[]}} deck
   * @param {Manner} manner
   */
  open({ title, slides }, manner) {
    [this.#slides, this.#manner] = [slides, manner];
    part("deck-title").textContent = title;
    button("deck-next").textContent = manner.next ?? "Next";
    button("deck-action").textContent = manner.action?.label ?? "";
    // A slider would give a staged hint away by a slip of the finger.
    Object.assign(this.#slider, { max: slides.length - 1, value: 0, hidden: manner.isStaged || slides.length < 5 });
    [part("deck").hidden, part("controls").hidden] = [false, true];
    this.turn(0);
    part("deck-title").focus({ preventScroll: true });
  }

  /** @param {number} by */
  turn(by) {
    const last = this.#slides.length - 1;
    const shown = Math.max(0, Math.min(last, this.#slider.valueAsNumber + by));
    const [back, next, action] = ["deck-back", "deck-next", "deck-action"].map(button);
    const focused = document.activeElement;
    this.#slider.valueAsNumber = shown;
    this.board.cover(this.#slides[shown].svg);
    // The engine escapes all text in its markup.
    part("deck-words").innerHTML = this.#slides[shown].html;
    part("deck-count").textContent = last > 0 ? `${shown + 1} / ${last + 1}` : "";
    action.hidden = shown < last || !this.#manner.action;
    [back.disabled, next.disabled, next.hidden] = [shown === 0, shown === last, !action.hidden || last === 0];
    back.hidden = last === 0;
    if (focused instanceof HTMLButtonElement && (focused.disabled || focused.hidden)) {
      (action.hidden ? part("deck-title") : action).focus({ preventScroll: true });
    }
  }

  close() {
    if (!this.isOpen) return;
    [part("deck").hidden, part("controls").hidden] = [true, false];
    this.board.uncover();
    this.board.focus();
  }
}
