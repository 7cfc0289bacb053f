/** @import {Position} from './position.js' */
/** @import {Edit, Hint, Mark, Passage} from './types.js' */
import { keys } from './progress.js';
import { say } from './wording.js';

/**
 * What the coach shows at one time.
 * @typedef {object} Card
 * @property {string} text
 * @property {number[]} clues
 * @property {Map<number, Mark | 'wrong'>} [pointed] The cells to point at, each with the mark that it wants.
 * @property {Map<number, Mark>} [supposed] Marks that hold only for the sake of the argument.
 * @property {string[]} [reasons] The steps behind it for which the board has no place.
 */

/**
 * @typedef {object} Advice
 * @property {'hint' | 'mistake'} tone
 * @property {Card[]} before To be read first, where the advice itself would give the answer away.
 * @property {Card} card
 * @property {Card[]} why Its argument, a step at a time.
 * @property {string} offer The label of the button that follows it.
 * @property {Edit[]} edits What following it changes.
 * @property {(position: Position) => Advice | undefined} renew What is left of it after a move.
 */

/**
 * The hints that `hint` rests on and the board cannot show, in order.
 * @param {Hint[]} hints
 * @param {Hint} hint
 */
function leadsOf(hints, hint) {
  const leads = new Set(hint.leads);
  for (const lead of leads) for (const earlier of hints[lead].leads) leads.add(earlier);
  return [...leads].sort((a, b) => a - b).map((lead) => hints[lead]);
}

/**
 * Each step of a supposition shows the marks supposed so far, and points at its own.
 * @param {Passage[]} passages
 * @returns {Card[]}
 */
function argumentOf(passages) {
  /** @type {Map<number, Mark>} */
  const supposed = new Map();
  return passages.map(({ text, clues, ticks, crosses }) => {
    /** @type {Map<number, Mark>} */
    const pointed = new Map();
    for (const cell of crosses) pointed.set(cell, 'x');
    for (const cell of ticks) pointed.set(cell, 'o');
    for (const [cell, mark] of pointed) supposed.set(cell, mark);
    return { text, clues, pointed, supposed: new Map(supposed) };
  });
}

/** @param {Hint} hint */
function wholeText({ text, why = [] }) {
  return why.length > 0 ? why.map((passage) => passage.text).join(' ') : text;
}

/**
 * @param {Position} position
 * @param {Hint} hint
 * @returns {Advice | undefined}
 */
function markAdvice({ data, shown }, hint) {
  const cells = hint.cells.filter((cell) => shown[cell] !== data.truth[cell]);
  if (cells.length === 0) return undefined;
  const pointed = new Map(cells.map((cell) => [cell, /** @type {Mark} */ (data.truth[cell])]));
  const leads = leadsOf(data.hints, hint);
  const told = data.dialogue ? leads.filter((lead) => lead.cells.length === 0) : [];
  const reasons = leads.filter((lead) => !told.includes(lead)).map(wholeText);
  const why = argumentOf(hint.why ?? []);
  // The argument ends where it began, with the supposed marks taken back.
  if (why.length > 0) why[why.length - 1] = { text: why[why.length - 1].text, clues: [], pointed };
  return {
    tone: 'hint',
    before: told.map((lead) => ({ text: wholeText(lead), clues: lead.clues })),
    card: { text: hint.text, clues: why.length > 0 ? [] : hint.clues, pointed, reasons },
    why,
    offer: say('hint.mark'),
    edits: cells.map((cell) => [keys.cell(cell), data.truth[cell]]),
    renew: (position) => markAdvice(position, hint),
  };
}

/**
 * @param {Position} position
 * @param {number} field
 * @returns {Advice | undefined}
 */
function answerAdvice(position, field) {
  if (position.isAnswered(field)) return undefined;
  const { fields, hints } = position.data;
  const { label, answer, example = [], proof = [] } = fields[field];
  const isFirst = position.typed.every((text) => text === '');
  const leads = isFirst ? hints.filter((hint) => hint.cells.length === 0) : [];
  /** @type {Card[]} */
  const before = [
    ...leads.map((lead) => ({ text: wholeText(lead), clues: lead.clues })),
    ...argumentOf(proof),
  ];
  if (example.length > 0) {
    const supposed = new Map(example.map((cell) => [cell, /** @type {Mark} */ ('o')]));
    before.push({ text: say('hint.example', { label }), clues: [], supposed });
  }
  return {
    tone: 'hint',
    before,
    card: { text: say('hint.answer', { label, answer }), clues: [] },
    why: [],
    offer: say('hint.fill'),
    edits: [[keys.field(field), answer]],
    renew: (next) => answerAdvice(next, field),
  };
}

/**
 * The first step that the player has not made. The position must be free of mistakes.
 * @param {Position} position
 */
export function nextStep(position) {
  for (const hint of position.data.hints) {
    const advice = markAdvice(position, hint);
    if (advice) return advice;
  }
  const field = position.data.fields.findIndex((_, index) => !position.isAnswered(index));
  return field < 0 ? undefined : answerAdvice(position, field);
}
