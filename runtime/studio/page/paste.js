/** @import {Draft, Hint, Problem, Studio, Work} from './types.js' */
import { element, find, findAll, paragraph } from '../../report/page/dom.js';
import { openLink } from './keeping.js';
import { isLink } from './link.js';
import { engineFor, findingsParts, notifyOfFailure, onClick, problemNote } from './parts.js';
import { readingsParts } from './readings.js';

const SAMPLE = `The allotments

There are four plots in a row, numbered 1 to 4 from left to right.

Names: Amara, Bruno, Chen, Dilys
Crops: beans, leeks, pumpkins, radishes
Tools: hoe, rake, spade, trowel

1. Chen is in plot 1.
2. The gardener with the rake grows leeks.
3. Bruno is directly to the left of the gardener who grows pumpkins.
4. Dilys has the trowel.
5. The gardener with the hoe is next to Chen.
6. Amara is somewhere to the right of the gardener who grows beans.
7. Amara has the hoe.

Who has the rake?
`;

/** @type {Record<string, [string, string]>} For each status of a draft, its tone and what to say. */
const VERDICTS = {
  unique: ['good', 'Every clue is understood, and there is exactly one solution.'],
  settled: ['good', 'Every clue is understood, and the answer is settled.'],
  incomplete: ['doubtful', 'Part of the puzzle is not understood. Change its reading below, or the text.'],
  multiple: ['doubtful', 'These readings leave several solutions. A clue may be missing or misread.'],
  none: ['bad', 'These readings leave no solution. One of them may be wrong.'],
  no_option: ['doubtful', 'These readings do not make exactly one option the answer.'],
  undecided: ['doubtful', 'The clues can be read in too many ways. Change those that are unclear.'],
};

/** Reads a puzzle in English, and gives hints or the answer only when asked. */
export class PasteView {
  #studio;
  #view = find(document, '#paste');
  #box = /** @type {HTMLTextAreaElement} */ (find(this.#view, 'textarea'));
  #engine = engineFor(this.#view);
  /** @type {Hint[] | null} Those not yet given. */
  #hints = null;
  #shown = '';

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    this.#box.addEventListener('input', () => {
      if (!isLink(this.#box.value)) studio.shelf.change({ english: this.#box.value });
    });
    this.#box.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.#submit();
    });
    onClick('#read', () => this.#submit());
    onClick('#sample', () => studio.open({ english: SAMPLE, view: 'paste' }));
    onClick('#change-text', () => {
      this.#showStep('pasting');
      this.#box.focus();
    });
    onClick('#paste-another', () => {
      studio.open({ view: 'paste' });
      this.#box.focus();
    });
    onClick('#hint', () => this.#giveHint());
    onClick('#answer', () => this.#giveAnswer());
    // The box is for a new puzzle, unless the current one came from it.
    this.#box.addEventListener('beforeinput', () => {
      const { text, english } = studio.shelf.current;
      if (text && !english) studio.shelf.open({ view: 'paste' });
    });
  }

  refresh() {
    const work = this.#studio.shelf.current;
    if (this.#shown === work.id && this.#box.value === work.english) return;
    this.#engine.abandon();
    this.#shown = work.id;
    this.#box.value = work.english;
    find(this.#view, '#paste-problems').replaceChildren();
    this.#showStep('pasting');
    if (work.english.trim()) this.#read(work, false);
  }

  /** @param {'pasting' | 'reading'} step */
  #showStep(step) {
    for (const id of ['pasting', 'reading']) find(this.#view, `#${id}`).hidden = id !== step;
  }

  async #submit() {
    if (isLink(this.#box.value)) return void openLink(this.#studio, this.#box.value);
    if (!this.#box.value.trim()) {
      this.#refuse([{ severity: 'note', message: 'paste a puzzle into the box first, or try the sample' }]);
    } else if (await this.#read(this.#studio.shelf.current, true)) {
      find(this.#view, '#reading h1').focus();
    }
  }

  /** @param {Problem[]} problems */
  #refuse(problems) {
    find(this.#view, '#paste-problems').replaceChildren(...problems.map(problemNote));
    this.#showStep('pasting');
  }

  /**
   * @param {Work} work
   * @param {boolean} isAskedFor If not, it is only being shown again.
   */
  async #read(work, isAskedFor) {
    const { shelf } = this.#studio;
    this.#engine.abandon();
    const reply = await this.#engine.ask('read', { text: work.english, corrections: work.corrections });
    if (reply.isStale || work !== shelf.current) return false;
    const draft = reply.value;
    const isEdited = work.text !== work.readAs;
    if (draft?.status === 'file') {
      const text = work.english;
      if (isEdited) shelf.open({ text });
      else shelf.change({ text, english: '', readAs: '', isCovered: true });
      this.#studio.show('write');
      return false;
    }
    if (!draft || draft.clues.length + draft.lists.length === 0) {
      const message = 'no puzzle was found in this text';
      const help = 'it needs its lists, as in `Pets: cat, dog, fish`, and then its clues';
      this.#refuse(reply.problems.length > 0 ? reply.problems : [{ severity: 'error', message, help }]);
      return false;
    }
    const fields = { name: draft.title, text: draft.text, readAs: draft.text, isCovered: true };
    if (!isEdited) {
      shelf.change(fields);
    } else if (isAskedFor && draft.text !== work.readAs) {
      // What was done to the last reading in the editor must not be lost.
      shelf.open({ ...work, ...fields, id: '' });
    }
    this.#shown = shelf.current.id;
    this.#showDraft(draft, reply.problems);
    return true;
  }

  /**
   * @param {Draft} draft
   * @param {Problem[]} problems
   */
  #showDraft(draft, problems) {
    const [tone, words] = VERDICTS[draft.status] ?? VERDICTS.incomplete;
    const { corrections } = this.#studio.shelf.current;
    find(this.#view, '#reading h1').textContent = draft.title || 'Your puzzle';
    find(this.#view, '#read-verdict').replaceChildren(paragraph(words, `verdict ${tone}`));
    find(this.#view, '#readings').replaceChildren(
      ...problems.map(problemNote),
      ...readingsParts(draft, corrections, (sentence, instead) => this.#correct(sentence, instead)),
    );
    this.#hints = null;
    find(this.#view, '#hint').textContent = 'Give me a hint';
    for (const id of ['hints', 'answers', 'paste-problems']) find(this.#view, `#${id}`).replaceChildren();
    this.#showStep('reading');
  }

  /** @type {import('./readings.js').Correct} */
  async #correct(sentence, instead) {
    const { shelf } = this.#studio;
    const others = shelf.current.corrections.filter((correction) => correction.sentence !== sentence);
    shelf.change({ corrections: instead === null ? others : [...others, { sentence, instead }] });
    await this.#read(shelf.current, true);
    findAll(this.#view, '[data-sentence]')
      .find((opener) => opener.dataset.sentence === sentence)
      ?.focus();
  }

  #source() {
    return { text: this.#studio.shelf.current.readAs, tables: {} };
  }

  async #giveHint() {
    if (!this.#hints) {
      this.#engine.abandon();
      const reply = await this.#engine.ask('hints', this.#source());
      if (!reply.value) return notifyOfFailure(reply);
      this.#hints = reply.value;
    }
    const list = find(this.#view, '#hints');
    if (find(list, '.faint')) return;
    const passages = this.#hints
      .shift()
      ?.map(({ text, depth }) => element('p', { style: `margin-left: ${depth}em` }, [text]));
    list.append(element('li', {}, passages ?? [paragraph('There are no more hints.', 'faint')]));
    list.lastElementChild?.scrollIntoView({ block: 'nearest' });
    find(this.#view, '#hint').textContent = 'Another hint';
  }

  async #giveAnswer() {
    this.#engine.abandon();
    const reply = await this.#engine.ask('check', this.#source());
    if (!reply.value) return notifyOfFailure(reply);
    const { findings, isSound, report } = reply.value;
    const caution = isSound
      ? []
      : [paragraph('This much is certain from the clues as they are read:', 'faint')];
    const place = find(this.#view, '#answers');
    place.replaceChildren(
      ...(findings ? [...caution, ...findingsParts(findings)] : [element('pre', { tabindex: 0 }, [report])]),
    );
    place.scrollIntoView({ block: 'nearest' });
  }
}
