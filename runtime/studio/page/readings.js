// Each sentence of a pasted puzzle beside its reading.
/** @import {Correction, Draft, Reading} from './types.js' */
import { element, paragraph } from '../../report/page/dom.js';
import { button, capitalised, withCode } from './parts.js';

/**
 * @callback Correct
 * @param {string} sentence
 * @param {string | null} instead Null takes a correction back.
 */

/** @param {Reading} reading */
function meaningOf({ statement, meaning, note }) {
  if (statement === null)
    return [element('strong', {}, ['Not understood']), element('small', {}, withCode(capitalised(note)))];
  if (statement === '') return [element('i', {}, ['Taken for no clue'])];
  const reason = note
    ? [element('small', {}, ['Of several readings, this one is taken, since ', ...withCode(note)])]
    : [];
  return [element('span', {}, [meaning]), element('code', {}, [statement]), ...reason];
}

/**
 * @param {Reading} clue
 * @param {Correction | undefined} correction
 * @param {Correct} correct
 * @param {() => void} cancel
 */
function correctionForm(clue, correction, correct, cancel) {
  const input = element('input', { autocapitalize: 'off', autocomplete: 'off' });
  input.value = correction?.instead ?? clue.statement ?? clue.sentence;
  const others = clue.alternatives.map((other) =>
    button(other, () => correct(clue.sentence, other), { class: 'code' }),
  );
  const form = element('form', { class: 'correction' }, [
    element('label', {}, ['Say it in simpler English, or change the statement', input]),
    ...(others.length > 0 ? [element('div', { class: 'row' }, ['It could also mean', ...others])] : []),
    element('div', { class: 'row' }, [
      element('button', { class: 'primary' }, ['Use this']),
      button('It is no clue', () => correct(clue.sentence, '')),
      ...(correction ? [button('Undo my change', () => correct(clue.sentence, null))] : []),
      button('Cancel', cancel, { class: 'quiet' }),
    ]),
  ]);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    correct(clue.sentence, input.value.trim());
  });
  form.addEventListener('keydown', (event) => event.key === 'Escape' && cancel());
  return { form, input };
}

/** @param {Reading} reading */
function rowOf(reading) {
  return element('li', { class: reading.statement === null ? 'unread' : '' }, [
    element('b', { class: 'label' }, [reading.label]),
    paragraph(reading.sentence, 'sentence'),
    element('div', { class: 'meaning' }, meaningOf(reading)),
  ]);
}

/**
 * @param {Reading} clue
 * @param {Correction[]} corrections
 * @param {Correct} correct
 */
function clueRow(clue, corrections, correct) {
  const row = rowOf(clue);
  const correction = corrections.find(({ sentence }) => sentence === clue.sentence);
  const verb = correction ? 'Changed' : 'Change';
  const start = () => {
    const { form, input } = correctionForm(clue, correction, correct, () => {
      form.replaceWith(opener);
      opener.focus();
    });
    opener.replaceWith(form);
    input.focus();
  };
  const opener = button(verb, start, {
    class: 'quiet',
    'aria-label': `${verb} clue ${clue.label || clue.sentence}`,
    'data-sentence': clue.sentence,
  });
  row.append(opener);
  return row;
}

/**
 * @param {Draft} draft
 * @param {Correction[]} corrections
 * @param {Correct} correct
 */
export function readingsParts(draft, corrections, correct) {
  const lists = draft.lists.map(({ name, items }) =>
    element('li', {}, [element('b', {}, [name]), ` ${items.join(', ')}`]),
  );
  const rows = [
    ...draft.clues.map((clue) => clueRow(clue, corrections, correct)),
    ...draft.questions.map(rowOf),
  ];
  if (rows.length === 0) return [];
  return [
    element('ul', { class: 'chips', 'aria-label': 'The lists' }, lists),
    element('div', { class: 'headings', 'aria-hidden': 'true' }, [
      element('span', {}, ['The puzzle says']),
      element('span', {}, ['cluec reads it as']),
    ]),
    element('ol', { class: 'readings' }, rows),
  ];
}
