// Getting a picture from the user: the camera, a file, the clipboard or a drop.

import { elementOfKind } from "./dom.js";
import { onClick } from "./notice.js";

/** The reader has no use for more, and the server takes 8 MB. */
const MOST_PIXELS = 5_000_000;
const MOST_BYTES = 4_000_000;

/**
 * @typedef {object} Photo
 * @property {string} url A `data:` URL, for the reader.
 * @property {ImageBitmap} [bitmap] To show, if this browser can.
 */

/** @param {(file: File) => void} onFile */
export function watchForPictures(onFile) {
  for (const name of ["camera", "file"]) {
    const input = elementOfKind(`${name}-input`, HTMLInputElement);
    onClick(`use-${name}`, () => input.click());
    input.addEventListener("change", () => {
      const [file] = input.files ?? [];
      // So that the same file can be chosen again.
      input.value = "";
      if (file) onFile(file);
    });
  }
  addEventListener("paste", (event) => {
    const [file] = event.clipboardData?.files ?? [];
    // A spreadsheet copies its cells as text and as a picture, and the text is exact.
    const isText = event.target instanceof HTMLTextAreaElement && event.clipboardData?.getData("text/plain");
    if (!file || isText) return;
    event.preventDefault();
    onFile(file);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}

/**
 * @param {File} file
 * @returns {Promise<Photo>}
 */
export async function prepare(file) {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  // The reader says what is wrong with a file that is no picture, and its start is enough for that.
  if (!bitmap) return { url: await asDataUrl(file.slice(0, MOST_BYTES)) };
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const isReadable = ["image/jpeg", "image/png", "image/webp"].includes(file.type);
  if (isReadable && scale === 1 && file.size <= MOST_BYTES) return { url: await asDataUrl(file), bitmap };
  const canvas = document.createElement("canvas");
  draw(canvas, bitmap, scale);
  return { url: canvas.toDataURL("image/jpeg", 0.92), bitmap };
}

/**
 * @param {HTMLCanvasElement} canvas It takes the picture's size.
 * @param {ImageBitmap} bitmap
 * @param {number} scale
 */
export function draw(canvas, bitmap, scale) {
  canvas.width = Math.floor(bitmap.width * scale);
  canvas.height = Math.floor(bitmap.height * scale);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
}

/** @param {string} base64 */
export function decodeJpeg(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return createImageBitmap(new Blob([bytes], { type: "image/jpeg" }));
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function asDataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
