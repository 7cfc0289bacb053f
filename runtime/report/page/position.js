/** @import {Cells, Choice} from './cells.js' */
/** @import {Progress} from './progress.js' */
/** @import {Mark} from './types.js' */
import { keys } from './progress.js';
import { meansAnswer } from './typed_answer.js';

/** What a player's entries amount to at one moment. */
export class Position {
  /**
   * @param {Cells} cells
   * @param {Progress} progress
   */
  constructor(cells, progress) {
    this.cells = cells;
    this.data = cells.data;
    const marksUnder = (/** @type {(cell: number) => string} */ key) =>
      cells.labels.map((_, cell) => /** @type {Mark} */ (progress.get(key(cell))));
    this.isSupposing = progress.get(keys.supposing) !== '';
    /** The marks that the player stands by. */
    this.kept = marksUnder(keys.cell);
    for (const cell of this.data.stated) this.kept[cell] = 'o';
    /** The marks that the player is only trying out. */
    this.trial = marksUnder(keys.trial);
    this.made = this.kept.map((mark, cell) => this.trial[cell] || mark);
    /** The same with automatic crosses, which are never stored and so go when their tick goes. */
    this.shown = progress.autoCross ? this.#withCrosses() : this.made;
    /** The cells that are ticked, or are the last of a line. */
    this.chosen = this.#chosenCells();
    /** For each item, the items that chosen cells tie it to, itself included. */
    this.rowMates = this.#rowMates();
    /** The ticks that cannot all be right. */
    this.clashing = new Set([...this.#rivalTicks(), ...this.#tangledTicks()]);
    /** The cells of each line that is wholly crossed out. */
    this.exhausted = new Set(cells.lines.filter((line) => line.every((c) => this.shown[c] === 'x')).flat());
    this.typed = this.data.fields.map((_, field) => progress.get(keys.field(field)));
  }

  /** The kept marks that the clues contradict or leave open. */
  wrongCells() {
    return this.kept.flatMap((mark, cell) => (mark && mark !== this.data.truth[cell] ? [cell] : []));
  }

  wrongFields() {
    return this.typed.flatMap((text, field) => (text && !this.isAnswered(field) ? [field] : []));
  }

  /** @param {number} field */
  isAnswered(field) {
    return meansAnswer(this.typed[field], this.data.fields[field].answer);
  }

  /** @param {Choice} choice */
  isDecided({ cells, isFlag }) {
    return isFlag ? this.shown[cells[0]] !== '' : cells.some((cell) => this.chosen.has(cell));
  }

  gridIsFull() {
    const { pairs, anchor, categories } = this.data;
    if (pairs.length === 0) return true;
    return this.cells.itemsOf(anchor).every((item) => this.rowMates[item].length >= categories.length);
  }

  /** Whether the marks pin down one solution, right or not. */
  boardIsFull() {
    return this.gridIsFull() && [...this.cells.choices.values()].every((choice) => this.isDecided(choice));
  }

  /** Whether some mark is false in every solution. With several solutions, trial marks are just working. */
  hasFalseMark() {
    const { unique, truth } = this.data;
    const marks = unique ? this.made : this.kept;
    return marks.some((mark, cell) => mark && truth[cell] !== '?' && mark !== truth[cell]);
  }

  /** Whether everything that counts has been filled in, rightly or not. */
  isComplete() {
    return !this.typed.includes('') && (!this.data.unique || this.boardIsFull());
  }

  isSolved() {
    return this.isComplete() && !this.hasFalseMark() && this.wrongFields().length === 0;
  }

  #withCrosses() {
    const shown = [...this.made];
    for (const line of this.cells.rivals) {
      if (!line.some((cell) => this.made[cell] === 'o')) continue;
      for (const cell of line) shown[cell] ||= 'x';
    }
    return shown;
  }

  #chosenCells() {
    const chosen = new Set(this.shown.flatMap((mark, cell) => (mark === 'o' ? [cell] : [])));
    for (const line of this.cells.lines) {
      const left = line.filter((cell) => this.shown[cell] !== 'x');
      if (left.length === 1) chosen.add(left[0]);
    }
    return chosen;
  }

  #rowMates() {
    const mates = this.cells.itemNames.map((_, item) => [item]);
    this.data.pairs.forEach(([a, b], cell) => {
      if (!this.chosen.has(cell) || mates[a] === mates[b]) return;
      const joined = [...mates[a], ...mates[b]];
      for (const item of joined) mates[item] = joined;
    });
    return mates;
  }

  #rivalTicks() {
    const ticks = this.cells.rivals.map((line) => line.filter((cell) => this.made[cell] === 'o'));
    return ticks.filter((line) => line.length > 1).flat();
  }

  /** On a staircase, ticks in different blocks can tie two items of one category to the same row. */
  #tangledTicks() {
    if (this.data.grid !== 'staircase') return [];
    const isTangled = (/** @type {number[]} */ row) =>
      new Set(row.map((item) => this.cells.categoryOf(item))).size < row.length;
    return this.data.pairs.flatMap(([a], cell) =>
      this.made[cell] === 'o' && isTangled(this.rowMates[a]) ? [cell] : [],
    );
  }
}
