/** @import {Cells} from './cells.js' */
import { tileButton } from './cell_button.js';
import { element, hueStyle, tag, widest } from './dom.js';
import { valueBox } from './fields.js';
import { say } from './wording.js';

/** With more values than this, it is quicker to type one than to find it. */
const VALUES_WITHOUT_A_BOX = 20;

/**
 * @param {string} label
 * @param {HTMLElement} heading
 * @param {HTMLElement[]} tiles
 * @param {number} colour
 */
function strip(label, heading, tiles, colour) {
  const style = `${hueStyle(colour)}; --width: ${widest(tiles.map((tile) => tile.textContent ?? ''))}`;
  return element('div', { class: 'strip', style, role: 'group', 'aria-label': label }, [
    heading,
    element('div', { class: 'values' }, tiles),
  ]);
}

/**
 * A strip of possible values for each unknown.
 * @param {Cells} cells
 */
export function stripBoard(cells) {
  const strips = cells.data.strips.map(({ unknown, name, values }, index) => {
    const tiles = cells
      .choiceOf(unknown)
      .cells.map((cell, value) => tileButton(cell, values[value], `u${unknown}`));
    return strip(
      name,
      values.length > VALUES_WITHOUT_A_BOX ? valueBox(name, index) : tag(name),
      tiles,
      unknown,
    );
  });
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
    return tiles.length > 0 ? [strip(label, tag(label), tiles, colour)] : [];
  });
  return element('div', { class: 'strips' }, strips);
}
