/** @import {Snapshot} from './types.js' */
import { say } from './wording.js';

const FORMAT_VERSION = 1;

/**
 * @param {unknown} value
 * @param {(part: unknown) => boolean} test
 */
function isListOf(value, test) {
  return Array.isArray(value) && value.every(test);
}

/** @param {number} length */
function isStrings(length) {
  return (/** @type {unknown} */ value) =>
    Array.isArray(value) && value.length === length && value.every((part) => typeof part === 'string');
}

/** @param {any} saved */
function isSnapshot(saved) {
  return (
    saved?.version === FORMAT_VERSION &&
    typeof saved.autoCross === 'boolean' &&
    isListOf(saved.entries, isStrings(2)) &&
    [saved.done, saved.undone].every((moves) => isListOf(moves, (move) => isListOf(move, isStrings(3))))
  );
}

/** @param {string} text */
function parseOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** One puzzle's place in the browser's storage. It never writes over what it cannot read. */
export class SaveSlot {
  #key;
  #warn;
  /** @type {'unread' | 'ours' | 'newer'} */
  #content = 'unread';
  #isFailing = false;

  /**
   * @param {string} id
   * @param {(notice: string) => void} warn An empty notice takes the last one down.
   */
  constructor(id, warn) {
    this.#key = `cluec ${id}`;
    this.#warn = warn;
  }

  /** @returns {Snapshot | null} */
  load() {
    try {
      const text = localStorage.getItem(this.#key);
      const saved = text === null ? null : this.#read(text);
      if (this.#content === 'unread') this.#content = 'ours';
      return saved;
    } catch {
      this.#setFailing(true);
      return null;
    }
  }

  /** @param {Snapshot} snapshot */
  save(snapshot) {
    if (this.#content === 'newer') return;
    try {
      // Storage that was shut when the page opened may hold a game that the player has not seen.
      if (this.#content === 'unread' && localStorage.getItem(this.#key) !== null) return;
      localStorage.setItem(this.#key, JSON.stringify({ version: FORMAT_VERSION, ...snapshot }));
      this.#content = 'ours';
      this.#setFailing(false);
    } catch {
      this.#setFailing(true);
    }
  }

  /** @param {() => void} listener Called when another tab saves the same puzzle. */
  onSavedElsewhere(listener) {
    addEventListener('storage', (event) => {
      if (event.key === this.#key) listener();
    });
  }

  /** @param {string} text */
  #read(text) {
    const saved = parseOrNull(text);
    if (isSnapshot(saved)) return saved;
    if (saved?.version > FORMAT_VERSION) {
      this.#content = 'newer';
      this.#warn(say('save.newer'));
      return null;
    }
    localStorage.setItem(`${this.#key} damaged ${Date.now()}`, text);
    localStorage.removeItem(this.#key);
    this.#warn(say('save.damaged'));
    return null;
  }

  /** @param {boolean} isFailing */
  #setFailing(isFailing) {
    if (isFailing !== this.#isFailing) this.#warn(isFailing ? say('save.failing') : '');
    this.#isFailing = isFailing;
  }
}
