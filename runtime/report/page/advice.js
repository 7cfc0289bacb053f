/** @import {Position} from './position.js' */
/** @import {Edit, Hint} from './types.js' */
import { keys } from './progress.js';

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {string[]} [reasons] The steps that lead to it, for which the board has no place.
 * @property {number[]} [clues]
 * @property {number[]} [cells] What to point at.
 * @property {Edit[]} edits What following it changes.
 */

/**
 * The texts of the hints that `hint` rests on and the board cannot show, in order.
 * @param {Hint[]} hints
 * @param {Hint} hint
 */
function reasonsFor(hints, hint) {
  const leads = new Set(hint.leads);
  for (const lead of leads) for (const earlier of hints[lead].leads) leads.add(earlier);
  return [...leads].sort((a, b) => a - b).map((lead) => hints[lead].text);
}

/**
 * @param {Position} position
 * @returns {Advice | undefined}
 */
function nextMarks({ data, shown }) {
  for (const hint of data.hints) {
    const cells = hint.cells.filter((cell) => shown[cell] !== data.truth[cell]);
    if (cells.length === 0) continue;
    const edits = cells.map((cell) => /** @type {Edit} */ ([keys.cell(cell), data.truth[cell]]));
    return { text: hint.text, reasons: reasonsFor(data.hints, hint), clues: hint.clues, cells, edits };
  }
  return undefined;
}

/**
 * @param {Position} position
 * @returns {Advice | undefined}
 */
function nextAnswer(position) {
  const { fields, hints } = position.data;
  const field = fields.findIndex((_, index) => !position.isAnswered(index));
  if (field < 0) return undefined;
  const { label, answer } = fields[field];
  const isFirst = position.typed.every((text) => text === '');
  const reasons = isFirst ? hints.filter((hint) => hint.cells.length === 0).map((hint) => hint.text) : [];
  return { text: `For “${label}”, that leaves ${answer}.`, reasons, edits: [[keys.field(field), answer]] };
}

/**
 * The first step that the player has not made. The position must be free of mistakes.
 * @param {Position} position
 */
export function nextStep(position) {
  return nextMarks(position) ?? nextAnswer(position);
}

/**
 * @param {Position} position
 * @param {number} cell
 */
function cellMistake({ cells, data, made }, cell) {
  const mark = `You ${made[cell] === 'o' ? 'ticked' : 'crossed out'} “${cells.all[cell].label}”`;
  if (data.truth[cell] === '?') return `${mark}, but the clues leave that open.`;
  return `${mark}, but ${made[cell] === 'o' ? 'the clues rule that out' : 'it is part of the solution'}.`;
}

/**
 * Names the first mistake, if there is one, and offers to take them all back.
 * @param {Position} position
 * @returns {Advice | undefined}
 */
export function mistakes(position) {
  const { data, typed } = position;
  const [cells, fields] = [position.wrongCells(), position.wrongFields()];
  const wrong = [...cells.map(keys.cell), ...fields.map(keys.field)];
  if (wrong.length === 0) return undefined;
  const first =
    cells.length > 0
      ? cellMistake(position, cells[0])
      : `${typed[fields[0]]} is not right for “${data.fields[fields[0]].label}”.`;
  const others = wrong.length === 2 ? 'is one other mistake' : `are ${wrong.length - 1} other mistakes`;
  const text = wrong.length === 1 ? first : `${first} There ${others}.`;
  const clues = data.hints.find((hint) => hint.cells.includes(cells[0]))?.clues ?? [];
  return {
    text: clues.length === 0 ? text : `${text} Look again at:`,
    clues,
    cells,
    edits: wrong.map((key) => [key, '']),
  };
}
