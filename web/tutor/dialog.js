// A dialog that Back closes too.

import { elementOfKind } from "./dom.js";
import { onClick } from "./notice.js";

/**
 * @import { Board } from "./board.js"
 * @import { Navigation } from "./navigation.js"
 */

export class Dialog {
  #element;
  #navigation;
  #board;
  #prepare;

  /**
   * Joins a dialog to the button that opens it, if it has one.
   * @param {string} id
   * @param {{navigation: Navigation, board: Board}} page
   * @param {() => unknown} prepare Fills it in, before it is shown.
   */
  constructor(id, { navigation, board }, prepare = () => {}) {
    this.#element = elementOfKind(id, HTMLDialogElement);
    this.#navigation = navigation;
    this.#board = board;
    this.#prepare = prepare;
    if (document.getElementById(`open-${id}`)) onClick(`open-${id}`, () => this.open());
    this.#element.addEventListener("close", () => {
      // The event comes late, when the dialog may have been opened again.
      if (!this.#element.open) this.close();
    });
  }

  async open() {
    await this.#prepare();
    this.#navigation.openPanel(this);
    this.#element.showModal();
  }

  close() {
    this.#navigation.closePanel(this);
  }

  /** For the navigation alone, which keeps the history in step. */
  hide() {
    this.#element.close();
    this.#board.focus();
  }

  /**
   * The same action, once the dialog is closed.
   * @param {() => unknown} action
   */
  closing(action) {
    return () => {
      this.close();
      return action();
    };
  }
}
