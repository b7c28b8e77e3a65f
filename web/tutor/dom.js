/**
 * The element with an id, which must be of a kind.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function the(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => the(id, HTMLElement);

/** @param {string} id */
export const button = (id) => the(id, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children Strings stay text.
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {"" | "solved" | "fault"} kind
 */
export function announce(text, kind = "") {
  const status = part("status");
  status.className = kind;
  if (status.textContent !== text) status.textContent = text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) {
    announce(error instanceof Error ? error.message : String(error), "fault");
  }
}
