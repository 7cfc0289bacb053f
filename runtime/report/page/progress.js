/** @import {Edit, Move, Snapshot} from './types.js' */

const MOVES_KEPT = 500;

/** The names under which Progress keeps each kind of entry. Saved games use them, so they must not change. */
export const keys = {
  cell: (/** @type {number} */ index) => `cell ${index}`,
  field: (/** @type {number} */ index) => `field ${index}`,
  clue: (/** @type {number} */ index) => `clue ${index}`,
  trial: (/** @type {number} */ index) => `trial ${index}`,
  supposing: 'supposing',
};

/** All that a player has entered, with undo and redo. */
export class Progress {
  /** @type {Map<string, string>} */
  #entries = new Map();
  /** @type {Move[]} */
  #done = [];
  /** @type {Move[]} */
  #undone = [];
  autoCross = true;

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isBlank() {
    return this.#entries.size === 0;
  }

  /** @param {string} key */
  get(key) {
    return this.#entries.get(key) ?? '';
  }

  /** @param {Edit[]} edits They count as one move. */
  edit(edits) {
    const changes = edits.filter(([key, value]) => this.get(key) !== value);
    if (changes.length === 0) return;
    this.#done.push(changes.map(([key, value]) => [key, this.get(key), value]));
    if (this.#done.length > MOVES_KEPT) this.#done.shift();
    this.#undone = [];
    for (const [key, value] of changes) this.#set(key, value);
  }

  /** @param {Edit} edit It takes the place of the last move, so that one undo takes back both. */
  amend(edit) {
    this.undo();
    this.edit([edit]);
  }

  clear() {
    this.edit([...this.#entries.keys()].map((key) => [key, '']));
  }

  undo() {
    const move = this.#done.pop();
    if (!move) return;
    for (const [key, before] of move) this.#set(key, before);
    this.#undone.push(move);
  }

  redo() {
    const move = this.#undone.pop();
    if (!move) return;
    for (const [key, , after] of move) this.#set(key, after);
    this.#done.push(move);
  }

  /** @returns {Snapshot} */
  snapshot() {
    return { entries: [...this.#entries], done: this.#done, undone: this.#undone, autoCross: this.autoCross };
  }

  /** @param {Snapshot} snapshot */
  restore({ entries, done, undone, autoCross }) {
    this.#entries = new Map(entries);
    this.#done = done;
    this.#undone = undone;
    this.autoCross = autoCross;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #set(key, value) {
    if (value === '') this.#entries.delete(key);
    else this.#entries.set(key, value);
  }
}
