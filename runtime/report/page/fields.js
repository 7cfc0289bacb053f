/** @import {Position} from './position.js' */
/** @import {Field, Strip} from './types.js' */
import { element, findAll, hueStyle } from './dom.js';

const LONG_LABEL = 40;

/** @param {Record<string, number>} data */
function textBox(data) {
  return element('input', { ...data, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
}

/**
 * @param {Field} field
 * @param {number} index
 */
function fieldControl({ options }, index) {
  if (options.length === 0) return textBox({ 'data-field': index });
  const choices = ['', ...options].map((option) => element('option', { value: option }, [option]));
  return element('select', { 'data-field': index }, choices);
}

/**
 * A box in which typing one of a strip's values ticks it.
 * @param {Strip} strip
 * @param {number} index
 */
export function valueBox({ name, unknown }, index) {
  const parts = [element('span', { class: 'tag' }, [name]), textBox({ 'data-strip': index })];
  const attributes = { class: 'value-box', style: hueStyle(unknown) };
  return element('div', attributes, [element('label', {}, parts), element('small')]);
}

/**
 * Places to write what has too many possibilities to show, or the answers to the questions.
 * @param {Field[]} fields
 */
export function fieldBoard(fields) {
  const labels = fields.map((field, index) =>
    element('label', {}, [element('span', {}, [field.label]), fieldControl(field, index)]),
  );
  const isWordy = fields.some(({ label }) => label.length > LONG_LABEL);
  return element('div', { class: isWordy ? 'fields wordy' : 'fields' }, labels);
}

/**
 * A box that is being edited keeps its text until typing.js has taken it.
 * @param {HTMLElement} board
 * @param {Position} position
 */
export function showFields(board, { cells, data, made, typed }) {
  for (const control of findAll(board, ':is([data-field], [data-strip]):not(.edited)')) {
    const box = /** @type {HTMLInputElement} */ (control);
    const { field, strip } = box.dataset;
    if (field !== undefined) {
      box.value = typed[Number(field)];
      continue;
    }
    const { unknown, values } = data.strips[Number(strip)];
    const ticked = values[cells.choiceOf(unknown).cells.findIndex((cell) => made[cell] === 'o')];
    if (ticked !== undefined) showRefusal(box, '');
    if (box.getAttribute('aria-invalid') !== 'true') box.value = ticked ?? '';
  }
}

/**
 * Says, beside the box of a strip, why its text was not taken.
 * @param {HTMLElement} box
 * @param {string} reason Empty if it was taken.
 */
export function showRefusal(box, reason) {
  box.setAttribute('aria-invalid', String(reason !== ''));
  box.closest('.value-box')?.querySelector('small')?.replaceChildren(reason);
}
