import { findAll } from './dom.js';
import { faceOf, reveal } from './sight.js';

/** @param {HTMLElement} button */
function isVisible(button) {
  return getComputedStyle(button).visibility === 'visible';
}

/**
 * How far apart two stretches of a line are; 0 if they overlap.
 * @param {number} start
 * @param {number} end
 * @param {number} otherStart
 * @param {number} otherEnd
 */
function gapBetween(start, end, otherStart, otherEnd) {
  return Math.max(0, otherStart - end, start - otherEnd);
}

/**
 * What it costs to step from one box to another, which is endless unless the other lies in that direction.
 * Left and right keep to the row. Up and down may stray from the column, since rows differ in length.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number[]} direction
 */
function stepCost(from, to, [dx, dy]) {
  const [start, end, near, far] = /** @type {('left' | 'right' | 'top' | 'bottom')[]} */ (
    dx ? ['left', 'right', 'top', 'bottom'] : ['top', 'bottom', 'left', 'right']
  );
  const ahead = dx + dy > 0 ? to[start] - from[end] : from[start] - to[end];
  const astray = gapBetween(from[near] + 3, from[far] - 3, to[near], to[far]);
  if (ahead < -3 || (dx && astray > 0)) return Infinity;
  const middle = (from[near] + from[far]) / 2;
  return ahead + astray / 20 + gapBetween(middle, middle, to[near], to[far]) / 100;
}

/** The one cell of a board that the Tab key reaches. It moves by what is on screen, whatever the layout. */
export class Cursor {
  #buttons;
  #current;

  /** @param {HTMLElement} board It has at least one cell. */
  constructor(board) {
    this.#buttons = findAll(board, '[data-cell]');
    this.#current = this.#buttons[0];
    this.#current.tabIndex = 0;
  }

  /** @param {HTMLElement} button */
  moveTo(button) {
    this.#current.tabIndex = -1;
    this.#current = button;
    button.tabIndex = 0;
  }

  /** @param {number[]} direction */
  step(direction) {
    const from = faceOf(this.#current).getBoundingClientRect();
    let best = { button: this.#current, cost: Infinity };
    for (const button of this.#buttons) {
      const cost = stepCost(from, faceOf(button).getBoundingClientRect(), direction);
      if (cost < best.cost && isVisible(button)) best = { button, cost };
    }
    best.button.focus({ preventScroll: true });
    reveal(best.button);
  }

  /** Leaves a tile that has just been covered for the tile that covers it. */
  stayVisible() {
    const cover = this.#current.closest('.filled')?.querySelector('[data-mark="o"]');
    if (!(cover instanceof HTMLElement)) return;
    if (document.activeElement === this.#current) cover.focus();
    this.moveTo(cover);
  }
}
