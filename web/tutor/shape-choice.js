// A list of sizes, and beside it a list of the shapes that the chosen size has.

import { elementOfKind, setOptions } from "./dom.js";
import { puzzleName } from "./puzzle-kinds.js";

/**
 * @typedef {{label: string, fields: {jigsaw?: boolean, killer?: boolean, rules?: string}, levels: string[], techniques: string[]}} Shape
 * @typedef {{side: number, shapes: Shape[]}} Size
 */

export class ShapeChoice {
  #sizeList;
  #shapeList;
  #onChange;
  /** @type {Size[]} */
  #sizes = [];

  /**
   * @param {string} sizeId
   * @param {string} shapeId
   * @param {() => void} onChange
   */
  constructor(sizeId, shapeId, onChange) {
    this.#sizeList = elementOfKind(sizeId, HTMLSelectElement);
    this.#shapeList = elementOfKind(shapeId, HTMLSelectElement);
    this.#onChange = onChange;
    this.#sizeList.addEventListener("change", () => this.#listShapes());
    this.#shapeList.addEventListener("change", onChange);
  }

  get size() {
    return this.#sizes[this.#sizeList.selectedIndex];
  }

  get shape() {
    return this.size.shapes[this.#shapeList.selectedIndex];
  }

  /** @param {Size[]} sizes */
  fill(sizes) {
    this.#sizes = sizes;
    const options = sizes.map(({ side }) => new Option(puzzleName({ side, kind: "plain" }), String(side)));
    setOptions(this.#sizeList, options, "9");
    this.#listShapes();
  }

  #listShapes() {
    const options = this.size.shapes.map(({ label }) => new Option(label));
    setOptions(this.#shapeList, options);
    this.#onChange();
  }
}
