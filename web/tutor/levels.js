// The levels of difficulty.

import { say } from "../shared/say.js";

/** @import { Saved } from "./game.js" */

/** The easiest first. */
export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];

/** @param {string} level */
export function levelName(level) {
  const names = [say("Beginner"), say("Easy"), say("Medium"), say("Hard"), say("Expert"), say("Extreme")];
  return names[LEVELS.indexOf(level)] ?? level;
}

/**
 * Earlier releases saved the level only as the first word of the line about a puzzle.
 * @param {Saved} saved
 */
export function levelOf(saved) {
  return saved.level ?? LEVELS.find((level) => saved.about.toLowerCase().startsWith(level));
}
