// New puzzles, the list of lessons, and sharing.

import { button, make, part, report, the } from "./dom.js";
import { call } from "./engine.js";

/**
 * @typedef {{id: string, name: string, level: string}} Technique
 * @typedef {object} Tutor
 * @property {(request: Record<string, unknown>, modes?: {setting?: boolean}) => Promise<void>} open
 * @property {(request: Record<string, unknown>) => Promise<void>} generate
 * @property {(id: string) => Promise<void>} teach
 * @property {(name: string, request: Record<string, unknown>) => Promise<any>} ask About the current position.
 * @property {() => object} givens The puzzle without the player's work.
 * @property {() => string} link
 */

/** @param {string} id */
function dialog(id) {
  const element = the(id, HTMLDialogElement);
  button(`open-${id}`).addEventListener("click", () => element.showModal());
  return element;
}

/** @param {Tutor} tutor */
export async function setUpDialogs(tutor) {
  setUpNew(tutor);
  setUpShare(tutor);
  const lessons = dialog("lessons");
  /** @type {Technique[]} */
  const techniques = await call("techniques", {});
  const levels = [...new Set(techniques.map(({ level }) => level))];
  for (const level of levels) {
    const choices = techniques.filter((technique) => technique.level === level).map(({ id, name }) => {
      const choice = make("button", { type: "button" }, name);
      choice.addEventListener("click", () => {
        lessons.close();
        tutor.teach(id).catch(report);
      });
      return choice;
    });
    part("catalogue").append(make("h3", {}, level), ...choices);
  }
  const titled = (/** @type {string} */ level) => level[0].toUpperCase() + level.slice(1);
  part("generate").querySelector("[name=difficulty]")?.append(
    make("optgroup", { label: "Level" }, ...levels.map((level) => new Option(titled(level), `level ${level}`, level === "beginner"))),
    make("optgroup", { label: "Needs" }, ...techniques.map(({ id, name }) => new Option(name, `require ${id}`))),
  );
}

/** @param {Tutor} tutor */
function setUpNew(tutor) {
  const [box, form, pasted] = [dialog("new"), the("generate", HTMLFormElement), the("pasted", HTMLTextAreaElement)];
  const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "");
  const shape = () => (["jigsaw", "latin"].includes(chosen("shape")) ? { [chosen("shape")]: true } : { extra: chosen("shape") });
  form.addEventListener("submit", (event) => {
    const [kind, name] = chosen("difficulty").split(" ");
    event.preventDefault();
    box.close();
    tutor.generate({ size: Number(chosen("size")), [kind]: name, ...shape() }).catch(report);
  });
  button("type-in").addEventListener("click", () => {
    if (chosen("shape") === "jigsaw") {
      part("fault").textContent = "For a jigsaw, paste its cells and then its regions, with one label for each cell.";
      return pasted.focus();
    }
    box.close();
    tutor.open({ puzzle: ".".repeat(Number(chosen("size")) ** 2), ...shape() }, { setting: true }).catch(report);
  });
  part("paste").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await tutor.open({ puzzle: pasted.value });
      [pasted.value, part("fault").textContent] = ["", ""];
      box.close();
    } catch (error) {
      const { message, line, excerpt } = /** @type {Error & {line?: number, excerpt?: string}} */ (error);
      part("fault").textContent = `${line ? `Line ${line}: ` : ""}${message}\n${excerpt ?? ""}`;
    }
  });
}

/** @param {Tutor} tutor */
function setUpShare(tutor) {
  const [box, link] = [dialog("share"), the("link", HTMLInputElement)];
  button("open-share").addEventListener("click", () => {
    [link.value, button("copy").textContent] = [tutor.link(), "Copy"];
  });
  button("copy").addEventListener("click", async () => {
    link.select();
    await navigator.clipboard?.writeText(link.value).then(() => (button("copy").textContent = "Copied"), report);
  });
  /**
   * @param {string} id
   * @param {string} name
   * @param {() => Promise<Blob>} contents
   */
  const offer = (id, name, contents) =>
    button(id).addEventListener("click", () => {
      box.close();
      contents().then((blob) => {
        const href = URL.createObjectURL(blob);
        make("a", { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      }, report);
    });
  offer("save-trace", "sudoku-trace.json", async () => new Blob([`${JSON.stringify(await tutor.ask("explain", {}))}\n`]));
  offer("save-pdf", "sudoku.pdf", async () => {
    const { pdf } = await tutor.ask("print", { worked: true, puzzle: tutor.givens() });
    return new Blob([Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0))], { type: "application/pdf" });
  });
}
