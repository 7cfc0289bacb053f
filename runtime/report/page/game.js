/** @import {SaveSlot} from './storage.js' */
/** @import {Edit, Mark, PuzzleData} from './types.js' */
import { Cells } from './cells.js';
import { Position } from './position.js';
import { Progress, keys } from './progress.js';

/** One puzzle being played. Every change passes through here, to be saved and shown. */
export class Game {
  /** @type {(() => void)[]} */
  #listeners = [];
  #slot;
  /** The cell that the last move crossed out by a click, which may be the first half of a tick; or -1. */
  halfTicked = -1;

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
    this.#announce(-1);
  }

  /**
   * @param {(progress: Progress) => void} action
   * @param {number} halfTicked
   */
  change(action, halfTicked = -1) {
    action(this.progress);
    this.#slot.save(this.progress.snapshot());
    this.#announce(halfTicked);
  }

  /** @param {Edit[]} edits */
  edit(edits) {
    this.change((progress) => progress.edit(edits));
  }

  /**
   * The edit that marks a cell: for good, or on trial while the player is supposing.
   * @param {number} cell
   * @param {Mark} mark
   * @returns {Edit}
   */
  marking(cell, mark) {
    return [this.position.isSupposing ? keys.trial(cell) : keys.cell(cell), mark];
  }

  /**
   * Takes a cell from open to crossed out, to ticked, and to open again. A tick by two clicks is one move.
   * @param {number} cell
   */
  cycle(cell) {
    const mark = this.position.made[cell];
    if (mark === '') this.change((progress) => progress.edit([this.marking(cell, 'x')]), cell);
    else if (cell === this.halfTicked) this.change((progress) => progress.amend(this.marking(cell, 'o')));
    else this.edit([this.marking(cell, mark === 'x' ? 'o' : '')]);
  }

  startTrial() {
    this.edit([[keys.supposing, 'yes']]);
  }

  /** @param {boolean} keep Whether the trial marks become ordinary ones, or are dropped. */
  endTrial(keep) {
    /** @type {Edit[]} */
    const edits = [[keys.supposing, '']];
    this.position.trial.forEach((mark, cell) => {
      if (mark) edits.push([keys.trial(cell), '']);
      if (mark && keep) edits.push([keys.cell(cell), mark]);
    });
    this.edit(edits);
  }

  /** @param {number} halfTicked */
  #announce(halfTicked) {
    this.halfTicked = halfTicked;
    this.position = new Position(this.cells, this.progress);
    for (const listener of this.#listeners) listener();
  }
}
