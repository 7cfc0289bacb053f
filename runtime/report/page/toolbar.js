/** @import {Coach} from './coach.js' */
/** @import {Game} from './game.js' */
import { find, targetOf } from './dom.js';

/**
 * The action that a key press asks for, if any.
 * @param {KeyboardEvent} event
 */
function shortcutOf(event) {
  if (event.altKey || targetOf(event, 'input, select')) return undefined;
  /** @type {Record<string, string>} */
  const actions =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }
      : { h: 'hint', c: 'check', m: 'follow', s: 'suppose' };
  return actions[event.key.toLowerCase()];
}

/**
 * @param {HTMLElement} article
 * @param {Game} game
 */
function showTools(article, { progress, position, cells }) {
  const tool = (/** @type {string} */ name) => find(article, `[data-do="${name}"]`);
  // Unlike `disabled`, this keeps the keyboard's focus where it is.
  tool('undo').setAttribute('aria-disabled', String(!progress.canUndo));
  tool('redo').setAttribute('aria-disabled', String(!progress.canRedo));
  tool('clear').setAttribute('aria-disabled', String(progress.isBlank));
  tool('suppose').setAttribute('aria-disabled', String(position.isSupposing));
  tool('suppose').hidden = cells.labels.length === 0;
  find(article, '.trial-bar').hidden = !position.isSupposing;
  tool('auto').setAttribute('aria-checked', String(progress.autoCross));
}

/**
 * Connects the buttons, and returns the listener for their keyboard shortcuts.
 * @param {HTMLElement} article
 * @param {Game} game
 * @param {Coach} coach
 */
export function connectToolbar(article, game, coach) {
  const endTrial = (/** @type {boolean} */ keep) => {
    game.endTrial(keep);
    find(article, '[data-do="suppose"]').focus({ preventScroll: true });
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    undo: () => game.change((progress) => progress.undo()),
    redo: () => game.change((progress) => progress.redo()),
    clear: () => game.change((progress) => progress.clear()),
    auto: () => game.change((progress) => (progress.autoCross = !progress.autoCross)),
    suppose: () => game.startTrial(),
    keep: () => endTrial(true),
    drop: () => endTrial(false),
    hint: () => coach.hint(),
    check: () => coach.check(),
    follow: () => article.querySelector('.message')?.querySelector('button')?.click(),
    print: () => print(),
  };
  article.addEventListener('click', (event) => {
    const name = targetOf(event, '[data-do]')?.dataset.do;
    if (name) actions[name]();
  });
  game.onChange(() => showTools(article, game));
  return (/** @type {KeyboardEvent} */ event) => {
    const name = shortcutOf(event);
    if (!name) return;
    event.preventDefault();
    actions[name]();
  };
}
