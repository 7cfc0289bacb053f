/** @import {PuzzleData} from './types.js' */

/**
 * @typedef {object} Cell
 * @property {string} label
 * @property {string[]} lines Exactly one cell of each line holds.
 */

/** A puzzle's cells, whichever boards show them. */
export class Cells {
  /** @param {PuzzleData} data */
  constructor(data) {
    this.data = data;
    this.rows = data.categories[0]?.items.length ?? 0;
    this.itemNames = data.categories.flatMap((category) => category.items);
    this.itemLabels = this.itemNames.map((_, item) => this.#itemLabel(item));
    /** @type {Cell[]} */
    this.all = [...this.#pairCells(), ...this.#valueCells(), ...this.#candidateCells()];
    this.pairCells = new Map(data.pairs.map(([a, b], cell) => [`${a} ${b}`, cell]));
    /** @type {Map<string, number[]>} */
    this.lines = new Map(this.all.flatMap((cell) => cell.lines.map((line) => [line, []])));
    this.all.forEach((cell, index) => cell.lines.forEach((line) => this.lines.get(line)?.push(index)));
  }

  /** @param {number} item */
  categoryOf(item) {
    return Math.floor(item / this.rows);
  }

  /** @param {number} category */
  itemsOf(category) {
    return this.data.categories[category].items.map((_, index) => category * this.rows + index);
  }

  /**
   * The cell where two items meet.
   * @param {number} a
   * @param {number} b
   */
  between(a, b) {
    return this.pairCells.get(`${a} ${b}`) ?? this.pairCells.get(`${b} ${a}`) ?? -1;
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

  #pairCells() {
    return this.data.pairs.map(([a, b]) => ({
      label: `${this.itemLabels[a]} – ${this.itemLabels[b]}`,
      lines: [`i${a} in ${this.categoryOf(b)}`, `i${b} in ${this.categoryOf(a)}`],
    }));
  }

  #valueCells() {
    return this.data.strips.flatMap(({ unknown, name, values }) =>
      values.map((value) => ({ label: `${name} – ${value}`, lines: [`u${unknown}`] })),
    );
  }

  #candidateCells() {
    return this.data.candidates.rows.map((row) => ({ label: row.join(', '), lines: ['all'] }));
  }
}
