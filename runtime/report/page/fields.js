/** @import {Position} from './position.js' */
/** @import {Field} from './types.js' */
import { element, findAll } from './dom.js';

/**
 * @param {Field} field
 * @param {number} index
 */
function fieldControl({ options }, index) {
  if (options.length === 0) {
    return element('input', {
      'data-field': index,
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: 'false',
    });
  }
  const choices = ['', ...options].map((option) => element('option', { value: option }, [option]));
  return element('select', { 'data-field': index }, choices);
}

/**
 * Places to write what has too many possibilities to show, or the answers to the questions.
 * @param {Field[]} fields
 */
export function fieldBoard(fields) {
  const labels = fields.map((field, index) =>
    element('label', {}, [element('span', {}, [field.label]), fieldControl(field, index)]),
  );
  return element('div', { class: 'fields' }, labels);
}

/**
 * @param {HTMLElement} board
 * @param {Position} position
 */
export function showFields(board, position) {
  findAll(board, '[data-field]').forEach((control, field) => {
    /** @type {HTMLInputElement} */ (control).value = position.typed[field];
  });
}
