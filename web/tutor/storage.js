// Keeps games and the course's progress between visits. Each game has a key of its own, so that tabs with different
// games never write over each other.

/**
 * @import { Saved } from "./game.js"
 * @import { Result } from "./results.js"
 */

const GAME = "whydoku-game-2:";
/** A game's seconds are kept apart, so that the clock of one tab cannot undo a move in another. */
const TIME = "whydoku-time-2:";
/** So are the codes of its links, which are worked out a while after a move. */
const CODES = "whydoku-codes-2:";
/** As long as `GAME`, so that a game can be moved here when storage is full. */
const DELETED = "whydoku-gone-2:";
const RESULTS = "whydoku-results-1";
const SETTINGS = "whydoku-settings-1";
const COURSE = "whydoku-course-1";
/** The first release kept one game, here. It is read once, and left as it is. */
const RELEASED_GAME = "whydoku-game-1";
const MIGRATED = "whydoku-game-1-migrated";
/** What local storage has no room for waits under this prefix in the tab's own storage, which outlasts a reload. */
const UNSAVED = "whydoku-unsaved:";
/** What is meant for one tab alone is there too. */
const IN_TAB = "whydoku-tab:";

/**
 * @typedef {{code: string, automatic?: boolean, setting?: boolean}} ReleasedGame
 * @typedef {{found: Record<string, number>, read: string[], missed: string[]}} Progress By the techniques' ids.
 */

/**
 * @param {string} key
 * @returns {any} Null if there is nothing, or it cannot be read.
 */
function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(UNSAVED + key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {() => void} action
 * @returns {boolean} False where storage is full or refused.
 */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/**
 * Deleted games make way if there is no room.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast this tab.
 */
function write(key, value) {
  const text = JSON.stringify(value);
  while (!succeeds(() => localStorage.setItem(key, text))) {
    const oldest = gamesUnder(DELETED).at(-1);
    if (!oldest) {
      succeeds(() => sessionStorage.setItem(UNSAVED + key, text));
      return false;
    }
    remove(DELETED + oldest.id);
    if (!loadGame(oldest.id)) for (const prefix of [TIME, CODES]) remove(prefix + oldest.id);
  }
  sessionStorage.removeItem(UNSAVED + key);
  return true;
}

/** @param {string} key */
function remove(key) {
  localStorage.removeItem(key);
  sessionStorage.removeItem(UNSAVED + key);
}

/**
 * What follows a prefix, in each key that has it.
 * @param {"localStorage" | "sessionStorage"} storage A name, since a browser may refuse the very object.
 * @param {string} prefix
 */
function keysAfter(storage, prefix) {
  try {
    return Object.keys(window[storage]).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

/**
 * The latest first.
 * @param {string} prefix
 * @returns {Saved[]}
 */
function gamesUnder(prefix) {
  const ids = new Set([...keysAfter("localStorage", prefix), ...keysAfter("sessionStorage", UNSAVED + prefix)]);
  const games = [...ids].flatMap((id) => {
    const saved = read(prefix + id);
    return saved?.version === 2 && saved.id === id ? [saved] : [];
  });
  return games.sort((first, second) => second.played - first.played);
}

/** Whether something that storage had no room for would be lost with this tab. */
export function hasUnsaved() {
  return keysAfter("sessionStorage", UNSAVED).length > 0;
}

/**
 * @param {string} name
 * @param {unknown} value It outlasts a reload, and goes with this tab.
 */
export function keepInTab(name, value) {
  succeeds(() => sessionStorage.setItem(IN_TAB + name, JSON.stringify(value)));
}

/**
 * @param {string} name
 * @returns {any} Null if there is nothing.
 */
export function keptInTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(IN_TAB + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name */
export function forgetInTab(name) {
  succeeds(() => sessionStorage.removeItem(IN_TAB + name));
}

/** @param {Saved} saved */
export function saveGame(saved) {
  return write(GAME + saved.id, saved);
}

/**
 * @param {string} id
 * @returns {Saved | undefined}
 */
export function loadGame(id) {
  const saved = read(GAME + id);
  return saved?.version === 2 ? saved : undefined;
}

/**
 * It can be restored until its room is needed.
 * @param {string} id
 */
export function deleteGame(id) {
  const saved = loadGame(id);
  remove(GAME + id);
  if (saved) succeeds(() => localStorage.setItem(DELETED + id, JSON.stringify(saved)));
  for (const key of keysAfter("sessionStorage", UNSAVED)) write(key, read(key));
}

/** @param {Saved} saved */
export function restoreGame(saved) {
  remove(DELETED + saved.id);
  // Another tab may have played on.
  if (!loadGame(saved.id)) saveGame(saved);
}

/** The latest first, and no exercise. */
export function listGames() {
  return gamesUnder(GAME).filter((saved) => !saved.exercise);
}

export function listDeletedGames() {
  return gamesUnder(DELETED).filter((saved) => !loadGame(saved.id));
}

/** @param {(id: string) => void} listener Is told of each game that another tab saves. */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(GAME)) return;
    sessionStorage.removeItem(UNSAVED + key);
    listener(key.slice(GAME.length));
  });
}

/**
 * @param {string} id
 * @returns {number}
 */
export function loadSeconds(id) {
  return read(TIME + id) ?? 0;
}

/**
 * @param {string} id
 * @param {number} seconds
 */
export function saveSeconds(id, seconds) {
  write(TIME + id, seconds);
}

/**
 * @param {Saved} saved
 * @returns {string[]} Those of the link that it came from, and of its latest.
 */
export function loadCodes(saved) {
  return read(CODES + saved.id) ?? saved.codes;
}

/**
 * @param {Saved} saved
 * @param {string} code
 */
export function saveLatestCode(saved, code) {
  const [first = code] = loadCodes(saved);
  // They only spare a second copy of the game, so no deleted game makes way for them.
  succeeds(() => localStorage.setItem(CODES + saved.id, JSON.stringify([first, code])));
}

/** @returns {ReleasedGame | undefined} Unless it is in the list already. */
export function loadReleasedGame() {
  const released = read(RELEASED_GAME);
  return released?.code && released.code !== read(MIGRATED) ? released : undefined;
}

/** @param {ReleasedGame} released */
export function markAsMigrated(released) {
  write(MIGRATED, released.code);
}

/** @returns {Progress} */
export function loadProgress() {
  return { found: {}, read: [], missed: [], ...read(COURSE) };
}

/**
 * @param {(progress: Progress) => void} change
 * @returns {boolean} Whether it will outlast this tab.
 */
export function updateProgress(change) {
  const progress = loadProgress();
  change(progress);
  return write(COURSE, progress);
}

/** @returns {Record<string, Result>} Those of solved games that are no longer in the list, by the games' ids. */
export function loadResults() {
  return read(RESULTS) ?? {};
}

/** @param {Record<string, Result>} results */
export function addResults(results) {
  return write(RESULTS, { ...results, ...loadResults() });
}

/** @returns {Record<string, any>} */
export function loadSettings() {
  return read(SETTINGS) ?? {};
}

/** @param {Record<string, unknown>} settings */
export function saveSettings(settings) {
  write(SETTINGS, settings);
}
