/** @import {Position} from './position.js' */
import { element, widestWord } from './dom.js';
import { say } from './wording.js';

const MARK_WORDS = { '': 'mark.open', x: 'mark.crossed', o: 'mark.ticked' };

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

/**
 * A cell that shows a name. Its type shrinks until the longest word fits.
 * @param {number} cell
 * @param {string} name
 * @param {string} topic
 */
export function tileButton(cell, name, topic) {
  const tile = cellButton(cell, 'tile', [name], [topic]);
  tile.dataset.name = name;
  tile.style.setProperty('--word', String(widestWord([name])));
  return tile;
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
  const onTrial = position.trial[cell] !== '';
  button.classList.toggle('automatic', mark !== position.made[cell]);
  button.classList.toggle('chosen', position.chosen.has(cell));
  button.classList.toggle('stated', position.data.stated.includes(cell));
  button.classList.toggle('clash', position.clashing.has(cell));
  button.classList.toggle('exhausted', position.exhausted.has(cell));
  if (button.dataset.mark === mark && button.classList.contains('trial') === onTrial) return;
  button.dataset.mark = mark;
  button.classList.toggle('trial', onTrial);
  const state = onTrial ? say('mark.on_trial', { mark: say(MARK_WORDS[mark]) }) : say(MARK_WORDS[mark]);
  button.setAttribute('aria-label', `${position.cells.labels[cell]}: ${state}`);
}
