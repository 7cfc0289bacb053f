/** @import {Game} from './game.js' */
/** @import {Mark} from './types.js' */
import { cellOf } from './cell_button.js';
import { Cursor } from './cursor.js';
import { findAll, targetOf } from './dom.js';

/** @type {Record<string, Mark>} */
const MARK_KEYS = { x: 'x', o: 'o', delete: '', backspace: '' };
/** @type {Record<string, number[]>} */
const ARROW_KEYS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @param {HTMLElement} button */
function isLocked(button) {
  return button.matches('.stated, .slot:has(.stated) *, .family:has(.enlarged .stated) .keypad *');
}

/**
 * Gives a cell a mark, or takes that mark away if it has it.
 * @param {Game} game
 * @param {HTMLElement} button
 * @param {Mark} mark
 */
function toggleMark(game, button, mark) {
  const cell = cellOf(button);
  if (!isLocked(button)) game.edit([game.marking(cell, game.position.made[cell] === mark ? '' : mark)]);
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
 * A click on a candidate only strikes or restores it, since a tick there is the final answer.
 * @param {HTMLElement} board
 * @param {Game} game
 */
function markByPointer(board, game) {
  onCell(board, 'click', (button, /** @type {MouseEvent} */ event) => {
    const cell = cellOf(button);
    if (event.shiftKey) toggleMark(game, button, 'o');
    else if (button.matches('.candidate')) toggleMark(game, button, game.position.made[cell] || 'x');
    else if (!isLocked(button)) game.cycle(cell);
  });
  onCell(board, 'contextmenu', (button, /** @type {MouseEvent} */ event) => {
    event.preventDefault();
    toggleMark(game, button, 'o');
  });
}

/**
 * Typing a digit in a slot ticks the tile that shows it.
 * @param {Game} game
 * @param {HTMLElement} button
 * @param {string} digit
 */
function tickDigit(game, button, digit) {
  const slot = button.closest('.slot');
  const tiles = slot && !isLocked(button) ? findAll(slot, '.tile') : [];
  const typed = tiles.find((tile) => tile.dataset.name === digit);
  if (!typed) return;
  const replaced = tiles.filter((tile) => tile !== typed && tile.dataset.mark === 'o');
  game.edit([...replaced.map((tile) => game.marking(cellOf(tile), '')), game.marking(cellOf(typed), 'o')]);
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
function markByKeyboard(board, game) {
  const cursor = new Cursor(board);
  game.onChange(() => cursor.stayVisible());
  onCell(board, 'focusin', (button) => button.closest('.keypad') ?? cursor.moveTo(button));
  onCell(board, 'keydown', (button, /** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key in ARROW_KEYS) cursor.step(ARROW_KEYS[key]);
    else if (key in MARK_KEYS) toggleMark(game, button, MARK_KEYS[key]);
    else if (/^\d$/.test(key)) tickDigit(game, button, key);
    else return;
    event.preventDefault();
  });
}

/**
 * Lets the player mark the cells by mouse, touch or keyboard.
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function connectMarking(board, game) {
  if (game.cells.labels.length === 0) return;
  markByPointer(board, game);
  markByKeyboard(board, game);
}
