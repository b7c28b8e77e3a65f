// The list of games, with their times by level, and a way to take them elsewhere.

import { language, say } from "../shared/say.js";
import { exportAll, importAll } from "./backup.js";
import { Dialog } from "./dialog.js";
import { asTime } from "./display.js";
import { element, ignoreDoubleTap, make, makeButton, makeChoice } from "./dom.js";
import { download } from "./download.js";
import { Game } from "./game.js";
import { levelName, levelOf } from "./levels.js";
import { messageOf } from "./notice.js";
import { kindOf, puzzleTitle } from "./puzzle-kinds.js";
import { makeResultsTable, resultOf } from "./results.js";
import * as storage from "./storage.js";
import { makeStorageWarning } from "./storage-warning.js";
import { makeThumbnail } from "./thumbnail.js";

/**
 * @import { Page } from "./app.js"
 * @import { Saved } from "./game.js"
 */

/** @param {Page} page */
export function setUpGames(page) {
  const { session } = page;
  const warning = make("div", {});
  const results = make("div", { id: "results" });
  const outcome = make("p", { id: "imported", role: "status" });
  const deleted = make("div", { id: "deleted-list", class: "list" });
  const keptFor = make("p", { class: "aside" }, say("They are kept until their room is needed."));
  const bin = makeSection(say("Deleted games"), deleted, keptFor);
  element("game-list").before(
    warning,
    makeSection(say("Times and hints"), results),
    makeSection(say("Export and import"), ...makeBackupControls(importFile), outcome),
  );
  element("game-list").after(bin);

  /** @param {Saved} saved */
  function liveRow(saved) {
    // Another tab may have played on since the list was made.
    const choice = makeGameChoice(saved, () => session.show(storage.loadGame(saved.id) ?? saved));
    if (session.hasGame && saved.id === session.game.saved.id) {
      return make("div", { class: "row" }, choice, make("span", { class: "aside" }, say("Open now")));
    }
    let isSure = false;
    const remove = makeButton(say("Delete"), () => {
      if (isSure) {
        const latest = storage.loadGame(saved.id) ?? saved;
        deleteKeepingResult(latest);
        replaceRow(row, deletedRow(latest));
        return;
      }
      isSure = true;
      remove.textContent = say("Really delete?");
      ignoreDoubleTap(remove);
    });
    const row = make("div", { class: "row" }, choice, remove);
    return row;
  }

  /** @param {Saved} saved */
  function deletedRow(saved) {
    const choice = makeGameChoice(saved, () => {});
    choice.disabled = true;
    const seconds = storage.loadSeconds(saved.id);
    const restore = makeButton(say("Restore"), () => {
      storage.restoreGame(saved);
      // Its room may have been needed since the row was made.
      storage.saveSeconds(saved.id, Math.max(seconds, storage.loadSeconds(saved.id)));
      if (deleted.contains(row)) fill();
      else replaceRow(row, liveRow(saved));
    });
    const row = make("div", { class: "row" }, choice, restore);
    return row;
  }

  /**
   * A deleted game keeps its place while the dialog is open, so that no other slides under the finger.
   * @param {HTMLElement} row
   * @param {HTMLElement} replacement
   */
  function replaceRow(row, replacement) {
    row.replaceWith(replacement);
    ignoreDoubleTap(replacement);
    replacement.querySelectorAll("button")[1]?.focus();
    warning.replaceChildren(...makeStorageWarning());
  }

  /** @param {File} file */
  async function importFile(file) {
    try {
      const count = importAll(await file.text());
      outcome.className = "";
      outcome.textContent = say("Added {count} {count:game|games}, and merged the course's progress.", { count });
    } catch (error) {
      outcome.className = "fault";
      outcome.textContent = messageOf(error);
    }
    fill();
  }

  function fill() {
    warning.replaceChildren(...makeStorageWarning());
    results.replaceChildren(makeResultsTable());
    element("game-list").replaceChildren(...storage.listGames().map(liveRow));
    deleted.replaceChildren(...storage.listDeletedGames().map(deletedRow));
    bin.hidden = deleted.childElementCount === 0;
  }

  new Dialog("games", page, () => {
    outcome.textContent = "";
    fill();
  });
}

/** @param {Saved} saved */
function deleteKeepingResult(saved) {
  const result = resultOf(saved);
  storage.deleteGame(saved.id);
  if (result) storage.addResults({ [saved.id]: result });
}

/**
 * @param {string} title
 * @param {HTMLElement[]} contents
 */
function makeSection(title, ...contents) {
  return make("details", {}, make("summary", {}, title), ...contents);
}

/** @param {(file: File) => void} onFile */
function makeBackupControls(onFile) {
  const input = make("input", { type: "file", id: "import-input", accept: ".json,application/json", hidden: "" });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (file) onFile(file);
  });
  const save = () => download("whydoku-games.json", new Blob([exportAll()], { type: "application/json" }));
  const buttons = [makeButton(say("Export"), save), makeButton(say("Import"), () => input.click())];
  const text = say(
    "Your games and progress are kept only in this browser. Importing adds to them, and removes nothing.",
  );
  return [make("p", { class: "aside" }, text), make("div", { class: "tools" }, ...buttons), input];
}

/**
 * @param {Saved} saved
 * @param {() => unknown} action
 */
function makeGameChoice(saved, action) {
  const game = new Game(saved);
  const choice = makeChoice(titleOf(saved), detailOf(game), action);
  choice.className = "with-thumbnail";
  choice.prepend(makeThumbnail(game));
  return choice;
}

/** @param {Saved} saved */
function titleOf(saved) {
  const level = levelOf(saved);
  if (!saved.day) return puzzleTitle(kindOf(saved), level);
  // With a time and no zone, it is read as a local date.
  const day = new Date(`${saved.day}T12:00`).toLocaleDateString(locales(), { month: "short", day: "numeric" });
  return say("{level} puzzle of {day}", { level: levelName(level ?? ""), day });
}

/** @param {Game} game */
function detailOf({ saved, grid, editor }) {
  const count = grid.values.filter((value) => value === 0).length;
  const [verdict] = saved.about.split(/\p{Terminal_Punctuation}/u);
  let state = say("{count} left", { count });
  if (editor) state = say("Being typed in");
  else if (grid.isSolved) state = say("Solved");
  else if (verdict && !levelOf(saved)) state = verdict;
  const played = new Date(saved.played).toLocaleString(locales(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return [state, asTime(storage.loadSeconds(saved.id)), played.replaceAll(" ", "\u00a0")].join(" · ");
}

/** The page's language, as the player's own country writes it if that is known. */
function locales() {
  return navigator.language.startsWith(language) ? navigator.language : language;
}
