/** @import {Family, PuzzleData} from './types.js' */
import { say } from './wording.js';

/**
 * Something to be decided apart from the grid: an unknown, or which candidate it is.
 * @typedef {object} Choice
 * @property {string} label
 * @property {number[]} cells One for each value. A flag of a family has just one, to tick or cross out.
 * @property {boolean} isFlag
 */

/** A puzzle's cells, whichever boards show them. */
export class Cells {
  /** @type {string[]} What a tick says in each cell. */
  labels = [];
  /** @type {number[][]} Exactly one cell of each line holds. */
  lines = [];
  /** @type {Map<string, Choice>} By topic, such as "u0". */
  choices = new Map();
  /** @type {Map<number, number>} The cell that leaves an item out. */
  leftOutCells = new Map();
  #categoryOfItem;
  #pairCells;

  /** @param {PuzzleData} data */
  constructor(data) {
    this.data = data;
    this.itemNames = data.categories.flatMap((category) => category.items);
    this.#categoryOfItem = data.categories.flatMap(({ items }, category) => items.map(() => category));
    this.itemLabels = this.itemNames.map((_, item) => this.#itemLabel(item));
    this.#pairCells = new Map(data.pairs.map(([a, b], cell) => [`${a} ${b}`, cell]));

    for (const [a, b] of data.pairs) this.#addCell(`${this.itemLabels[a]} – ${this.itemLabels[b]}`);
    for (const { unknown, name, values } of data.strips) this.#addUnknown(unknown, name, values);
    for (const item of data.leftOut)
      this.leftOutCells.set(item, this.#addCell(`${this.itemLabels[item]} – ${say('board.left_out')}`));
    for (const family of data.families) this.#addFamily(family);
    this.#addCandidates();
    this.#addGridLines();
    /** At most one cell of each of these holds. */
    this.rivals = [...this.lines, ...data.distinct.flatMap((unknowns) => this.#cellsByValue(unknowns))];
  }

  /** @param {number} item */
  categoryOf(item) {
    return this.#categoryOfItem[item];
  }

  /** @param {number} category */
  itemsOf(category) {
    const first = this.#categoryOfItem.indexOf(category);
    return this.data.categories[category].items.map((_, index) => first + index);
  }

  /**
   * The cell where two items meet.
   * @param {number} a
   * @param {number} b
   */
  between(a, b) {
    return this.#pairCells.get(`${a} ${b}`) ?? this.#pairCells.get(`${b} ${a}`) ?? -1;
  }

  /** @param {number} unknown It has cells. */
  choiceOf(unknown) {
    return /** @type {Choice} */ (this.choices.get(`u${unknown}`));
  }

  /**
   * A bare number, or a name that two categories share, needs its category.
   * @param {number} item
   */
  #itemLabel(item) {
    const name = this.itemNames[item];
    const shared = this.itemNames.indexOf(name) !== this.itemNames.lastIndexOf(name);
    const category = this.data.categories[this.categoryOf(item)];
    return shared || /^[-\d.,]+$/.test(name) ? `${category.name} ${name}` : name;
  }

  /** @param {string} label */
  #addCell(label) {
    return this.labels.push(label) - 1;
  }

  /**
   * @param {number} unknown
   * @param {string} label
   * @param {string[]} values None for a flag that has one cell.
   */
  #addUnknown(unknown, label, values) {
    const isFlag = values.length === 0;
    const cells = isFlag
      ? [this.#addCell(label)]
      : values.map((value) => this.#addCell(`${label} – ${value}`));
    this.choices.set(`u${unknown}`, { label, cells, isFlag });
    if (!isFlag) this.lines.push(cells);
  }

  /** @param {Family} family */
  #addFamily({ unknown, members, values }) {
    members.forEach((label, member) => this.#addUnknown(unknown + member, label, values));
  }

  #addCandidates() {
    const cells = this.data.candidates.rows.map((row) => this.#addCell(row.join(', ')));
    if (cells.length === 0) return;
    this.choices.set('candidates', { label: say('board.candidates'), cells, isFlag: false });
    this.lines.push(cells);
  }

  /** An item meets exactly one item of each other category, unless it is left out. */
  #addGridLines() {
    this.itemNames.forEach((_, item) => {
      const leftOut = this.leftOutCells.get(item);
      for (const category of this.data.categories.keys()) {
        const line = this.itemsOf(category).map((other) => this.between(item, other));
        if (line[0] >= 0) this.lines.push(leftOut === undefined ? line : [...line, leftOut]);
      }
    });
  }

  /** @param {number[]} unknowns They have the same values. */
  #cellsByValue(unknowns) {
    const all = unknowns.map((unknown) => this.choiceOf(unknown).cells);
    return all[0].map((_, value) => all.map((cells) => cells[value]));
  }
}
