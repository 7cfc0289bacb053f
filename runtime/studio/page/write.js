/** @import {Check, Meaning, Problem, Studio, Suggestion} from './types.js' */
import { setDiagnostics } from '@codemirror/lint';
import { element, find, paragraph } from '../../report/page/dom.js';
import { glossed, marked, underlineOf } from './annotations.js';
import { Editor } from './editor.js';
import { button, engineFor, findingsParts, foldedReport, notify, onClick, problemNote } from './parts.js';

const MILLISECONDS_OF_REST = 250;

const STARTER = `puzzle "Three neighbours"

# First the lists. Each house has one person and one pet.
positions house: 1..3
category person: Ann, Ben, Cleo
category pet: cat, dog, parrot

# Then the clues. Add more, until there is only one solution.
1. Ann is cat
2. Ben is_just_left_of Ann
3. Cleo is_right_of cat

ask person of parrot
`;

/** @param {string} text */
const heading = (text) => element('h2', {}, [text]);

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The editor, and beside it what the engine makes of the text. */
export class WriteView {
  #studio;
  #view = find(document, '#write');
  #engine = engineFor(this.#view);
  #showsEnglish = /** @type {HTMLInputElement} */ (find(this.#view, '#show-english'));
  /** @type {Meaning[]} */
  #meanings = [];
  #shown = '';
  #timer = 0;
  /** In a book, the puzzle that is checked is the one at the cursor. */
  #book = { isBook: false, line: 0 };
  editor;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    this.editor = new Editor(studio, find(this.#view, '#editor'), {
      onEdit: () => {
        studio.shelf.change({ text: this.editor.doc.toString() });
        this.#meanings = [];
        this.#checkSoon();
      },
      onTitle: (name) => {
        const work = studio.shelf.current;
        if (work.id === this.#shown && work.name !== name) studio.shelf.change({ name });
      },
      onMove: () => {
        this.#showMeaning();
        if (this.#book.isBook && this.#book.line !== this.editor.cursorLine) this.#checkSoon();
      },
    });
    onClick('#format', () => this.editor.format());
    onClick('#starter', () => studio.open({ text: STARTER, view: 'write' }));
    this.#showsEnglish.addEventListener('change', () => this.#showGlosses());
  }

  refresh() {
    const { id, text } = this.#studio.shelf.current;
    if (id !== this.#shown || text !== this.editor.doc.toString()) {
      this.editor.load(text);
      this.#meanings = [];
      this.#showMeaning();
      this.#showOutcome('', '');
    }
    this.#shown = id;
    this.#check();
  }

  stopChecking() {
    clearTimeout(this.#timer);
    this.#engine.abandon();
  }

  #listTables() {
    const { shelf } = this.#studio;
    const work = shelf.current;
    /** @param {Record<string, string>} tables */
    const keep = (tables) => {
      shelf.change({ tables }, work);
      this.refresh();
    };
    const entries = Object.entries(work.tables).map(([name, table]) => {
      const detach = () => {
        keep(Object.fromEntries(Object.entries(work.tables).filter(([other]) => other !== name)));
        const undo = () => {
          keep({ ...work.tables, [name]: table });
          notify(`${name} is attached again.`);
        };
        notify(`${name} is detached.`, button('Undo', undo));
      };
      const use = () =>
        this.editor.addLine(this.editor.cursorLine, `candidates from ${JSON.stringify(name)}`);
      return element('li', {}, [
        name,
        ...(work.text.includes(name)
          ? []
          : [button('Use', use, { class: 'quiet', 'aria-label': `Use ${name}` })]),
        button('×', detach, { class: 'quiet', 'aria-label': `Detach ${name}` }),
      ]);
    });
    find(this.#view, '#tables').replaceChildren(...entries);
  }

  #showMeaning() {
    const here = this.#meanings.filter(({ line }) => line === this.editor.cursorLine);
    const place = find(this.#view, '#meaning');
    place.textContent =
      here.map(({ text }) => text).join(' ') || 'Put the cursor on a clue to see it in words.';
    place.classList.toggle('faint', here.length === 0);
  }

  #showGlosses() {
    this.editor.view.dispatch(glossed(this.editor.doc, this.#showsEnglish.checked ? this.#meanings : []));
  }

  #checkSoon() {
    this.stopChecking();
    find(this.#view, '#outcome').inert = true; // Its buttons refer to the old text.
    this.#timer = setTimeout(() => this.#check(), MILLISECONDS_OF_REST);
  }

  async #check() {
    const work = this.#studio.shelf.current;
    const { doc, view, cursorLine } = this.editor;
    const source = { text: doc.toString(), tables: work.tables, line: cursorLine };
    this.stopChecking();
    this.#listTables();
    find(this.#view, '#blank').hidden = source.text.trim() !== '';
    const described = source.text.trim() ? await this.#engine.ask('describe', source) : null;
    if (described?.isStale) return;

    const problems = described?.problems ?? [];
    const underlines = problems.flatMap((problem) => underlineOf(doc, problem) ?? []);
    view.dispatch(setDiagnostics(view.state, underlines));
    this.#meanings = described?.value?.meanings ?? [];
    this.#showMeaning();
    this.#showGlosses();
    if (!described?.value) return this.#showFailure(problems);
    this.#book = { isBook: described.value.puzzles > 1, line: cursorLine };

    const checked = await this.#engine.ask('check', source);
    if (checked.isStale) return;
    if (checked.value) this.#showCheck(checked.value, problems);
    else this.#showFailure(checked.problems);
  }

  /**
   * @param {string} tone
   * @param {string} verdict
   * @param {HTMLElement[]} parts
   */
  #showOutcome(tone, verdict, parts = []) {
    const place = find(this.#view, '#verdict');
    place.className = verdict ? `verdict ${tone}` : '';
    if (place.textContent !== verdict) place.textContent = verdict;
    const outcome = find(this.#view, '#outcome');
    const wasUnfolded = outcome.querySelector('details[open]') !== null;
    outcome.replaceChildren(...parts);
    outcome.querySelector('details')?.toggleAttribute('open', wasUnfolded);
    outcome.inert = false;
  }

  /** @param {Problem} problem */
  #problemPart(problem) {
    const underline = underlineOf(this.editor.doc, problem);
    const note = problemNote({ ...problem, excerpt: '' });
    const line = problem.place?.[0];
    if (underline) {
      const go = () => this.editor.select(underline.from, underline.to);
      note.prepend(button(`Line ${line}`, go, { class: 'quiet' }), ' ');
    } else if (line) {
      note.prepend(element('b', {}, [`${problem.file}, line ${line}`]), ' ');
    }
    return note;
  }

  /** @param {Problem[]} problems */
  #showFailure(problems) {
    this.editor.view.dispatch(marked(this.editor.doc, []));
    const parts = problems.map((problem) => this.#problemPart(problem));
    const mistakes = problems.filter(({ severity, place }) => severity === 'error' && place).length;
    if (problems.length === 0) this.#showOutcome('', '');
    else if (mistakes > 0) this.#showOutcome('bad', `${counted(mistakes, 'mistake')} to mend.`, parts);
    else
      this.#showOutcome('doubtful', 'The puzzle is not checked.', [
        ...parts,
        button('Check again', () => this.#check()),
      ]);
  }

  /** @param {Suggestion} suggestion */
  #suggestionPart({ source, meaning, after }) {
    const add = () => {
      this.editor.addLine(after, source);
      find(this.#view, '#verdict').focus({ preventScroll: true });
    };
    return element('div', { class: 'suggestion' }, [
      element('div', { class: 'meaning' }, [
        element('span', {}, [meaning]),
        element('code', {}, [source.replace(/^\d+\. /, '')]),
      ]),
      button('Add', add, { 'aria-label': `Add: ${meaning}` }),
    ]);
  }

  /**
   * @param {Check} check
   * @param {Problem[]} warnings
   */
  #showCheck(check, warnings) {
    const { shelf } = this.#studio;
    this.editor.view.dispatch(marked(this.editor.doc, check.marks));
    /** @type {HTMLElement[]} */
    const parts = warnings.map((warning) => this.#problemPart(warning));
    const count = (/** @type {string} */ wanted) => check.marks.filter(({ kind }) => kind === wanted).length;
    if (count('spare') > 0)
      parts.push(
        paragraph(`${counted(count('spare'), 'clue')} marked as spare. You can drop any one.`, 'note'),
      );
    if (this.#book.isBook)
      parts.push(paragraph('This is a book. The check is of the puzzle at the cursor.', 'faint'));

    if (!check.findings) {
      parts.push(element('pre', { class: 'wrapped' }, [check.report.slice(check.verdict.length).trim()]));
    } else if (shelf.current.isCovered) {
      const uncover = () => {
        shelf.change({ isCovered: false });
        this.#showCheck(check, warnings);
        find(this.#view, '#verdict').focus();
      };
      const words = paragraph('The solution is hidden, in case you want to solve it yourself.');
      parts.push(element('div', { class: 'cover' }, [words, button('Show the solution', uncover)]));
    } else {
      parts.push(
        heading(check.status === 'unique' ? 'The solution' : 'Certain so far'),
        ...findingsParts(check.findings),
      );
      if (check.suggestions.length > 0) parts.push(heading('To leave one solution, you could add'));
      parts.push(...check.suggestions.map((suggestion) => this.#suggestionPart(suggestion)));
      parts.push(foldedReport('The full report', check.report));
    }
    this.#showOutcome(
      check.isSound ? 'good' : check.status === 'none' ? 'bad' : 'doubtful',
      check.verdict,
      parts,
    );
  }
}
