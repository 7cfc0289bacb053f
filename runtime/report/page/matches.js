/** @import {Cells} from './cells.js' */
/** @import {Position} from './position.js' */
import { element, findAll, hueStyle } from './dom.js';
import { say } from './wording.js';

/**
 * A place for the name of the item of `category` that the player has matched with `item`.
 * @param {'td' | 'small'} kind
 * @param {number} item
 * @param {number} category
 */
export function matchEntry(kind, item, category) {
  return element(kind, { 'data-match': `${item} ${category}` });
}

/**
 * The table under the staircase, which fills as the matches are found.
 * @param {Cells} cells
 */
export function matchTable(cells) {
  const { categories, anchor, givens } = cells.data;
  const others = [...categories.keys()].filter((category) => category !== anchor);
  const heads = [
    element('th', { class: 'tag', style: hueStyle(anchor) }, [categories[anchor].name]),
    ...givens.map(({ name }) => element('th', { class: 'tag' }, [name])),
    ...others.map((index) =>
      element('th', { class: 'tag', style: hueStyle(index) }, [categories[index].name]),
    ),
  ];
  const rows = cells
    .itemsOf(anchor)
    .map((item, row) =>
      element('tr', {}, [
        element('th', { scope: 'row' }, [cells.itemNames[item]]),
        ...givens.map(({ values }) => element('td', {}, [values[row]])),
        ...others.map((category) => matchEntry('td', item, category)),
      ]),
    );
  const parts = [element('thead', {}, [element('tr', {}, heads)]), element('tbody', {}, rows)];
  const table = element('table', { class: 'matches', 'aria-label': say('board.matches') }, parts);
  return element('div', { class: 'scroller' }, [table]);
}

/**
 * @param {HTMLElement} board
 * @param {Position} position
 */
export function showMatches(board, { cells, rowMates }) {
  for (const entry of findAll(board, '[data-match]')) {
    const [item, category] = String(entry.dataset.match).split(' ').map(Number);
    const found = rowMates[item].filter((mate) => cells.categoryOf(mate) === category);
    entry.textContent = found.length > 1 ? '?' : (cells.itemNames[found[0]] ?? '');
  }
}
