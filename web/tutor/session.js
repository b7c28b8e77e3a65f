// Which game is on show, and keeping it saved.

import { say } from "../shared/say.js";
import { call, readyMadeBoard } from "./engine.js";
import { Game, startGame } from "./game.js";
import { codeOf, marksIn } from "./link.js";
import { announce, warn } from "./notice.js";
import * as storage from "./storage.js";

/**
 * @import { Board, Saved } from "./game.js"
 * @import { Navigation } from "./navigation.js"
 * @import { SlowCalls } from "./slow-calls.js"
 */

const FIRST_PUZZLE = { level: "easy", symmetry: "rotational", clues: [30, 34] };
/** In milliseconds. Browsers limit how often the address may change. */
const ADDRESS_DELAY = 300;
/** With a game's id, the name under which its tab keeps it while it is blank. */
const BLANK = "blank:";

export function randomSeed() {
  return Math.floor(Math.random() * 2 ** 48);
}

/** Sends `open` when another game is on show, and `change` when that game has changed, with any moves as its detail. */
export class Session extends EventTarget {
  /** @type {Game | undefined} */
  #game;
  #navigation;
  #making;
  #addressTimer = 0;

  /**
   * @param {Navigation} navigation
   * @param {SlowCalls} making For the calls that make a puzzle, which no move cancels.
   */
  constructor(navigation, making) {
    super();
    this.#navigation = navigation;
    this.#making = making;
    storage.onSavedElsewhere((id) => this.#catchUp(id));
    // A page that was put aside for a while is told of nothing meanwhile.
    addEventListener("pageshow", () => this.#catchUp(this.#game?.saved.id));
  }

  get hasGame() {
    return this.#game !== undefined;
  }

  get game() {
    if (!this.#game) throw new Error(say("There is no puzzle yet. Choose New."));
    return this.#game;
  }

  /** Opens the game of this entry in the history, or else the position in the address, or else the latest game. */
  async arrive() {
    const id = this.#navigation.entry.game;
    const known = id && (storage.loadGame(id) ?? storage.keptInTab(BLANK + id));
    if (id && id === this.#game?.saved.id) {
      this.#navigation.enterGame(id, false);
      this.#updateAddress();
    } else if (known) {
      this.show(known, false);
    } else {
      await this.#arriveAfresh(location.hash.slice(1));
    }
  }

  /** Opens the latest game, or else a new puzzle. */
  async resumeLatest(isNewEntry = true) {
    const [latest] = storage.listGames();
    const board = latest ? undefined : await readyMadeBoard();
    if (latest) this.show(latest, isNewEntry);
    else if (board) this.open(board, {}, isNewEntry);
    else await this.generate(FIRST_PUZZLE, isNewEntry);
  }

  /**
   * @param {Saved} saved
   * @param {boolean} isNewEntry Whether Back is to return to the game that is on show now.
   */
  show(saved, isNewEntry = true) {
    this.#navigation.enterGame(saved.id, isNewEntry && this.hasGame);
    this.#take({ ...saved, played: Date.now() });
    this.dispatchEvent(new Event("open"));
    this.save();
    this.#updateAddress();
  }

  /**
   * Starts a new game.
   * @param {Board} board
   * @param {Partial<Saved>} fields
   */
  open(board, fields = {}, isNewEntry = true) {
    this.show({ ...startGame(board, String(randomSeed())), ...fields }, isNewEntry);
    if (board.assumed) announce(board.assumed);
  }

  /** @param {Record<string, unknown>} request */
  async generate(request, isNewEntry = true) {
    const [puzzle] = await this.#making.call("generate", { seed: randomSeed(), ...request });
    this.open(await call("page", { view: "board", puzzle }), {}, isNewEntry);
  }

  save() {
    const { saved } = this.game;
    if (this.#isBlank()) {
      storage.keepInTab(BLANK + saved.id, saved);
      return;
    }
    storage.forgetInTab(BLANK + saved.id);
    const isSaved = storage.saveGame(saved);
    const advice = say("This browser would not save the game. Delete some under Games, or keep the address.");
    warn("storage", isSaved ? "" : advice);
  }

  /** A grid to type in joins the list of games with its first given or rule. Until then only its tab keeps it. */
  #isBlank() {
    const { editor, history, id } = this.game.saved;
    return editor !== undefined && history.length === 0 && !storage.loadGame(id);
  }

  /** @param {string} code */
  async #arriveAfresh(code) {
    const [migration] = await Promise.allSettled([this.#migrate()]);
    try {
      if (code) await this.#openCode(code);
    } finally {
      // A link that cannot be read still leaves something to play.
      if (!this.#game || !code) await this.resumeLatest(false);
    }
    if (migration.status === "rejected") throw migration.reason;
  }

  /** @param {string} code */
  async #openCode(code) {
    const same = storage.listGames().find((saved) => storage.loadCodes(saved).includes(code));
    if (same) {
      this.show(same, false);
      return;
    }
    const board = await call("page", { view: "board", puzzle: code });
    this.open(board, { ...marksIn(code), codes: [code] }, false);
  }

  /** Adds the first release's one game to the list. */
  async #migrate() {
    const released = storage.loadReleasedGame();
    if (!released) return;
    const board = await call("page", { view: "board", puzzle: released.code });
    // Another tab may have been quicker.
    if (!storage.loadReleasedGame()) return;
    const saved = startGame(board, String(randomSeed()));
    saved.automatic ||= Boolean(released.automatic);
    saved.codes = [released.code];
    if (released.setting) saved.editor = "givens";
    if (storage.saveGame(saved)) storage.markAsMigrated(released);
  }

  /** @param {Saved} saved */
  #take(saved) {
    this.#game = new Game(saved, (moves) => {
      this.dispatchEvent(new CustomEvent("change", { detail: moves }));
      this.save();
      this.#updateAddress();
    });
  }

  /**
   * Takes over the moves that another tab has made in this game. Each tab has its own exercise.
   * @param {string | undefined} id
   */
  #catchUp(id) {
    const own = this.#game?.saved;
    const saved = own && id === own.id && !own.exercise && storage.loadGame(own.id);
    if (!saved) return;
    const positionOf = (/** @type {Saved} */ game) =>
      JSON.stringify([
        game.givens,
        game.cells,
        game.automatic,
        game.respectsSums,
        game.editor,
        game.drawnRules,
        game.sheet.position,
      ]);
    this.#take(saved);
    const hasMoved = positionOf(saved) !== positionOf(own);
    if (hasMoved) this.dispatchEvent(new CustomEvent("change", { detail: [] }));
  }

  #updateAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(async () => {
      const { game } = this;
      const code = await codeOf(game);
      if (game !== this.#game) return;
      if (!this.#isBlank()) storage.saveLatestCode(game.saved, code);
      this.#navigation.setAddress(game.saved.id, code);
    }, ADDRESS_DELAY);
  }
}
