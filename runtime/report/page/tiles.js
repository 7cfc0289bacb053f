/** @import {Cells} from './cells.js' */
/** @import {Position} from './position.js' */
import { cellButton, cellOf } from './cell_button.js';
import { element, findAll, hueStyle } from './dom.js';

const PLACES_ON_A_PHONE = 6;

/**
 * The tiles of one category that could stand in one place.
 * @param {Cells} cells
 * @param {number} category
 * @param {number} place
 */
function tileSlot(cells, category, place) {
  const tiles = cells.itemsOf(category).map((item) => {
    const name = cells.itemNames[item];
    const tile = cellButton(cells.between(item, place), 'tile', [name], [`i${item}`]);
    tile.dataset.name = name;
    tile.style.setProperty('--letters', String(Math.max(...name.split(/[ -]/).map((word) => word.length))));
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
  // The places can stay in sight at the top only if the board need never scroll sideways.
  const frame = { class: cells.rows > PLACES_ON_A_PHONE ? 'scroller' : '' };
  return element('div', frame, circle ? [tiles, circleCaption(cells)] : [tiles]);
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
