/** @import {Cells} from './cells.js' */
/** @import {Family} from './types.js' */
import { cellButton } from './cell_button.js';
import { element, hueStyle, tag, widest } from './dom.js';
import { isTileRow, memberSlot } from './tiles.js';

/** A member with more values has them in several rows. */
const TILES_ABREAST = 3;

/**
 * A flag is a box to tick or cross out. Any other member is a slot of tiles.
 * @param {Cells} cells
 * @param {Family} family
 * @param {number} member
 */
function memberControl(cells, family, member) {
  const unknown = family.unknown + member;
  if (family.values.length > 0) return memberSlot(cells, family, member);
  return cellButton(cells.choiceOf(unknown).cells[0], 'box', [], [`u${unknown}`]);
}

/**
 * Flags with one index: each box beside the words that a tick in it affirms.
 * @param {Cells} cells
 * @param {Family} family
 */
function checklist(cells, family) {
  const entries = family.members.map((words, member) =>
    element('div', {}, [memberControl(cells, family, member), words]),
  );
  return element('div', { class: 'checklist', style: `--name: ${widest(family.members)}` }, entries);
}

/**
 * Any other family with one index: its members side by side, each under its name.
 * @param {Cells} cells
 * @param {Family} family
 */
function memberList(cells, family) {
  const members = family.columns.map((name, member) =>
    element('div', { class: 'member' }, [
      element('div', { class: 'place', 'data-topics': `u${family.unknown + member}` }, [name]),
      memberControl(cells, family, member),
    ]),
  );
  const { columns, values } = family;
  const abreast = values.length <= TILES_ABREAST ? values.length : Math.min(Math.ceil(values.length / 2), 5);
  const style = `--name: ${widest(columns)}; --value: ${widest(values)}; --abreast: ${abreast}`;
  return element('div', { class: 'members', style }, members);
}

/**
 * For each member, the group of differing members that it is in, other than a row, a column or a diagonal:
 * in a Sudoku, its box.
 * @param {Cells} cells
 * @param {Family} family
 */
function regionsOf(cells, { unknown, rows, columns }) {
  const regions = new Array(rows.length * columns.length).fill(-1);
  cells.data.distinct.forEach((unknowns, region) => {
    const members = unknowns.map((each) => each - unknown).filter((member) => member in regions);
    const inRows = new Set(members.map((member) => Math.floor(member / columns.length))).size;
    const inColumns = new Set(members.map((member) => member % columns.length)).size;
    if (Math.min(inRows, inColumns) < 2 || Math.min(inRows, inColumns) === members.length) return;
    for (const member of members) regions[member] = region;
  });
  return regions;
}

/**
 * A family with several indexes: the last runs across, and the others down.
 * @param {Cells} cells
 * @param {Family} family
 */
function memberTable(cells, family) {
  const { name, rows, columns, values } = family;
  const regions = regionsOf(cells, family);
  const entry = (/** @type {number} */ member) => {
    const made = element('td', {}, [memberControl(cells, family, member)]);
    made.classList.toggle(
      'edge-left',
      member % columns.length > 0 && regions[member - 1] !== regions[member],
    );
    made.classList.toggle(
      'edge-top',
      member >= columns.length && regions[member - columns.length] !== regions[member],
    );
    return made;
  };
  const heads = columns.map((column) => element('th', { scope: 'col' }, [column]));
  const lines = rows.map((row, index) =>
    element('tr', {}, [
      element('th', { scope: 'row', class: 'heading-side' }, [row]),
      ...columns.map((_, column) => entry(index * columns.length + column)),
    ]),
  );
  const isSquare = values.length > 0 && values.every((value) => value.length <= 2);
  const kind = values.length === 0 ? 'relation' : isSquare ? 'square' : 'slots';
  const style = `--places: ${columns.length}; --marks: ${Math.ceil(Math.sqrt(values.length))}`;
  const table = element('table', { class: kind, style, 'aria-label': name }, [
    element('thead', { class: 'heading-top' }, [element('tr', {}, [element('td'), ...heads])]),
    element('tbody', {}, lines),
  ]);
  return element('div', { class: 'scroller' }, [table]);
}

/**
 * A part of the board for each family that is no row of the tiles.
 * @param {Cells} cells
 */
export function familyBoards(cells) {
  const { families, categories } = cells.data;
  return families
    .filter((family) => !isTileRow(cells, family))
    .map((family, index) => {
      const draw = family.rows.length > 0 ? memberTable : family.values.length > 0 ? memberList : checklist;
      const style = hueStyle(categories.length + index);
      return element('div', { class: 'family', style }, [tag(family.name), draw(cells, family)]);
    });
}
