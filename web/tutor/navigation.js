// The browser's history. Each game that is opened has an entry, and so does an open panel. So Back closes the panel, or
// else returns to the game before.

import { forgetInTab, keepInTab, keptInTab } from "./storage.js";

/**
 * @typedef {{game?: string, hasPanel?: boolean}} Entry
 * @typedef {{hide: () => void}} Panel A dialog, or the deck.
 */

/**
 * If an entry changes while a reload is under way, Chromium loads its old address, with nothing in it. That address
 * would open as a second game, without the latest moves.
 */
function keepEntryOverReload() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (load?.type === "reload" && !history.state) history.replaceState(keptInTab("entry"), "");
  forgetInTab("entry");
  addEventListener("pagehide", () => keepInTab("entry", history.state));
}

export class Navigation {
  /** @type {Panel | undefined} */
  #panel;
  /** Going back takes a while, and whatever comes next must wait for it. */
  #queue = Promise.resolve();
  /** @type {(() => void) | undefined} */
  #onWentBack;

  /** @param {() => void} onArrival Called when the user has moved to another entry. */
  constructor(onArrival) {
    keepEntryOverReload();
    addEventListener("popstate", () => {
      if (this.#onWentBack) {
        this.#onWentBack();
        return;
      }
      this.#hidePanel();
      onArrival();
    });
  }

  /** @returns {Entry} */
  get entry() {
    return history.state ?? {};
  }

  /**
   * Takes note of a panel that is about to show, and hides any other.
   * @param {Panel} panel
   */
  openPanel(panel) {
    if (this.#panel !== panel) this.#hidePanel();
    this.#panel = panel;
    this.#then(() => {
      if (!this.entry.hasPanel) history.pushState({ ...this.entry, hasPanel: true }, "");
    });
  }

  /** @param {Panel} [only] Any other stays open. */
  closePanel(only) {
    if (!this.#panel || (only && only !== this.#panel)) return;
    this.#hidePanel();
    this.#then(async () => {
      if (!this.entry.hasPanel) return;
      // The address may have been brought up to date only in the panel's entry.
      const address = location.href;
      await new Promise((resolve) => {
        this.#onWentBack = () => resolve(undefined);
        history.back();
      });
      this.#onWentBack = undefined;
      history.replaceState(this.entry, "", address);
    });
  }

  /**
   * @param {string} game Its id.
   * @param {boolean} isNewEntry
   */
  enterGame(game, isNewEntry) {
    this.closePanel();
    this.#then(() => {
      if (isNewEntry && this.entry.game !== game) history.pushState({ game }, "");
      else history.replaceState({ game }, "");
    });
  }

  /**
   * @param {string} game Its id.
   * @param {string} code
   */
  setAddress(game, code) {
    this.#then(() => {
      if (this.entry.game === game) history.replaceState(this.entry, "", `#${code}`);
    });
  }

  #hidePanel() {
    const panel = this.#panel;
    this.#panel = undefined;
    panel?.hide();
  }

  /** @param {() => void | Promise<void>} action */
  #then(action) {
    // A browser may refuse to change the history too often. The game is saved all the same.
    this.#queue = this.#queue.then(action).catch(() => {});
  }
}
