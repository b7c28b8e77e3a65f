// Joins the game, the board and the slides to the engine.

import { Board } from "./board.js";
import { Deck } from "./deck.js";
import { setUpDialogs } from "./dialogs.js";
import { announce, button, part, report } from "./dom.js";
import { call } from "./engine.js";
import { Game } from "./game.js";

const SAVED = "whydoku-game-1";
/** In millions of units: a second or two. A rarer technique is practised on its lesson's own example. */
const PRACTICE_BUDGET = 400;
/** Two figures typed within this many milliseconds are one number, on a grid that has such digits. */
const TYPING_PAUSE = 900;

const game = new Game(() => void draw().catch(report));
const board = new Board((digit) => play(digit, isMarking));
const deck = new Deck(board);
let isMarking = false;
let code = "";
let described = "";
let drawing = Promise.resolve();
let thought = new AbortController();
let description = new AbortController();
let typed = { text: "", at: 0, cell: -1 };

/** Draws the latest state. Calls wait their turn, so an old picture never replaces a newer one. */
function draw() {
  const { state, position } = game;
  thought.abort();
  [button("undo").disabled, button("redo").disabled] = [!game.canUndo, !game.canRedo];
  button("automatic").ariaPressed = String(state.automatic);
  [part("help").hidden, button("start").hidden] = [state.setting, !state.setting];
  drawing = drawing.catch(() => {}).then(async () => {
    if (state !== game.state) return;
    const view = await call("page", { view: "board", puzzle: position, candidates: state.automatic && !state.setting });
    board.show(view, deck.isOpen);
    announce(state.setting ? "Type in the givens." : view.status, view.status ? "solved" : "");
    code = view.code;
    remember({ code, automatic: state.automatic, setting: state.setting });
    describe().catch(report);
  });
  return drawing;
}

async function describe() {
  const { puzzle, setting } = game.state;
  const key = setting ? "" : JSON.stringify(puzzle);
  if (key === described) return;
  description.abort();
  [described, description, part("about").textContent] = [key, new AbortController(), ""];
  if (!setting) part("about").textContent = (await call("page", { view: "about", puzzle: { puzzle } }, description.signal)).text;
}

/** @param {object} saved */
function remember(saved) {
  history.replaceState(null, "", `#${code}`);
  try {
    localStorage.setItem(SAVED, JSON.stringify(saved));
  } catch {
    // Where storage is refused, the address still holds the position.
  }
}

/** @returns {{code?: string, automatic?: boolean, setting?: boolean}} */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(SAVED) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Makes a call that may take a while, in place of any other that is under way.
 * @param {string} name
 * @param {Record<string, unknown>} request
 */
async function think(name, request) {
  thought.abort();
  const own = (thought = new AbortController());
  const timer = setTimeout(() => (part("busy").hidden = false), 250);
  try {
    return await call(name, request, own.signal);
  } finally {
    clearTimeout(timer);
    part("busy").hidden = true;
  }
}

/** @type {import("./dialogs.js").Tutor} */
const tutor = {
  async open(request, modes = {}) {
    const { position, assumed } = await call("page", { view: "board", ...request });
    deck.close();
    game.open(position, { automatic: Boolean(position.puzzle.barred), ...modes });
    await drawing;
    if (assumed) announce(assumed);
  },
  async generate(request) {
    const [made] = await think("generate", { seed: Math.floor(Math.random() * 2 ** 48), ...request });
    await tutor.open({ puzzle: made });
  },
  async teach(id) {
    const lesson = await think("page", { view: "lesson", id });
    const practise = async () => {
      await tutor.generate({ practice: id, budget: PRACTICE_BUDGET }).catch((error) => {
        if (error.kind !== "not-found") throw error;
        return tutor.open({ puzzle: lesson.example });
      });
      if (lesson.needs_candidates && !game.state.automatic) game.change({ automatic: true });
      await drawing;
      announce(lesson.task);
    };
    deck.open(lesson, { next: "Show me", action: { label: "Practise", run: () => void practise().catch(report) } });
  },
  ask: (name, request) => think(name, { puzzle: game.position, ...request }),
  givens: () => ({ puzzle: game.state.puzzle }),
  link: () => new URL(`#${code}`, location.href).href,
};

/** @param {Record<string, unknown>} request */
async function present(request) {
  const slides = await tutor.ask("page", request);
  const label = slides.undo ? "Take it back" : slides.place.length + slides.eliminate.length > 0 && "Do it";
  const isStaged = request.view === "hint" && !slides.undo;
  const action = label ? { label, run: () => game.apply(slides) } : undefined;
  deck.open(slides, { isStaged, next: isStaged ? "More help" : "Next", action });
}

/**
 * @param {number} digit 0 rubs out.
 * @param {boolean} asMark
 */
function play(digit, asMark) {
  const cell = board.view.cells[board.selected];
  if (!cell || (cell.given && !game.state.setting)) return;
  const candidate = { cell: cell.name, digit };
  if (!asMark || digit === 0 || game.state.setting) game.write(board.selected, candidate);
  else if (cell.value === 0) game.mark(candidate);
}

function toggleMarking() {
  isMarking = !isMarking;
  button("marking").ariaPressed = String(isMarking);
  part("pad").classList.toggle("marking", isMarking);
}

/**
 * Whether the key was a digit. Shift changes a figure's character, so its place on the keyboard counts too.
 * @param {KeyboardEvent} event
 */
function typeDigit(event) {
  const { symbols } = board.view;
  const key = /^[a-z\d]$/i.test(event.key) ? event.key.toUpperCase() : (/^Digit(\d)$/.exec(event.code)?.[1] ?? "");
  const continues = typed.cell === board.selected && event.timeStamp - typed.at < TYPING_PAUSE;
  const isSecondFigure = key !== "" && continues && symbols.includes(typed.text + key);
  const text = isSecondFigure ? typed.text + key : key;
  if (!symbols.includes(text)) return false;
  if (isSecondFigure) game.travel(-1);
  typed = { text, at: event.timeStamp, cell: board.selected };
  play(symbols.indexOf(text) + 1, isMarking !== (event.shiftKey && !/^\d$/.test(event.key)));
  return true;
}

/** @param {KeyboardEvent} event */
function commandFor(event) {
  /** @type {Record<string, (() => unknown) | undefined>} */
  let commands = {
    ArrowUp: () => board.move(-1, 0),
    ArrowDown: () => board.move(1, 0),
    ArrowLeft: () => board.move(0, -1),
    ArrowRight: () => board.move(0, 1),
    Backspace: () => play(0, false),
    Delete: () => play(0, false),
    " ": event.target instanceof HTMLButtonElement ? undefined : toggleMarking,
    "?": () => button("hint").click(),
  };
  if (deck.isOpen) {
    const turn = (/** @type {number} */ by) => (event.target instanceof HTMLInputElement ? undefined : () => deck.turn(by));
    commands = { ArrowLeft: turn(-1), ArrowRight: turn(1), "?": turn(1), Escape: () => deck.close() };
  } else if (event.ctrlKey || event.metaKey) {
    const travel = () => game.travel(event.shiftKey ? 1 : -1);
    commands = { z: travel, Z: travel, y: () => game.travel(1) };
  }
  return commands[event.key];
}

addEventListener("keydown", (event) => {
  if (!game.state || event.altKey || document.querySelector("dialog[open]")) return;
  const command = commandFor(event);
  command?.();
  if (command || (!deck.isOpen && !event.ctrlKey && !event.metaKey && typeDigit(event))) event.preventDefault();
});

/** @type {Record<string, () => unknown>} */
const actions = {
  undo: () => game.travel(-1),
  redo: () => game.travel(1),
  erase: () => play(0, false),
  marking: toggleMarking,
  automatic: () => game.change({ automatic: !game.state.automatic }),
  start: () => game.change({ setting: false }),
  cancel: () => thought.abort(),
  hint: () => present({ view: "hint" }),
  mistakes: () => present({ view: "mistakes" }),
  why: () => present({ view: "why", cell: board.view.cells[board.selected].name }),
  short: () => present({ view: "solution", short: true }),
  full: () => present({ view: "solution" }),
};
for (const [id, action] of Object.entries(actions)) {
  button(id).addEventListener("click", () => Promise.resolve().then(action).catch(report));
}

async function resume() {
  const saved = recall();
  const wanted = location.hash.slice(1) || saved.code;
  const fresh = () => tutor.generate({ level: "easy", symmetry: "rotational", clues: [30, 34] });
  if (!wanted) return fresh();
  try {
    await tutor.open({ puzzle: wanted }, wanted === saved.code ? saved : {});
  } catch (error) {
    if (!game.state) await (saved.code && saved.code !== wanted ? tutor.open({ puzzle: saved.code }, saved).catch(fresh) : fresh());
    throw error;
  }
}

addEventListener("hashchange", () => resume().catch(report));
resume().catch(report);
setUpDialogs(tutor).catch(report);
