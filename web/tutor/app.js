// Makes the parts of the tutor, joins them to each other and to the buttons, and opens the first puzzle.

// Whatever has words must be imported from here: WebKit would not make a second script tag wait for the language.
import "../shared/language-switch.js";
import { say } from "../shared/say.js";
import { Board } from "./board.js";
import { setUpCourse } from "./course-dialog.js";
import { Course } from "./course.js";
import { Deck } from "./deck.js";
import { Dialog } from "./dialog.js";
import { Display } from "./display.js";
import { button, element } from "./dom.js";
import { setUpGames } from "./games-dialog.js";
import { Help } from "./help.js";
import { Keyboard } from "./keyboard.js";
import { Navigation } from "./navigation.js";
import { NewDialog } from "./new-dialog.js";
import { moveOn, onClick, report } from "./notice.js";
import { setUpPad } from "./pad.js";
import { setUpPause } from "./pause.js";
import { Pencil } from "./pencil.js";
import { PhotoDialog } from "./photo-dialog.js";
import { keepDrawn } from "./redraw.js";
import { RuleEditor } from "./rule-editor.js";
import { Session } from "./session.js";
import { setUpSharing } from "./share-dialog.js";
import { cancelWaiting, SlowCalls } from "./slow-calls.js";
import { setUpSymbols } from "./symbols.js";

/**
 * @typedef {object} Page
 * @property {Session} session
 * @property {Course} course
 * @property {Navigation} navigation
 * @property {Board} board
 * @property {Deck} deck
 * @property {Help} help
 * @property {SlowCalls} making
 * @property {SlowCalls} thinking
 */

const thinking = new SlowCalls(say("Thinking…"));
const making = new SlowCalls(say("Getting it ready…"));
const navigation = new Navigation(arrive);
const session = new Session(navigation, making);
const board = new Board();
const pencil = new Pencil(session, board);
const deck = new Deck(board, navigation);
const ruleEditor = new RuleEditor(session, board);
const display = new Display(session, board, ruleEditor);
const course = new Course(session, deck, thinking, making);
const help = new Help(session, board, deck, thinking, course);
const keyboard = new Keyboard(session, board, deck, pencil, ruleEditor);
const page = { session, course, navigation, board, deck, help, making, thinking };

function arrive() {
  session.arrive().catch(report);
}

async function toggleSums() {
  const { game } = session;
  // A game from an earlier release was saved without its cages' combinations.
  if (!game.saved.sheet.sums) game.setSheet(await thinking.call("page", { view: "board", puzzle: game.bare }));
  game.toggleSums();
}

function playAfresh() {
  const { saved, bare } = session.game;
  session.open({ ...saved.sheet, position: bare, automatic: false, assumed: "" }, { drawnRules: saved.drawnRules });
}

session.addEventListener("open", () => {
  thinking.cancel();
  board.open(session.game);
  pencil.reset(session.game.saved.exercise?.strikes ? "marks" : "digit");
  display.update();
  board.focus();
});
session.addEventListener("change", (event) => {
  // Whatever is being worked out or read is about the position before.
  thinking.cancel();
  deck.close();
  display.update();
  const [move] = /** @type {CustomEvent<string[]>} */ (event).detail;
  if (move && session.game.saved.exercise) course.judge(move).catch(report);
});

board.addEventListener("select", () => {
  moveOn();
  session.game.saved.cursor = board.selected;
  // In play it can wait for the next move.
  if (session.game.isSetting) session.save();
});

// Otherwise Space would press the last button again. A press from the keyboard has no detail, and keeps its focus.
element("controls").addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("select")) return;
  if (event.detail > 0 || !(document.activeElement instanceof HTMLButtonElement)) board.focus();
});
// Likewise a list that was tapped would take the next digit for a choice. The arrow keys go through it one by one.
let wasTapped = false;
element("controls").addEventListener("pointerdown", () => (wasTapped = true));
element("controls").addEventListener("keydown", () => (wasTapped = false));
element("controls").addEventListener("change", () => wasTapped && board.focus());
addEventListener("keydown", (event) => keyboard.handle(event));

onClick("undo", () => pencil.undo());
onClick("redo", () => pencil.redo());
onClick("erase", () => pencil.erase());
onClick("automatic", () => session.game.toggleAutomatic());
onClick("sums", toggleSums);
onClick("cancel", cancelWaiting);
onClick("skip", () => pencil.skip());
onClick("draw-rules", () => session.game.setEditor("rules"));
onClick("start", () => session.game.setEditor(undefined));
onClick("hint", () => help.present({ view: "hint", unfitting: session.game.unfitting }));
onClick("mistakes", () => help.present({ view: "mistakes" }));
onClick("why", () => help.present({ view: "why", cell: session.game.layout.name(board.selected) }));
onClick("review", () => help.review());
onClick("answer", () => course.hint());
onClick("another", () => course.practise(course.exercise.id));
onClick("lesson", () => course.teach(course.exercise.id));
onClick("stop", () => session.resumeLatest());

const more = new Dialog("more", page, () => {
  const { exercise, editor } = session.game.saved;
  for (const id of ["review-so-far", "again"]) button(id).disabled = Boolean(exercise || editor);
  button("edit-givens").disabled = Boolean(exercise) || editor === "givens";
  button("edit-rules").disabled = Boolean(exercise) || editor === "rules";
});
/** @type {Record<string, () => unknown>} */
const moreActions = {
  short: () => help.present({ view: "solution", short: true }),
  full: () => help.present({ view: "solution" }),
  "review-so-far": () => help.review(),
  "edit-givens": () => session.game.setEditor("givens"),
  "edit-rules": () => session.game.setEditor("rules"),
  again: playAfresh,
};
for (const [id, action] of Object.entries(moreActions)) onClick(id, more.closing(action));

setUpPause(page);
setUpPad(session, board, pencil);
setUpSymbols(session);
keepDrawn(session);
new NewDialog(page);
new PhotoDialog(page);
setUpGames(page);
setUpCourse(page);
setUpSharing(page);
arrive();
