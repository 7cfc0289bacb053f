/** @import {Studio} from './types.js' */
import { element, find } from '../../report/page/dom.js';
import { capitalised, engineFor, problemNote } from './parts.js';

/**
 * For each kind in the form: the engine's name for it, its flags, and the label and usual number of each side
 * of its size.
 * @type {Record<string, {mode: string, flags: Record<string, string>, sides: [string, number][]}>}
 */
const KINDS = {
  zebra: {
    mode: 'grid',
    flags: {},
    sides: [
      ['Positions', 4],
      ['Categories', 3],
    ],
  },
  magazine: {
    mode: 'grid',
    flags: { clues: 'magazine' },
    sides: [
      ['Items in a list', 4],
      ['Categories', 3],
    ],
  },
  liars: { mode: 'liars', flags: { liars: '' }, sides: [['Speakers', 4]] },
  mystery: {
    mode: 'mystery',
    flags: { mystery: '' },
    sides: [
      ['Suspects', 4],
      ['Categories', 3],
    ],
  },
  whodunit: {
    mode: 'dialogue',
    flags: { dialogue: '' },
    sides: [
      ['Values of each trait', 5],
      ['Traits', 3],
    ],
  },
};
const PLAIN_FLAGS = ['difficulty', 'theme', 'language', 'count', 'seed'];
const SIDES = ['rows', 'columns'];

/** The form from which puzzles are generated. */
export class GenerateView {
  #studio;
  #view = find(document, '#generate');
  #form = /** @type {HTMLFormElement} */ (find(this.#view, 'form'));
  #engine = engineFor(this.#view);

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    const { languages } = studio.about;
    this.#field('language').append(...languages.map(({ code, name }) => new Option(name, code)));
    const own = navigator.language.split('-')[0];
    this.#field('language').value = languages.some(({ code }) => code === own) ? own : 'en';
    this.#field('language').addEventListener('change', () => this.#listThemes());
    find(this.#form, '.kinds').addEventListener('change', () => this.#suitKind());
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#generate();
    });
    this.#listThemes();
    this.#suitKind();
  }

  refresh() {
    find(this.#view, '#generate-problems').replaceChildren();
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /**
   * @param {string} name
   * @param {boolean} isOffered
   */
  #offer(name, isOffered) {
    this.#field(name).disabled = !isOffered;
    /** @type {HTMLElement} */ (this.#field(name).closest('label')).hidden = !isOffered;
  }

  #listThemes() {
    const field = this.#field('theme');
    const chosen = field.value;
    const language = this.#studio.about.languages.find(({ code }) => code === this.#field('language').value);
    const options = (language?.themes ?? []).map(
      (name) => new Option(capitalised(name), name, false, name === chosen),
    );
    field.replaceChildren(element('option', { value: '' }, ['The usual']), ...options);
  }

  #suitKind() {
    const { mode, sides } = KINDS[this.#field('kind').value];
    for (const flag of PLAIN_FLAGS) this.#offer(flag, this.#studio.about.flags[mode].includes(flag));
    SIDES.forEach((name, index) => {
      this.#offer(name, index < sides.length);
      if (index >= sides.length) return;
      find(this.#form, `#${name}-label`).textContent = sides[index][0];
      this.#field(name).value = String(sides[index][1]);
    });
  }

  async #generate() {
    const filled = (/** @type {string} */ name) =>
      !this.#field(name).disabled && this.#field(name).value !== '';
    const size = SIDES.filter(filled).map((name) => this.#field(name).value);
    /** @type {Record<string, string>} */
    const flags = { ...KINDS[this.#field('kind').value].flags, size: size.join('x') };
    for (const flag of PLAIN_FLAGS.filter(filled)) flags[flag] = this.#field(flag).value;

    this.refresh();
    this.#engine.abandon();
    const { value, problems } = await this.#engine.ask('generate', { flags });
    if (!value) return find(this.#view, '#generate-problems').replaceChildren(...problems.map(problemNote));
    const name = Number(flags.count) > 1 ? `A book of ${flags.count} puzzles` : value.title;
    this.#studio.open({ name, text: value.text, isCovered: true, view: 'play' });
  }
}
