/** @import {Cells} from './cells.js' */
/** @import {Progress} from './progress.js' */
/** @import {Mark} from './types.js' */
import { keys } from './progress.js';

/**
 * Answers are compared without regard to case, spacing or the way that a number is written.
 * @param {string} text
 */
function answerKey(text) {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[‘’]/g, "'")
    .replace('−', '-');
  const number = /^(-?)[$€£¥]?0*(\d[\d,]*)(?:\.(\d*?)0*)?%?$/.exec(plain);
  return number ? `${number[1]}${number[2].replaceAll(',', '')}.${number[3] ?? ''}` : plain;
}

/** What a player's entries amount to at one moment. */
export class Position {
  /**
   * @param {Cells} cells
   * @param {Progress} progress
   */
  constructor(cells, progress) {
    this.cells = cells;
    this.data = cells.data;
    /** The player's own marks. */
    this.made = cells.all.map((_, cell) => /** @type {Mark} */ (progress.get(keys.cell(cell))));
    /** The same with automatic crosses, which are never stored and so go when their tick goes. */
    this.shown = progress.autoCross ? this.#withCrosses() : this.made;
    /** The cells that are ticked, or are the last of a line. */
    this.chosen = this.#chosenCells();
    this.typed = this.data.fields.map((_, field) => progress.get(keys.field(field)));
  }

  /** The marks that the clues contradict or leave open. */
  wrongCells() {
    return this.made.flatMap((mark, cell) => (mark && mark !== this.data.truth[cell] ? [cell] : []));
  }

  wrongFields() {
    return this.typed.flatMap((text, field) => (text && !this.isAnswered(field) ? [field] : []));
  }

  /** @param {number} field */
  isAnswered(field) {
    return answerKey(this.typed[field]) === answerKey(this.data.fields[field].answer);
  }

  /** Whether everything has been filled in, rightly or not. */
  isComplete() {
    if (this.typed.includes('')) return false;
    return !this.data.unique || (this.#gridIsComplete() && this.#choicesAreComplete());
  }

  isSolved() {
    const marksAreRight = !this.data.unique || this.wrongCells().length === 0;
    return this.isComplete() && marksAreRight && this.wrongFields().length === 0;
  }

  /** For each item, the items that chosen cells tie it to, itself included. */
  rowMates() {
    const mates = this.cells.itemNames.map((_, item) => [item]);
    this.data.pairs.forEach(([a, b], cell) => {
      if (!this.chosen.has(cell) || mates[a] === mates[b]) return;
      const joined = [...mates[a], ...mates[b]];
      for (const item of joined) mates[item] = joined;
    });
    return mates;
  }

  #withCrosses() {
    const shown = [...this.made];
    for (const line of this.cells.lines.values()) {
      if (!line.some((cell) => this.made[cell] === 'o')) continue;
      for (const cell of line) shown[cell] ||= 'x';
    }
    return shown;
  }

  #chosenCells() {
    const chosen = new Set(this.shown.flatMap((mark, cell) => (mark === 'o' ? [cell] : [])));
    for (const line of this.cells.lines.values()) {
      const left = line.filter((cell) => this.shown[cell] !== 'x');
      if (left.length === 1) chosen.add(left[0]);
    }
    return chosen;
  }

  #gridIsComplete() {
    if (this.data.pairs.length === 0) return true;
    return this.rowMates().every((mates) => mates.length >= this.data.categories.length);
  }

  #choicesAreComplete() {
    const lines = [...this.cells.lines.values()].filter((line) => line[0] >= this.data.pairs.length);
    return lines.every((line) => line.some((cell) => this.chosen.has(cell)));
  }
}
