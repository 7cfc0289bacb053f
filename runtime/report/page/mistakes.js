/** @import {Advice, Card} from './advice.js' */
/** @import {Position} from './position.js' */
import { keys } from './progress.js';
import { say } from './wording.js';

/**
 * The clues behind the first hint that decides a cell, whether outright or by ticking one of its rivals.
 * @param {Position} position
 * @param {number} cell
 */
function cluesAgainst({ cells, data }, cell) {
  const rivals = cells.rivals.filter((line) => line.includes(cell)).flat();
  const deciding = new Set([cell, ...rivals.filter((rival) => data.truth[rival] === 'o')]);
  const hint = data.hints.find((each) => each.cells.some((decided) => deciding.has(decided)));
  return hint ? [...hint.clues, ...hint.grounds] : [];
}

/**
 * @param {Position} position
 * @param {number} cell
 */
function cellMistake({ cells, data, kept }, cell) {
  const slots = { cell: cells.labels[cell] };
  if (data.truth[cell] === '?')
    return say(kept[cell] === 'o' ? 'check.open_tick' : 'check.open_cross', slots);
  return say(kept[cell] === 'o' ? 'check.wrong_tick' : 'check.wrong_cross', slots);
}

/**
 * @param {Card} card
 * @param {string[]} entries The keys of what is to be taken back.
 * @param {Advice['renew']} renew
 * @returns {Advice}
 */
function correction(card, entries, renew) {
  const offer = say('check.take_back', { count: entries.length });
  return { tone: 'mistake', before: [], card, why: [], offer, edits: entries.map((key) => [key, '']), renew };
}

/**
 * To name a wrongly struck candidate, or a value in a dialogue, would give the answer away. So this names the
 * line that the player has reached, and offers to restore all that the lines so far do not rule out.
 * @param {Position} position
 * @returns {Advice | undefined}
 */
function struckTooSoon(position) {
  const { data, kept, shown } = position;
  const goesByLines = data.candidates.rows.length > 0 || (data.dialogue && data.grid === 'none');
  const isWronglyStruck = position.wrongCells().some((cell) => kept[cell] === 'x');
  if (!goesByLines || data.hints.length === 0 || !isWronglyStruck) return undefined;
  const unfinished = data.hints.findIndex((hint) =>
    hint.cells.some((cell) => shown[cell] !== data.truth[cell]),
  );
  const reached = unfinished < 0 ? data.hints : data.hints.slice(0, unfinished + 1);
  const ruledOut = new Set(reached.flatMap((hint) => hint.cells).filter((cell) => data.truth[cell] === 'x'));
  const early = kept.flatMap((mark, cell) => (mark === 'x' && !ruledOut.has(cell) ? [keys.cell(cell)] : []));
  const card = { text: say('check.too_soon'), clues: reached[reached.length - 1].clues };
  return correction(card, early, struckTooSoon);
}

/**
 * Names the first of some mistakes, if any is left, and offers to take them all back.
 * @param {Position} position
 * @param {(key: string) => boolean} counts
 * @returns {Advice | undefined}
 */
function wrongEntries(position, counts) {
  const { data, typed } = position;
  const cells = position.wrongCells().filter((cell) => counts(keys.cell(cell)));
  const fields = position.wrongFields().filter((field) => counts(keys.field(field)));
  const wrong = [...cells.map(keys.cell), ...fields.map(keys.field)];
  if (wrong.length === 0) return undefined;
  const clues = cells.length > 0 && data.truth[cells[0]] !== '?' ? cluesAgainst(position, cells[0]) : [];
  const sentences = [
    cells.length > 0
      ? cellMistake(position, cells[0])
      : say('check.wrong_answer', { typed: typed[fields[0]], label: data.fields[fields[0]].label }),
  ];
  if (wrong.length > 1) sentences.push(say('check.others', { count: wrong.length - 1 }));
  if (clues.length > 0) sentences.push(say('check.look_again'));
  /** @type {Card} */
  const card = { text: sentences.join(' '), clues, pointed: new Map(cells.map((cell) => [cell, 'wrong'])) };
  // Mistakes made later are not shown until the player checks again.
  return correction(card, wrong, (next) => wrongEntries(next, (key) => wrong.includes(key)));
}

/** @param {Position} position */
export function mistakes(position) {
  return struckTooSoon(position) ?? wrongEntries(position, () => true);
}
