/** @import {Card} from './advice.js' */
import { cellOf } from './cell_button.js';
import { find, findAll, targetOf } from './dom.js';
import { reveal } from './sight.js';

/** @typedef {'' | 'hint' | 'mistake' | 'good' | 'note' | 'finish'} Tone */

/**
 * @param {HTMLElement} button
 * @param {string} name
 * @param {string | undefined} value
 */
function setData(button, name, value) {
  if (value === undefined) delete button.dataset[name];
  else button.dataset[name] = value;
}

/** Where the coach's words appear, and its pointing on the board. */
export class MessageBox {
  #article;
  #message;

  /** @param {HTMLElement} article */
  constructor(article) {
    this.#article = article;
    this.#message = find(article, '.message');
    this.#guardAgainstDoubleClicks();
  }

  /**
   * @param {Tone} tone
   * @param {HTMLElement[]} content
   */
  show(tone, content) {
    this.#article.dataset.tone = tone;
    const hadFocus = this.#message.contains(document.activeElement);
    this.#message.replaceChildren(...content);
    this.#message.scrollTop = 0;
    const next = this.#message.querySelector('button') ?? find(this.#article, '[data-do="hint"]');
    if (hadFocus) next.focus({ preventScroll: true });
  }

  /** @param {Card | undefined} card */
  point(card) {
    for (const button of findAll(this.#article, '[data-cell]')) {
      const wanted = card?.pointed?.get(cellOf(button));
      button.classList.toggle('pointed', wanted !== undefined);
      setData(button, 'wanted', wanted);
      setData(button, 'supposed', card?.supposed?.get(cellOf(button)));
    }
  }

  /** Shows the message, and as many of the cells pointed at as fit, a tick before all others. */
  revealPointed() {
    find(this.#article, '.dock').scrollIntoView({ block: 'nearest' });
    const pointed = findAll(this.#article, '.pointed');
    const tick = pointed.find((button) => button.dataset.wanted === 'o');
    for (const button of [pointed.at(-1), pointed[0], tick]) if (button) reveal(button);
  }

  /** A button here can vanish at the first click of two. The second must not mark what slides under it. */
  #guardAgainstDoubleClicks() {
    let beganHere = false;
    const guard = (/** @type {MouseEvent} */ event) => {
      if (event.detail <= 1) beganHere = event.composedPath().includes(this.#message);
      else if (beganHere && !targetOf(event, '.onward, summary')) event.stopPropagation();
    };
    addEventListener('click', guard, true);
  }
}
