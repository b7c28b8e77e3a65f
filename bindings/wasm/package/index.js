// @ts-expect-error: `bindings/wasm/build` writes this module.
import load, { call as callEngine } from "./engine.js";

const file = new URL("engine_bg.wasm", import.meta.url);
// Named apart, so that a bundler for browsers does not go looking for it.
const FILE_SYSTEM = "node:fs/promises";
const read = async () => (await import(/* webpackIgnore: true */ /* @vite-ignore */ FILE_SYSTEM)).readFile(file);
await load({ module_or_path: file.protocol === "file:" ? await read() : file });

export class WhydokuError extends Error {
  /** @param {{message: string}} fields */
  constructor({ message, ...fields }) {
    super(message);
    Object.assign(this, fields, { name: "WhydokuError" });
  }
}

/**
 * @param {string} name
 * @param {object} request
 */
export function call(name, request) {
  try {
    return JSON.parse(callEngine(name, JSON.stringify(request)));
  } catch (error) {
    throw typeof error === "string" ? new WhydokuError(JSON.parse(error).error) : error;
  }
}

/** @param {string} name */
const ofPuzzle = (name) => (/** @type {unknown} */ puzzle, options = {}) => call(name, { ...options, puzzle });

export const explain = ofPuzzle("explain");
export const hint = ofPuzzle("hint");
export const check = ofPuzzle("check");
export const rate = ofPuzzle("rate");
export const solve = ofPuzzle("solve");

/**
 * @param {unknown} puzzle
 * @param {string} cell
 */
export const why = (puzzle, cell, options = {}) => call("why", { ...options, puzzle, cell });

/**
 * @param {unknown} puzzle
 * @param {string} moves
 */
export const review = (puzzle, moves, options = {}) => call("review", { ...options, puzzle, moves });

/** @param {{seed?: number}} options */
export const generate = ({ seed = Math.floor(Math.random() * 1e12), ...options } = {}) => call("generate", { ...options, seed });

/** @param {unknown} trace */
export const verify = (trace) => call("verify", { trace });

/** @param {unknown} puzzle */
export const svg = (puzzle, options = {}) => call("svg", { ...options, puzzle }).svg;
