/** @import {Position} from './position.js' */
import { listed, say } from './wording.js';

const MOST_NAMED = 6;

/**
 * What is still to be done, once the unknowns that are asked for have values, right or wrong.
 * @param {Position} position
 */
function workLeft(position) {
  const { cells, data } = position;
  const hasValue = (/** @type {string} */ topic) => {
    const choice = cells.choices.get(topic);
    return choice !== undefined && position.isDecided(choice);
  };
  if (!data.unique || data.asked.length === 0 || !data.asked.every(hasValue)) return undefined;
  const names = [
    ...(position.gridIsFull() ? [] : [say('verdict.the_grid')]),
    ...[...cells.choices.values()].filter((choice) => !position.isDecided(choice)).map(({ label }) => label),
    ...data.fields.filter((_, field) => position.typed[field] === '').map(({ label }) => label),
  ];
  return names.length > MOST_NAMED ? say('verdict.rest') : say('verdict.left', { names: listed(names) });
}

/**
 * What to say, unasked, about a position that is not solved.
 * @param {Position} position
 * @returns {{tone: 'mistake' | 'note', text: string} | undefined}
 */
export function verdictOn(position) {
  const fault = (/** @type {string} */ key) => ({ tone: /** @type {const} */ ('mistake'), text: say(key) });
  if (position.clashing.size > 0) return fault('verdict.clash');
  if (position.exhausted.size > 0) return fault('verdict.exhausted');
  if (position.isComplete()) return fault('verdict.wrong');
  if (position.boardIsFull() && position.hasFalseMark() && !position.data.unique)
    return fault('verdict.breaks');
  const text = workLeft(position);
  return text === undefined ? undefined : { tone: 'note', text };
}
