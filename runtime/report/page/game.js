/** @import {SaveSlot} from './storage.js' */
/** @import {Edit, PuzzleData} from './types.js' */
import { Cells } from './cells.js';
import { Position } from './position.js';
import { Progress } from './progress.js';

/** One puzzle being played. Every change passes through here, to be saved and shown. */
export class Game {
  /** @type {(() => void)[]} */
  #listeners = [];
  #slot;

  /**
   * @param {PuzzleData} data
   * @param {SaveSlot} slot
   */
  constructor(data, slot) {
    this.data = data;
    this.cells = new Cells(data);
    this.progress = new Progress();
    this.position = new Position(this.cells, this.progress);
    this.#slot = slot;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Takes up the saved game, if there is one. */
  resume() {
    const saved = this.#slot.load();
    if (saved) this.progress.restore(saved);
    this.#announce();
  }

  /** @param {(progress: Progress) => void} action */
  change(action) {
    action(this.progress);
    this.#slot.save(this.progress.snapshot());
    this.#announce();
  }

  /** @param {Edit[]} edits */
  edit(edits) {
    this.change((progress) => progress.edit(edits));
  }

  #announce() {
    this.position = new Position(this.cells, this.progress);
    for (const listener of this.#listeners) listener();
  }
}
