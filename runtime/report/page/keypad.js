/** @import {Game} from './game.js' */
import { cellOf, showMark, tileButton } from './cell_button.js';
import { element, findAll, targetOf } from './dom.js';

/**
 * On a phone the digits of a square are too small for a finger. There the styles let a tap through to the slot,
 * whose tiles then come up large under the square.
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function connectKeypad(board, game) {
  const keypad = element('div', { class: 'keypad' });
  board.addEventListener('click', (event) => {
    const slot = targetOf(event, '.square .slot');
    if (!slot || targetOf(event, '[data-cell]')) return;
    for (const other of findAll(board, '.enlarged')) other.classList.remove('enlarged');
    slot.classList.add('enlarged');
    const tiles = findAll(slot, '.tile').map((tile) =>
      tileButton(cellOf(tile), String(tile.dataset.name), ''),
    );
    for (const tile of tiles) showMark(tile, game.position);
    keypad.replaceChildren(...tiles);
    slot.closest('.family')?.append(keypad);
  });
}
