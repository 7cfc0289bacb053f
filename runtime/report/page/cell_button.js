/** @import {Position} from './position.js' */
import { element } from './dom.js';

const MARK_WORDS = { '': 'open', x: 'crossed out', o: 'ticked' };

/**
 * @param {number} cell
 * @param {string} kind Its class.
 * @param {(Node | string)[]} content
 * @param {string[]} topics The clues about these light it up.
 */
export function cellButton(cell, kind, content, topics = []) {
  const attributes = { type: 'button', class: kind, tabindex: -1, 'data-cell': cell };
  return element('button', { ...attributes, 'data-topics': topics.join(' ') }, content);
}

/** @param {HTMLElement} button */
export function cellOf(button) {
  return Number(button.dataset.cell);
}

/**
 * @param {HTMLElement} button
 * @param {Position} position
 */
export function showMark(button, position) {
  const cell = cellOf(button);
  const mark = position.shown[cell];
  button.classList.toggle('automatic', mark !== position.made[cell]);
  button.classList.toggle('chosen', position.chosen.has(cell));
  if (button.dataset.mark === mark) return;
  button.dataset.mark = mark;
  button.setAttribute('aria-label', `${position.cells.all[cell].label}: ${MARK_WORDS[mark]}`);
}
