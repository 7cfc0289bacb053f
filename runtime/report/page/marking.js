/** @import {Game} from './game.js' */
/** @import {Mark} from './types.js' */
import { cellOf } from './cell_button.js';
import { Cursor } from './cursor.js';
import { targetOf } from './dom.js';
import { keys } from './progress.js';

/** @type {Record<Mark, Mark>} */
const NEXT_MARK = { '': 'x', x: 'o', o: '' };
/** @type {Record<string, Mark>} */
const MARK_KEYS = { x: 'x', o: 'o', delete: '', backspace: '' };
/** @type {Record<string, number[]>} */
const ARROW_KEYS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/**
 * Gives a cell a mark, or takes that mark away if it has it.
 * @param {Game} game
 * @param {number} cell
 * @param {Mark} mark
 */
function toggleMark(game, cell, mark) {
  game.edit([[keys.cell(cell), game.position.made[cell] === mark ? '' : mark]]);
}

/**
 * @param {HTMLElement} board
 * @param {'click' | 'contextmenu' | 'keydown' | 'focusin'} type
 * @param {(button: HTMLElement, event: any) => void} listener
 */
function onCell(board, type, listener) {
  board.addEventListener(type, (event) => {
    const button = targetOf(event, '[data-cell]');
    if (button) listener(button, event);
  });
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
function markByPointer(board, game) {
  onCell(board, 'click', (button, /** @type {MouseEvent} */ event) => {
    const cell = cellOf(button);
    toggleMark(game, cell, event.shiftKey ? 'o' : NEXT_MARK[game.position.made[cell]]);
  });
  onCell(board, 'contextmenu', (button, /** @type {MouseEvent} */ event) => {
    event.preventDefault();
    toggleMark(game, cellOf(button), 'o');
  });
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
function markByKeyboard(board, game) {
  const cursor = new Cursor(board);
  game.onChange(() => cursor.stayVisible());
  onCell(board, 'focusin', (button) => cursor.moveTo(button));
  onCell(board, 'keydown', (button, /** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key in ARROW_KEYS) cursor.step(ARROW_KEYS[key]);
    else if (key in MARK_KEYS) toggleMark(game, cellOf(button), MARK_KEYS[key]);
    else return;
    event.preventDefault();
  });
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
function acceptFields(board, game) {
  const accept = (/** @type {unknown} */ control) => {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return;
    game.edit([[keys.field(Number(control.dataset.field)), control.value.trim()]]);
  };
  board.addEventListener('change', (event) => accept(event.target));
  // Leaving the page does not count as a change to the field that is being typed in.
  addEventListener('pagehide', () => accept(board.querySelector(':focus')));
}

/**
 * Lets the player fill the board by mouse, touch or keyboard.
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function connectMarking(board, game) {
  acceptFields(board, game);
  if (game.cells.all.length === 0) return;
  markByPointer(board, game);
  markByKeyboard(board, game);
}
