// The pieces that several views show.
/** @import {Findings, Problem, Reply} from './types.js' */
import { element, find, paragraph } from '../../report/page/dom.js';
import { Engine } from './engine.js';

/** A quick answer should not make the page flicker. */
const MILLISECONDS_UNTIL_BUSY = 400;
const MILLISECONDS_OF_A_NOTICE = 9000;

let noticeTimer = 0;

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const made = element('button', { type: 'button', ...attributes }, [label]);
  made.addEventListener('click', action);
  return made;
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
export function onClick(selector, action) {
  find(document, selector).addEventListener('click', action);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The engine's messages are not written as sentences.
 * @param {Problem} problem
 */
export function sentencesOf({ message, help }) {
  const parts = help ? [message, help] : [message];
  return parts.map((part) => capitalised(part) + (/[.?]$/.test(part) ? '' : '.')).join(' ');
}

/**
 * Text in which what stands between backticks is code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split('`').map((part, index) => (index % 2 ? element('code', {}, [part]) : part));
}

/**
 * @param {string} text
 * @param {HTMLElement[]} actions
 */
export function notify(text, ...actions) {
  const place = find(document, '#notice');
  const dismiss = () => place.replaceChildren();
  const close = button('×', dismiss, { class: 'quiet', 'aria-label': 'Dismiss' });
  place.replaceChildren(element('p', {}, withCode(text)), ...actions, close);
  clearTimeout(noticeTimer);
  if (actions.length === 0) noticeTimer = setTimeout(dismiss, MILLISECONDS_OF_A_NOTICE);
}

/** @param {Reply<unknown>} reply */
export function notifyOfFailure(reply) {
  const problem = reply.problems.find(({ severity }) => severity === 'error') ?? reply.problems[0];
  if (problem) notify(sentencesOf(problem));
}

/** @param {Problem} problem */
export function problemNote(problem) {
  const quotation = problem.excerpt ? [element('q', {}, [problem.excerpt.slice(0, 200)]), ' '] : [];
  return element('p', { class: `note ${problem.severity}` }, [
    ...quotation,
    ...withCode(sentencesOf(problem)),
  ]);
}

/**
 * @param {string} summary
 * @param {string} report
 */
export function foldedReport(summary, report) {
  return element('details', {}, [
    element('summary', {}, [summary]),
    element('pre', { tabindex: 0 }, [report]),
  ]);
}

/**
 * An engine that says in a view what it is doing, beside a button that stops it.
 * @param {HTMLElement} view
 */
export function engineFor(view) {
  const place = find(view, '.activity');
  const words = element('span');
  let timer = 0;
  const engine = new Engine((activity) => {
    if (activity !== null) {
      words.textContent = `${capitalised(activity)}…`;
      timer ||= setTimeout(() => (place.hidden = false), MILLISECONDS_UNTIL_BUSY);
    } else {
      clearTimeout(timer);
      timer = 0;
      place.hidden = true;
    }
  });
  place.append(
    words,
    button('Stop', () => engine.stop()),
  );
  return engine;
}

/** @param {string[][]} rows */
function tableOf([headings, ...rows]) {
  const cell = (/** @type {string} */ text, /** @type {number} */ column) =>
    column === 0
      ? element('th', { scope: 'row' }, [text])
      : element('td', text === '?' ? { class: 'open' } : {}, [text]);
  const head = headings.map((text) => element('th', { scope: 'col' }, [text]));
  const body = rows.map((row) => element('tr', {}, row.map(cell)));
  const table = element('table', {}, [
    element('thead', {}, [element('tr', {}, head)]),
    element('tbody', {}, body),
  ]);
  return element('div', { class: 'grid', tabindex: 0 }, [table]);
}

/** @param {Findings} findings */
export function findingsParts({ tables, values, leftOut, questions }) {
  const answers = questions.map(({ question, answer }) =>
    element('p', { class: 'answer' }, [
      `${question} `,
      answer === null ? element('i', {}, ['Not settled']) : element('strong', {}, [answer]),
    ]),
  );
  const pairs = values.map(([name, value]) => element('li', {}, [`${name} = `, element('b', {}, [value])]));
  return [
    ...answers,
    ...tables.map(tableOf),
    ...leftOut.map((items) => paragraph(`Left out: ${items.join(', ')}`, 'faint')),
    ...(pairs.length > 0 ? [element('ul', { class: 'chips' }, pairs)] : []),
  ];
}
