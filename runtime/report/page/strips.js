/** @import {Cells} from './cells.js' */
import { cellButton } from './cell_button.js';
import { element, hueStyle } from './dom.js';

/**
 * A strip of possible values for each unknown.
 * @param {Cells} cells
 */
export function stripBoard(cells) {
  let cell = cells.data.pairs.length;
  const strips = cells.data.strips.map(({ unknown, name, values }) => {
    const longest = Math.max(...values.map((value) => value.length));
    const style = `${hueStyle(unknown)}; --letters: ${longest}`;
    const tiles = values.map((value) => cellButton(cell++, 'tile', [value], [`u${unknown}`]));
    return element('div', { class: 'strip', style, role: 'group', 'aria-label': name }, [
      element('h3', { class: 'tag' }, [name]),
      element('div', { class: 'values' }, tiles),
    ]);
  });
  return element('div', { class: 'strips' }, strips);
}
