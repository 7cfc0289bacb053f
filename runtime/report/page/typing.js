/** @import {Game} from './game.js' */
/** @import {Edit} from './types.js' */
import { findAll, targetOf } from './dom.js';
import { showRefusal } from './fields.js';
import { keys } from './progress.js';
import { meansAnswer } from './typed_answer.js';
import { say } from './wording.js';

/**
 * What the text of a box changes: its field, or the tick of its strip.
 * @param {Game} game
 * @param {HTMLInputElement} box
 * @returns {Edit[]}
 */
function editsFrom(game, box) {
  const text = box.value.trim();
  if (box.dataset.field !== undefined) return [[keys.field(Number(box.dataset.field)), text]];
  const { unknown, values } = game.data.strips[Number(box.dataset.strip)];
  const typed = values.findIndex((value) => meansAnswer(text, value));
  showRefusal(box, text && typed < 0 ? say('board.no_such_value') : '');
  return game.cells.choiceOf(unknown).cells.flatMap((cell, value) => {
    if (value === typed) return [game.marking(cell, 'o')];
    return game.position.made[cell] === 'o' ? [game.marking(cell, '')] : [];
  });
}

/**
 * Takes what the player types or selects.
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function connectTyping(board, game) {
  const accept = () => {
    const boxes = /** @type {HTMLInputElement[]} */ (findAll(board, '.edited'));
    for (const box of boxes) box.classList.remove('edited');
    if (boxes.length > 0) game.edit(boxes.flatMap((box) => editsFrom(game, box)));
  };
  board.addEventListener('input', (event) => targetOf(event, 'input, select')?.classList.add('edited'));

  // A press elsewhere ends the typing. The reply to it could move what is under the pointer before the click
  // is over, so then the text is taken only as the click lands.
  let pressedOn = /** @type {EventTarget | null} */ (null);
  addEventListener('mousedown', (event) => (pressedOn = event.target), true);
  addEventListener('keydown', () => (pressedOn = null), true);
  addEventListener('mouseup', () => (pressedOn = null), true);
  board.addEventListener('change', (event) => {
    if (pressedOn === null || event.target instanceof HTMLSelectElement) accept();
  });
  const acceptOnceLeft = () => board.querySelector('.edited:focus') ?? accept();
  for (const type of ['click', 'contextmenu']) addEventListener(type, acceptOnceLeft, true);
  addEventListener('pagehide', accept);
}
