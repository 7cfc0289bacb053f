/** @import {Cells} from './cells.js' */
/** @import {Position} from './position.js' */
import { cellButton } from './cell_button.js';
import { element, findAll, hueStyle } from './dom.js';

/**
 * A category's name and items, along the top or down the side of a block.
 * @param {Cells} cells
 * @param {number} category
 * @param {'top' | 'side'} edge
 */
function blockLabels(cells, category, edge) {
  const labels = cells.itemsOf(category).map((item) => {
    const name = cells.itemNames[item];
    return element('div', { class: 'label', title: name, 'data-topics': `i${item}` }, [name]);
  });
  return element('div', { class: `labels ${edge}`, style: hueStyle(category), 'aria-hidden': 'true' }, [
    element('div', { class: 'tag' }, [cells.data.categories[category].name]),
    element('div', { class: 'names' }, labels),
  ]);
}

/**
 * Every block has its own labels, which show when a narrow screen takes the staircase apart.
 * @param {Cells} cells
 * @param {number} down The category down its side.
 * @param {number} across The category along its top.
 * @param {number} band Its row in the staircase, from 1.
 */
function block(cells, down, across, band) {
  const boxes = cells
    .itemsOf(down)
    .flatMap((a) =>
      cells.itemsOf(across).map((b) => cellButton(cells.between(a, b), 'box', [], [`i${a}`, `i${b}`])),
    );
  const label = `${cells.data.categories[down].name} against ${cells.data.categories[across].name}`;
  const edges = `${band === 1 ? ' topmost' : ''}${across === 1 ? ' leftmost' : ''}`;
  return element('div', { class: `block${edges}`, style: `--band: ${band}; --stack: ${across}` }, [
    blockLabels(cells, across, 'top'),
    blockLabels(cells, down, 'side'),
    element('div', { class: 'boxes', role: 'group', 'aria-label': label }, boxes),
  ]);
}

/**
 * The magazine grid, in which each pair of categories meets once.
 * @param {Cells} cells
 */
export function staircaseBoard(cells) {
  const count = cells.data.categories.length;
  const blocks = [];
  for (let band = 1; band < count; band++) {
    const down = band === 1 ? 0 : count - band + 1;
    for (let across = 1; across <= count - band; across++) blocks.push(block(cells, down, across, band));
  }
  const style = `--size: ${cells.rows}; --stacks: ${count - 1}`;
  return element('div', { class: 'scroller' }, [element('div', { class: 'staircase', style }, blocks)]);
}

/**
 * The table under the staircase, which fills as the matches are found.
 * @param {Cells} cells
 */
export function matchTable(cells) {
  const { categories } = cells.data;
  const heads = categories.map(({ name }, index) =>
    element('th', { class: 'tag', style: hueStyle(index) }, [name]),
  );
  const rows = cells.itemsOf(0).map((item) => {
    const matches = categories
      .slice(1)
      .map((_, index) => element('td', { 'data-match': `${item} ${index + 1}` }));
    return element('tr', {}, [element('th', { scope: 'row' }, [cells.itemNames[item]]), ...matches]);
  });
  const parts = [element('thead', {}, [element('tr', {}, heads)]), element('tbody', {}, rows)];
  const table = element('table', { class: 'matches', 'aria-label': 'Matches so far' }, parts);
  return element('div', { class: 'scroller' }, [table]);
}

/**
 * @param {HTMLElement} board
 * @param {Position} position
 */
export function showMatches(board, position) {
  const { cells } = position;
  const mates = position.rowMates();
  for (const entry of findAll(board, '[data-match]')) {
    const [item, category] = String(entry.dataset.match).split(' ').map(Number);
    const found = mates[item].filter((mate) => cells.categoryOf(mate) === category);
    entry.textContent = found.length > 1 ? '?' : (cells.itemNames[found[0]] ?? '');
  }
}
