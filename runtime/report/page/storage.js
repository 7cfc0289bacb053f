/** @import {Snapshot} from './types.js' */

const FORMAT_VERSION = 1;
const CANNOT_SAVE = 'This browser is not saving your progress, so it will be gone when you leave the page.';
const NEWER_SAVE =
  'Your progress on this puzzle was saved by a newer page. It is kept for that page, and moves made here ' +
  'are not saved.';
const DAMAGED_SAVE = 'Your saved progress could not be read, so it has been set aside.';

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
  #writable = true;

  /**
   * @param {string} id
   * @param {(notice: string) => void} warn
   */
  constructor(id, warn) {
    this.#key = `cluec ${id}`;
    this.#warn = warn;
  }

  /** @returns {Snapshot | null} */
  load() {
    try {
      const text = localStorage.getItem(this.#key);
      return text === null ? null : this.#read(text);
    } catch {
      return this.#stopSaving(CANNOT_SAVE);
    }
  }

  /** @param {Snapshot} snapshot */
  save(snapshot) {
    if (!this.#writable) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: FORMAT_VERSION, ...snapshot }));
    } catch {
      this.#warn(CANNOT_SAVE);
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
    if (saved?.version > FORMAT_VERSION) return this.#stopSaving(NEWER_SAVE);
    localStorage.setItem(`${this.#key} damaged ${Date.now()}`, text);
    localStorage.removeItem(this.#key);
    this.#warn(DAMAGED_SAVE);
    return null;
  }

  /** @param {string} notice */
  #stopSaving(notice) {
    this.#writable = false;
    this.#warn(notice);
    return null;
  }
}
