/** @import {Candidates} from './types.js' */
import { cellButton, cellOf } from './cell_button.js';
import { element, findAll, hueStyle, paragraph, targetOf } from './dom.js';
import { say } from './wording.js';

/** Longer lists are cut into pieces that stand side by side. */
const ROWS_IN_A_PIECE = 20;
/** A list with more columns takes room from the clues beside it. */
const NARROW_COLUMNS = 4;

/**
 * @param {string[]} row
 * @param {number} cell
 */
function candidateButton(row, cell) {
  const values = row.map((value, column) =>
    element('span', { style: hueStyle(column), 'data-value': `${column} ${value}` }, [value]),
  );
  // The grid drops the spaces, but they keep the words apart for a person who speaks them.
  return cellButton(
    cell,
    'candidate',
    values.flatMap((value) => [value, ' ']),
  );
}

/**
 * @param {string} name
 * @param {number} column
 */
function columnHead(name, column) {
  const title = say('board.group_by', { name });
  const attributes = { type: 'button', class: 'tag', style: hueStyle(column), title };
  const data = { 'data-column': column, 'data-topics': `u${column}` };
  return element('button', { ...attributes, ...data, 'aria-label': title }, [name]);
}

/**
 * Lays the candidates out so that those that agree in a column stand together.
 * @param {Candidates} candidates
 * @param {HTMLElement[]} buttons
 * @param {number} column
 */
function groupedPieces({ columns, rows }, buttons, column) {
  const valueOf = (/** @type {HTMLElement} */ button) => rows[cellOf(button)][column];
  const order = [...new Set(buttons.map(valueOf))];
  if (order.every((value) => Number.isFinite(Number(value)))) order.sort((a, b) => Number(a) - Number(b));
  const groups = order.map((value) => buttons.filter((button) => valueOf(button) === value));
  for (const group of groups) group.forEach((button, index) => button.classList.toggle('first', index === 0));

  const sorted = groups.flat();
  const length = Math.ceil(sorted.length / Math.ceil(sorted.length / ROWS_IN_A_PIECE));
  const pieces = [];
  for (let start = 0; start < sorted.length; start += length) {
    const heads = element('div', { class: 'heads' }, columns.map(columnHead));
    const kind = columns.length > NARROW_COLUMNS ? 'piece wide' : 'piece';
    pieces.push(element('div', { class: kind }, [heads, ...sorted.slice(start, start + length)]));
  }
  return pieces;
}

/**
 * Pointing at a value lights it up wherever it occurs, which shows what a witness cannot tell apart.
 * @param {HTMLElement} list
 * @param {string | undefined} value
 */
function lightValue(list, value) {
  for (const span of findAll(list, '[data-value]'))
    span.classList.toggle('alike', span.dataset.value === value);
}

/**
 * The candidates to strike out. They are a puzzle's only cells, so a row's index is its cell.
 * @param {Candidates} candidates
 */
export function candidateBoard(candidates) {
  const { narrowed, columns, rows } = candidates;
  const caption = say(narrowed ? 'board.narrowed' : 'board.candidates');
  const buttons = rows.map(candidateButton);
  const attributes = { class: 'candidates', style: `--columns: ${columns.length}`, role: 'group' };
  const list = element(
    'div',
    { ...attributes, 'aria-label': caption },
    groupedPieces(candidates, buttons, 0),
  );
  list.addEventListener('click', (event) => {
    const column = targetOf(event, '[data-column]')?.dataset.column;
    if (column === undefined) return;
    list.replaceChildren(...groupedPieces(candidates, buttons, Number(column)));
    findAll(list, '[data-column]')[Number(column)].focus();
  });
  list.addEventListener('pointerover', (event) =>
    lightValue(list, targetOf(event, '[data-value]')?.dataset.value),
  );
  list.addEventListener('pointerleave', () => lightValue(list, undefined));
  return element('div', {}, [paragraph(caption, 'caption'), element('div', { class: 'scroller' }, [list])]);
}
