/** @import {PuzzleData} from './types.js' */
import { element, find, paragraph } from './dom.js';
import { say } from './wording.js';

/**
 * A button that toolbar.js connects.
 * @param {string} action
 * @param {Record<string, string>} attributes
 */
function toolButton(action, attributes = {}) {
  return element('button', { type: 'button', 'data-do': action, ...attributes }, [say(`tool.${action}`)]);
}

/** The tools, the clue that a phone keeps in sight, and the place for messages. */
function dockPanel() {
  const shortcuts = { undo: 'Control+Z', redo: 'Control+Y', suppose: 'S', check: 'C', hint: 'H' };
  const tools = Object.entries(shortcuts).map(([name, key]) =>
    toolButton(name, { 'aria-keyshortcuts': key }),
  );
  const sign = (/** @type {string} */ name, /** @type {string} */ text) =>
    element('button', { type: 'button', class: name, 'aria-label': say(`clue.${name}`) }, [text]);
  const pinned = [sign('previous', '‹'), paragraph('', 'quote'), sign('used', '✓'), sign('next', '›')];
  return element('div', { class: 'dock' }, [
    element('div', { class: 'tools', role: 'group', 'aria-label': say('tools') }, tools),
    element('div', { class: 'trial-bar' }, [
      paragraph(say('help.trial')),
      toolButton('keep'),
      toolButton('drop'),
    ]),
    element('div', { class: 'pinned', hidden: '' }, pinned),
    element('div', { class: 'message', role: 'status' }),
    element('p', { class: 'notice', role: 'alert' }),
  ]);
}

/**
 * One line on how to mark this board, which unfolds into the rest of the rules.
 * @param {PuzzleData} data
 */
function howToPlay({ candidates, truth, unique, families }) {
  const isList = candidates.rows.length > 0;
  const pointer = matchMedia('(pointer: coarse)').matches ? 'tap' : 'click';
  const line = truth === '' ? 'help.write' : isList ? `help.strike_${pointer}` : `help.mark_${pointer}`;
  const topics = [
    unique ? (isList ? 'goal_list' : 'goal_board') : 'goal_questions',
    ...(isList ? ['grouping'] : []),
    ...(families.some(({ values }) => values.length === 0) ? ['flags'] : []),
    ...['clues', 'suppose', 'keyboard'],
  ];
  const rules = topics.map((topic) => paragraph(say(`help.${topic}`)));
  const more = element('details', {}, [element('summary', {}, [say('help.title')]), ...rules]);
  return element('div', { class: 'help' }, [paragraph(say(line)), more]);
}

/**
 * Adds all that a player needs round the board and the clues, and that paper does without.
 * @param {HTMLElement} article
 * @param {PuzzleData} data
 */
export function addControls(article, data) {
  const options = [toolButton('auto', { role: 'switch' }), toolButton('clear'), toolButton('print')];
  find(article, '.board').before(howToPlay(data));
  find(article, '.side').prepend(dockPanel());
  find(article, '.play').after(element('div', { class: 'options' }, options));
}
