/** @import {ViewName, Work} from './types.js' */

const PREFIX = 'cluec-studio-1 ';

/** @type {ViewName[]} */
export const VIEWS = ['paste', 'write', 'generate', 'play'];

/**
 * A whole work from some of its fields. They may come from a link, so any of the wrong type is dropped.
 * @param {any} fields
 * @returns {Work}
 */
export function workFrom(fields) {
  const text = (/** @type {unknown} */ value) => (typeof value === 'string' ? value : '');
  const corrections = /** @type {any[]} */ (Array.isArray(fields.corrections) ? fields.corrections : []);
  const tables = Object.entries(typeof fields.tables === 'object' ? (fields.tables ?? {}) : {});
  return {
    id: text(fields.id) || crypto.getRandomValues(new Uint32Array(2)).join('-'),
    name: text(fields.name),
    text: text(fields.text).replace(/\r\n?/g, '\n'),
    tables: Object.fromEntries(tables.map(([name, table]) => [name, text(table)])),
    file: text(fields.file),
    english: text(fields.english),
    corrections: corrections.map((pair) => ({
      sentence: text(pair?.sentence),
      instead: text(pair?.instead),
    })),
    readAs: text(fields.readAs),
    isCovered: fields.isCovered === true,
    view: VIEWS.includes(fields.view) ? fields.view : 'paste',
    touched: Number(fields.touched) || 0,
  };
}

/** @param {Work} work */
export function nameOf(work) {
  return work.name || work.file || 'Untitled puzzle';
}

/** @param {Work} work */
function contentOf({ text, english, tables }) {
  return JSON.stringify([text, english, tables]);
}

/** @param {Work} work */
function isBlank(work) {
  return !work.text && !work.english && Object.keys(work.tables).length === 0;
}

/**
 * All of a person's work, in the browser's storage. Whatever is opened gets a place of its own, so nothing is
 * ever written over. It fires `change` at any change, and also `elsewhere` if another tab changed the current
 * work.
 */
export class Shelf extends EventTarget {
  /** @type {Map<string, Work>} */
  #works = new Map();
  /** @type {Set<string>} The works that storage has refused. */
  #unsaved = new Set();
  /** @type {Work} */
  current;

  constructor() {
    super();
    try {
      for (const key of Object.keys(localStorage)) this.#take(key, localStorage.getItem(key));
    } catch {
      // Storage is shut. The first attempt to save will say so.
    }
    this.current = this.all()[0] ?? workFrom({});
    addEventListener('storage', ({ key, newValue }) => this.#followOtherTab(String(key), newValue));
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** The latest first. */
  all() {
    return [...this.#works.values()].sort((a, b) => b.touched - a.touched);
  }

  /**
   * Makes it the current work, unless there is one just like it already.
   * @param {Partial<Work>} fields
   */
  open(fields) {
    const work = workFrom(fields);
    const twin = this.#works.get(work.id) ?? this.all().find((other) => contentOf(other) === contentOf(work));
    this.current = twin ?? work;
    this.change({ view: work.view });
  }

  /**
   * @param {Partial<Work>} fields
   * @param {Work} work
   */
  change(fields, work = this.current) {
    Object.assign(work, fields, { touched: Date.now() });
    this.#store(work.id, isBlank(work) ? null : work);
  }

  /** @param {Work} work */
  remove(work) {
    if (work === this.current) this.current = workFrom({ view: work.view });
    this.#store(work.id, null);
  }

  /**
   * @param {string} id
   * @param {Work | null} work
   */
  #store(id, work) {
    if (work) this.#works.set(id, work);
    else this.#works.delete(id);
    this.#unsaved.delete(id);
    try {
      if (work) localStorage.setItem(PREFIX + id, JSON.stringify(work));
      else localStorage.removeItem(PREFIX + id);
    } catch {
      if (work) this.#unsaved.add(id);
    }
    this.dispatchEvent(new Event('change'));
  }

  /**
   * @param {string} key
   * @param {string | null} saved
   */
  #take(key, saved) {
    if (!key.startsWith(PREFIX)) return;
    const id = key.slice(PREFIX.length);
    if (saved === null) return void this.#works.delete(id);
    let fields;
    try {
      fields = JSON.parse(saved);
    } catch {
      fields = { name: 'Recovered text', text: saved, view: 'write' };
    }
    this.#works.set(id, Object.assign(this.#works.get(id) ?? {}, workFrom({ ...fields, id })));
  }

  /**
   * @param {string} key
   * @param {string | null} saved
   */
  #followOtherTab(key, saved) {
    if (this.#unsaved.has(key.slice(PREFIX.length))) return;
    const before = contentOf(this.current);
    const { view } = this.current;
    this.#take(key, saved);
    this.current.view = view;
    this.dispatchEvent(new Event('change'));
    if (contentOf(this.current) !== before) this.dispatchEvent(new Event('elsewhere'));
  }
}
