/** @import {Game} from './game.js' */
import { element, find, findAll } from './dom.js';
import { keys } from './progress.js';

/** The clues: each can be struck out, or picked to light up what it is about. */
export class ClueList {
  #article;
  #game;
  #entries;
  #picked = -1;

  /**
   * @param {HTMLElement} article
   * @param {Game} game
   */
  constructor(article, game) {
    this.#article = article;
    this.#game = game;
    this.#entries = findAll(article, '.clue');
    this.#entries.forEach((entry, clue) => this.#connect(entry, clue));
    find(article, '.previous').addEventListener('click', () => this.#pickNeighbour(-1));
    find(article, '.next').addEventListener('click', () => this.#pickNeighbour(1));
    find(article, '.pinned .used').addEventListener('click', () => this.#strikePicked());
    game.onChange(() => this.#showStruck());
  }

  /**
   * How a message quotes a clue.
   * @param {number} clue
   */
  quote(clue) {
    const [number, words] = ['.number', '.words'].map((part) => find(this.#entries[clue], part).textContent);
    return element('p', { class: 'quote' }, [element('b', {}, [number ?? '']), ' ', words ?? '']);
  }

  /** @param {number[]} clues These stand out in the list while a hint uses them. */
  cite(clues) {
    this.#entries.forEach((entry, clue) => entry.classList.toggle('cited', clues.includes(clue)));
  }

  /**
   * Whether a text already repeats a clue.
   * @param {string} text
   * @param {number} clue
   */
  isQuotedIn(text, clue) {
    const words = find(this.#entries[clue], '.words').textContent ?? '';
    return text.toLowerCase().includes(words.toLowerCase().replace(/\.$/, ''));
  }

  /**
   * @param {HTMLElement} entry
   * @param {number} clue
   */
  #connect(entry, clue) {
    const words = find(entry, '.words');
    find(entry, '.number').addEventListener('click', () => this.#toggleStruck(clue));
    words.addEventListener('click', () => this.#pick(this.#picked === clue ? -1 : clue));
    words.addEventListener('pointerenter', () => this.#light(clue));
    words.addEventListener('pointerleave', () => this.#light(this.#picked));
  }

  /** @param {number} clue */
  #isStruck(clue) {
    return this.#game.progress.get(keys.clue(clue)) !== '';
  }

  /** @param {number} clue */
  #toggleStruck(clue) {
    this.#game.edit([[keys.clue(clue), this.#isStruck(clue) ? '' : 'x']]);
  }

  #strikePicked() {
    this.#game.edit([[keys.clue(this.#picked), 'x']]);
    this.#pickNeighbour(1);
  }

  #showStruck() {
    this.#entries.forEach((entry, clue) => {
      entry.classList.toggle('struck', this.#isStruck(clue));
      find(entry, '.number').setAttribute('aria-pressed', String(this.#isStruck(clue)));
    });
  }

  /**
   * Picks the nearest clue that is not struck out, going round at the ends.
   * @param {number} direction
   */
  #pickNeighbour(direction) {
    const count = this.#entries.length;
    const onwards = this.#entries.map((_, steps) => (this.#picked + (steps + 1) * direction + count) % count);
    this.#pick(onwards.find((clue) => !this.#isStruck(clue) && !this.#entries[clue].hidden) ?? -1);
  }

  /** @param {number} picked -1 for none. */
  #pick(picked) {
    this.#picked = picked;
    this.#entries.forEach((entry, clue) => {
      find(entry, '.words').setAttribute('aria-pressed', String(clue === picked));
    });
    find(this.#article, '.pinned').hidden = picked < 0;
    if (picked >= 0) find(this.#article, '.pinned .quote').replaceWith(this.quote(picked));
    this.#light(picked);
  }

  /** @param {number} clue -1 for none. */
  #light(clue) {
    const topics = new Set(this.#game.data.topics[clue]);
    for (const part of findAll(this.#article, '[data-topics]')) {
      const own = String(part.dataset.topics).split(' ');
      part.classList.toggle(
        'lit',
        own.some((topic) => topics.has(topic)),
      );
    }
  }
}
