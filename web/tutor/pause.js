// A pause, which outlasts a reload. The clock stops under any dialog, and this one hides the grid.

import { Dialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { forgetInTab, keepInTab, keptInTab } from "./storage.js";

/** @import { Page } from "./app.js" */

/** @param {Page} page */
export function setUpPause(page) {
  const { session } = page;
  const dialog = new Dialog("pause", page, () => {
    element("paused-at").textContent = element("clock").textContent;
    keepInTab("paused", session.game.saved.id);
  });
  element("pause").addEventListener("close", () => {
    // The event comes late, when the game may have been paused again.
    if (!element("pause").hasAttribute("open")) forgetInTab("paused");
  });

  function pauseAgain() {
    // Another tab may have finished the game meanwhile.
    const canPause = !button("open-pause").hidden;
    if (canPause && keptInTab("paused") === session.game.saved.id) dialog.open();
    else forgetInTab("paused");
  }
  session.addEventListener("open", pauseAgain, { once: true });
}
