// What the player has done, with undo and redo. It knows no rule of Sudoku.

/**
 * @typedef {{cell: string, digit: number}} Candidate
 * @typedef {{givens: string}} Puzzle
 * @typedef {{puzzle: Puzzle, start?: {entered: Candidate[], struck: Candidate[]}, notes?: Candidate[]}} Position
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {Candidate[]} entered
 * @property {Candidate[]} struck Counts only while the marks are automatic.
 * @property {Candidate[]} notes Counts only while they are not.
 * @property {boolean} automatic
 * @property {boolean} setting Whether digits go into the givens.
 */

const GRID_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/**
 * @param {Candidate[]} list
 * @param {Candidate[]} unwanted
 */
const without = (list, unwanted) => list.filter((a) => !unwanted.some((b) => a.cell === b.cell && a.digit === b.digit));

/**
 * @param {Candidate[]} list
 * @param {Candidate} item
 */
function toggled(list, item) {
  const rest = without(list, [item]);
  return rest.length < list.length ? rest : [...list, item];
}

export class Game {
  /** @type {State[]} */
  #states = [];
  #now = -1;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get state() {
    return this.#states[this.#now];
  }

  get canUndo() {
    return this.#now > 0;
  }

  get canRedo() {
    return this.#now < this.#states.length - 1;
  }

  /** @returns {Position} */
  get position() {
    const { puzzle, entered, struck, notes, automatic } = this.state;
    return { puzzle, start: { entered, struck: automatic ? struck : [] }, notes: automatic ? [] : notes };
  }

  /** @param {Partial<State>} changes */
  change(changes) {
    this.#states.splice(this.#now + 1, Infinity, { ...this.state, ...changes });
    this.travel(1);
  }

  /** @param {number} by */
  travel(by) {
    this.#now = Math.max(0, Math.min(this.#states.length - 1, this.#now + by));
    this.onChange();
  }

  /**
   * Undo leads back to the puzzle before, so that nothing is lost by a slip.
   * @param {Position} position
   * @param {{automatic?: boolean, setting?: boolean}} modes
   */
  open({ puzzle, start, notes = [] }, { automatic = false, setting = false } = {}) {
    const { entered = [], struck = [] } = start ?? {};
    this.change({ puzzle, entered, struck, notes, automatic: automatic || struck.length > 0, setting });
  }

  /**
   * Writes a digit, or rubs it out if it is there already or is 0.
   * @param {number} index
   * @param {Candidate} candidate
   */
  write(index, candidate) {
    const { puzzle, entered, notes, struck, setting } = this.state;
    const elsewhere = (/** @type {Candidate[]} */ list) => list.filter(({ cell }) => cell !== candidate.cell);
    if (setting) {
      const givens = [...puzzle.givens].with(index, GRID_SYMBOLS[candidate.digit]).join("");
      this.change({ puzzle: { ...puzzle, givens } });
    } else if (candidate.digit > 0 && without(entered, [candidate]).length === entered.length) {
      this.change({ entered: [...elsewhere(entered), candidate] });
    } else if (elsewhere(entered).length < entered.length) {
      this.change({ entered: elsewhere(entered) });
    } else {
      this.change({ notes: elsewhere(notes), struck: elsewhere(struck) });
    }
  }

  /** @param {Candidate} candidate */
  mark(candidate) {
    const { automatic, struck, notes } = this.state;
    this.change(automatic ? { struck: toggled(struck, candidate) } : { notes: toggled(notes, candidate) });
  }

  /**
   * Makes a hint's moves, and takes mistakes back.
   * @param {{place: Candidate[], eliminate: Candidate[], undo?: Candidate[]}} moves
   */
  apply({ place, eliminate, undo = [] }) {
    const { entered, struck, notes, automatic } = this.state;
    this.change({
      entered: [...without(entered, undo), ...place],
      struck: [...without(struck, undo), ...(automatic || place.length === 0 ? eliminate : [])],
      notes: without(notes, eliminate),
      automatic: automatic || (place.length === 0 && eliminate.length > 0),
    });
  }
}
