/** @import {Cells} from './cells.js' */
/** @import {Position} from './position.js' */
/** @import {Family} from './types.js' */
import { cellOf, tileButton } from './cell_button.js';
import { element, findAll, hueStyle, tag, widestWord } from './dom.js';

/**
 * Tiles of which one will be left.
 * @param {string} label
 * @param {HTMLElement[]} tiles
 */
function tileSlot(label, tiles) {
  return element('div', { class: 'slot', role: 'group', 'aria-label': label }, tiles);
}

/**
 * The values of one member of a family.
 * @param {Cells} cells
 * @param {Family} family
 * @param {number} member
 */
export function memberSlot(cells, { unknown, values }, member) {
  const choice = cells.choiceOf(unknown + member);
  const tiles = choice.cells.map((cell, value) => tileButton(cell, values[value], `u${unknown + member}`));
  return tileSlot(choice.label, tiles);
}

/**
 * Whether a family is drawn as one more row of the tiles.
 * @param {Cells} cells
 * @param {Family} family
 */
export function isTileRow({ data }, { anchored, values }) {
  return data.grid === 'tiles' && anchored && values.length > 0;
}

/**
 * For each place, the items of a category that could stand there.
 * @param {Cells} cells
 * @param {number} category
 */
function itemSlots(cells, category) {
  const { anchor, categories } = cells.data;
  return cells.itemsOf(anchor).map((place) =>
    tileSlot(
      `${categories[category].name} – ${cells.itemLabels[place]}`,
      cells
        .itemsOf(category)
        .map((item) => tileButton(cells.between(item, place), cells.itemNames[item], `i${item}`)),
    ),
  );
}

/**
 * The names of the places, and under each the values that are given for it.
 * @param {Cells} cells
 */
function placeRow(cells) {
  const { anchor, categories, circle, givens } = cells.data;
  const places = cells.itemsOf(anchor).map((place, index) => {
    const given = givens.map(({ name, values }) => element('small', { title: name }, [values[index]]));
    return element('div', { class: 'place', 'data-topics': `i${place}` }, [cells.itemNames[place], ...given]);
  });
  const kind = `tile-row places heading-top${circle ? ' round' : ''}`;
  const style = `--word: ${widestWord(categories[anchor].items)}`;
  return element('div', { class: kind, style }, [tag(categories[anchor].name), ...places]);
}

/**
 * A row for each category and a column for each place, as in the Sherlock and Einstein games.
 * @param {Cells} cells
 */
export function tileBoard(cells) {
  const { anchor, categories, families } = cells.data;
  const rows = [
    ...categories.flatMap(({ name }, index) =>
      index === anchor ? [] : [[tag(name), ...itemSlots(cells, index)]],
    ),
    ...families
      .filter((family) => isTileRow(cells, family))
      .map((family) => [
        tag(family.name),
        ...family.columns.map((_, member) => memberSlot(cells, family, member)),
      ]),
  ].map((parts, colour) => element('div', { class: 'tile-row', style: hueStyle(colour) }, parts));
  const style = `--places: ${categories[anchor].items.length}`;
  return element('div', { class: 'scroller' }, [
    element('div', { class: 'tiles', style }, [placeRow(cells), ...rows]),
  ]);
}

/**
 * A ticked tile fills its slot once the others there are crossed out.
 * @param {HTMLElement} board
 * @param {Position} position
 */
export function showFilledSlots(board, position) {
  for (const slot of findAll(board, '.slot')) {
    const marks = findAll(slot, '.tile').map((tile) => position.shown[cellOf(tile)]);
    const standing = marks.filter((mark) => mark !== 'x');
    slot.classList.toggle('filled', standing.length === 1 && standing[0] === 'o');
  }
}
