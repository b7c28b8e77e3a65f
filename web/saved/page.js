import { pointAtCells } from "../shared/pointing.js";

/** @type {(by: number) => void} */
let turnActive = () => {};

for (const [index, article] of document.querySelectorAll("article").entries()) {
  const sections = [...article.querySelectorAll("section")];
  const [previous, next] = article.querySelectorAll("button");
  const slider = /** @type {HTMLInputElement} */ (article.querySelector("input"));
  const counter = /** @type {HTMLOutputElement} */ (article.querySelector("output"));
  const last = sections.length - 1;

  /** @param {number} by */
  const turn = (by) => {
    const shown = Math.max(0, Math.min(last, slider.valueAsNumber + by));
    sections.forEach((section, at) => section.classList.toggle("current", at === shown));
    slider.valueAsNumber = shown;
    counter.value = `${shown} / ${last}`;
    [previous.disabled, next.disabled] = [shown === 0, shown === last];
  };
  previous.addEventListener("click", () => turn(-1));
  next.addEventListener("click", () => turn(1));
  slider.addEventListener("input", () => turn(0));
  article.addEventListener("focusin", () => (turnActive = turn));

  let swipeStart = 0;
  article.addEventListener("pointerdown", (event) => {
    [swipeStart, turnActive] = [event.clientX, turn];
  });
  article.addEventListener("pointerup", (event) => {
    const distance = swipeStart - event.clientX;
    if (event.pointerType === "touch" && event.target !== slider && Math.abs(distance) > 50) turn(Math.sign(distance));
  });
  pointAtCells(article, (name) => name.closest("section")?.querySelector("svg"));
  article.classList.add("stepping");
  article.querySelector("nav")?.removeAttribute("hidden");
  turn(0);
  if (index === 0) turnActive = turn;
}

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -1e9, End: 1e9 }[event.key];
  if (by && !(event.target instanceof HTMLInputElement) && !event.altKey && !event.metaKey) {
    event.preventDefault();
    turnActive(by);
  }
});
