/** @import {Cells} from './cells.js' */
/** @import {Position} from './position.js' */
import { cellButton, cellOf } from './cell_button.js';
import { element, findAll, hueStyle } from './dom.js';

/**
 * The tiles of one category that could stand in one place.
 * @param {Cells} cells
 * @param {number} category
 * @param {number} place
 */
function tileSlot(cells, category, place) {
  const tiles = cells.itemsOf(category).map((item) => {
    const tile = cellButton(cells.between(item, place), 'tile', [cells.itemNames[item]], [`i${item}`]);
    tile.dataset.name = cells.itemNames[item];
    return tile;
  });
  const label = `${cells.data.categories[category].name} of ${cells.itemLabels[place]}`;
  return element('div', { class: 'slot', role: 'group', 'aria-label': label }, tiles);
}

/**
 * @param {Cells} cells
 * @param {number} category
 * @param {number} colour
 */
function tileRow(cells, category, colour) {
  const slots = cells.itemsOf(cells.data.anchor).map((place) => tileSlot(cells, category, place));
  const name = element('h3', { class: 'tag' }, [cells.data.categories[category].name]);
  return element('div', { class: 'tile-row', style: hueStyle(colour) }, [name, ...slots]);
}

/** @param {Cells} cells */
function placeRow(cells) {
  const { anchor, categories } = cells.data;
  const places = cells
    .itemsOf(anchor)
    .map((place) => element('div', { class: 'place', 'data-topics': `i${place}` }, [cells.itemNames[place]]));
  const name = element('h3', { class: 'tag' }, [categories[anchor].name]);
  return element('div', { class: 'tile-row places' }, [name, ...places]);
}

/** @param {Cells} cells */
function circleCaption(cells) {
  const labels = cells.itemsOf(cells.data.anchor).map((place) => cells.itemLabels[place]);
  const text = `The ends meet: ${labels.at(-1)} is just left of ${labels[0]}.`;
  return element('p', { class: 'caption' }, [text]);
}

/**
 * A row for each category and a column for each place, as in the Sherlock and Einstein games.
 * @param {Cells} cells
 */
export function tileBoard(cells) {
  const { anchor, categories, circle } = cells.data;
  const others = [...categories.keys()].filter((category) => category !== anchor);
  const rows = others.map((category, colour) => tileRow(cells, category, colour));
  const tiles = element('div', { class: 'tiles', style: `--places: ${cells.rows}` }, [
    placeRow(cells),
    ...rows,
  ]);
  return element('div', { class: 'scroller' }, circle ? [tiles, circleCaption(cells)] : [tiles]);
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
