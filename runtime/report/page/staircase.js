/** @import {Cells} from './cells.js' */
import { cellButton } from './cell_button.js';
import { element, hueStyle, tag, widest } from './dom.js';

/** These scripts run down a column as they are, where others are turned on their side. */
const UPRIGHT_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/**
 * A category's name and items, along the top or down the side of a block.
 * @param {Cells} cells
 * @param {number} category
 * @param {'top' | 'side'} edge
 */
function blockLabels(cells, category, edge) {
  const { name, items } = cells.data.categories[category];
  const labels = cells.itemsOf(category).map((item, index) => {
    const attributes = { class: 'label', title: items[index], 'data-topics': `i${item}` };
    return element('div', attributes, [element('span', {}, [items[index]])]);
  });
  const parts = [tag(name), element('div', { class: 'names' }, labels)];
  parts[0].classList.toggle('upright', UPRIGHT_SCRIPT.test(name));
  parts[1].classList.toggle('upright', UPRIGHT_SCRIPT.test(items.join()));
  const style = `${hueStyle(category)}; --size: ${items.length}`;
  return element('div', { class: `labels heading-${edge}`, style, 'aria-hidden': 'true' }, parts);
}

/**
 * Every block has labels of its own, which show when a narrow screen takes the staircase apart.
 * @param {Cells} cells
 * @param {number} down The category down its side.
 * @param {number} across The category along its top.
 */
function block(cells, down, across) {
  const { categories } = cells.data;
  const boxes = cells
    .itemsOf(down)
    .flatMap((a) =>
      cells.itemsOf(across).map((b) => cellButton(cells.between(a, b), 'box', [], [`i${a}`, `i${b}`])),
    );
  const label = `${categories[down].name} – ${categories[across].name}`;
  const [own, other] = [categories[down].items, categories[across].items];
  const style = `--across: ${other.length}; --own-side: ${widest(own)}; --own-top: ${widest(other)}`;
  return element('div', { class: 'block', style }, [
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
  const { categories } = cells.data;
  const across = [...categories.keys()].slice(1);
  const down = [0, ...across.slice(1).reverse()];
  const heads = across.map((category) => blockLabels(cells, category, 'top'));
  const bands = down.map((category, band) => {
    const blocks = across.slice(0, across.length - band).map((other) => block(cells, category, other));
    return element('div', { class: 'band' }, [blockLabels(cells, category, 'side'), ...blocks]);
  });
  const [sides, tops] = [down, across].map((edge) => edge.flatMap((category) => categories[category].items));
  const sizes = `--columns: ${tops.length}; --rows: ${sides.length}; --stacks: ${across.length}`;
  const style = `${sizes}; --side-words: ${widest(sides)}; --top-words: ${widest(tops)}`;
  const parts = [element('div', { class: 'stair-heads heading-top' }, heads), ...bands];
  return element('div', { class: 'scroller' }, [element('div', { class: 'staircase', style }, parts)]);
}
