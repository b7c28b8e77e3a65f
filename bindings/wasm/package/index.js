// @ts-expect-error: `bindings/wasm/build` writes this module.
import load, { call as callEngine } from "./engine.js";

// Named apart, so that a bundler for browsers does not go looking for it.
const FILE_SYSTEM = "node:fs/promises";

/**
 * A browser fetches a module by itself, and Node must be given its bytes.
 * @param {URL} file
 */
async function source(file) {
  if (file.protocol !== "file:") return { module_or_path: file };
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ FILE_SYSTEM);
  return { module_or_path: await readFile(file) };
}

await load(await source(new URL("engine_bg.wasm", import.meta.url)));

export class WhydokuError extends Error {
  /** @param {{message: string}} fields */
  constructor({ message, ...fields }) {
    super(message);
    Object.assign(this, fields, { name: "WhydokuError" });
  }
}

/** @param {() => string} run */
function answerOf(run) {
  try {
    return JSON.parse(run());
  } catch (error) {
    throw typeof error === "string" ? new WhydokuError(JSON.parse(error).error) : error;
  }
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} request
 */
export function call(name, request) {
  const { puzzle } = request;
  const isBytes = puzzle instanceof ArrayBuffer || ArrayBuffer.isView(puzzle) || puzzle instanceof Blob;
  if (isBytes || (typeof puzzle === "string" && puzzle.startsWith("data:"))) {
    const message = "a picture is read first, as in hint(await readPicture(bytes))";
    throw Object.assign(new WhydokuError({ message }), { kind: "invalid" });
  }
  return answerOf(() => callEngine(name, JSON.stringify(request)));
}

/** @type {Promise<(request: string) => string> | undefined} */
let reader;

async function loadReader() {
  // @ts-expect-error: `bindings/wasm/build` writes this module.
  const module = await import("./reader.js");
  await module.default(await source(new URL("reader_bg.wasm", import.meta.url)));
  return module.read;
}

/** @param {BlobPart} picture */
async function asDataUrl(picture) {
  const bytes = new Uint8Array(await new Blob([picture]).arrayBuffer());
  // A multiple of three, so that the pieces' codes join up.
  const PIECE = 3 * 4096;
  let url = "data:;base64,";
  for (let start = 0; start < bytes.length; start += PIECE) {
    url += btoa(String.fromCharCode(...bytes.subarray(start, start + PIECE)));
  }
  return url;
}

/** @param {BlobPart} picture */
export async function readPicture(picture, options = {}) {
  // A download that failed is tried again the next time.
  reader = (reader ?? Promise.reject()).catch(loadReader);
  const read = await reader;
  const puzzle = typeof picture === "string" ? picture : await asDataUrl(picture);
  return answerOf(() => read(JSON.stringify({ ...options, puzzle })));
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
