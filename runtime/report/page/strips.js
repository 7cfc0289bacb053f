/** @import {Cells} from './cells.js' */
import { tileButton } from './cell_button.js';
import { element, hueStyle, tag, widest } from './dom.js';
import { valueBox } from './fields.js';
import { say } from './wording.js';

/** With more values than this, it is quicker to type one than to find it. */
const VALUES_WITHOUT_A_BOX = 20;

/**
 * @param {string} label
 * @param {HTMLElement[]} tiles
 * @param {number} colour
 * @param {boolean} hasBox Paper then has only the box.
 */
function strip(label, tiles, colour, hasBox = false) {
  const width = widest(tiles.map((tile) => tile.textContent ?? ''));
  const style = `${hueStyle(colour)}; --width: ${width}; --count: ${tiles.length}`;
  const kind = hasBox ? 'strip long' : 'strip';
  return element('div', { class: kind, style, role: 'group', 'aria-label': label }, [
    tag(label),
    element('div', { class: 'values' }, tiles),
  ]);
}

/**
 * A strip of possible values for each unknown, under the boxes of those that are long.
 * @param {Cells} cells
 */
export function stripBoard(cells) {
  const strips = cells.data.strips.map(({ unknown, name, values }) => {
    const tiles = cells
      .choiceOf(unknown)
      .cells.map((cell, value) => tileButton(cell, values[value], `u${unknown}`));
    return strip(name, tiles, unknown, values.length > VALUES_WITHOUT_A_BOX);
  });
  const boxes = cells.data.strips.flatMap((each, index) =>
    each.values.length > VALUES_WITHOUT_A_BOX ? [valueBox(each, index)] : [],
  );
  if (boxes.length > 0) strips.unshift(element('div', { class: 'value-boxes' }, boxes));
  return element('div', { class: 'strips' }, strips);
}

/**
 * For each pool, a strip on which to tick the items that are in no row.
 * @param {Cells} cells
 */
export function leftOutBoard(cells) {
  const { categories, grid, anchor } = cells.data;
  const strips = categories.flatMap(({ name }, category) => {
    const tiles = [...cells.leftOutCells]
      .filter(([item]) => cells.categoryOf(item) === category)
      .map(([item, cell]) => tileButton(cell, cells.itemNames[item], `i${item}`));
    const label = `${name} – ${say('board.left_out')}`;
    // The tiles give the anchor no colour, so the categories after it move up.
    const colour = grid === 'tiles' && category > anchor ? category - 1 : category;
    return tiles.length > 0 ? [strip(label, tiles, colour)] : [];
  });
  return element('div', { class: 'strips' }, strips);
}
