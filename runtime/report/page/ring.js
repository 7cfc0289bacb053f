/** @import {Cells} from './cells.js' */
import { element, paragraph } from './dom.js';
import { matchEntry } from './matches.js';
import { say } from './wording.js';

const MOST_SEATS_DRAWN = 14;
const CATEGORIES_AT_A_SEAT = 2;

/**
 * The first place is at the bottom, so that the next lies to the right both on the page and for someone who
 * sits there facing the middle.
 * @param {Cells} cells
 * @param {number} place
 * @param {number} turn How far round it is, from 0 to 1.
 */
function ringSeat(cells, place, turn) {
  const { anchor, categories } = cells.data;
  const [left, top] = [Math.sin, Math.cos].map((wave) => 50 + 50 * wave(2 * Math.PI * turn));
  const others = [...categories.keys()].filter((category) => category !== anchor);
  const found = others.slice(0, CATEGORIES_AT_A_SEAT).map((category) => matchEntry('small', place, category));
  const attributes = { class: 'seat', style: `left: ${left}%; top: ${top}%`, 'data-topics': `i${place}` };
  return element('div', attributes, [cells.itemNames[place], ...found]);
}

/**
 * The places of a circle drawn as one, with what has been found at each.
 * @param {Cells} cells
 */
export function ringDiagram(cells) {
  const places = cells.itemsOf(cells.data.anchor);
  const [first, last] = [places[0], places[places.length - 1]].map((place) => cells.itemLabels[place]);
  const caption = paragraph(say('board.circle', { first, last }), 'caption');
  if (places.length > MOST_SEATS_DRAWN) return caption;
  const seats = places.map((place, index) => ringSeat(cells, place, index / places.length));
  const ring = element(
    'div',
    { class: 'ring', style: `--places: ${places.length}`, 'aria-hidden': 'true' },
    seats,
  );
  return element('div', { class: 'circle' }, [ring, caption]);
}
