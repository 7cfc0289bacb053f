/** @import {Reply, Studio} from './types.js' */
import { element, find, findAll, targetOf } from '../../report/page/dom.js';
import { download } from './files.js';
import { engineFor, foldedReport, onClick, problemNote } from './parts.js';
import { nameOf } from './shelf.js';

/** The page that `render` makes, in a frame. */
export class PlayView {
  #studio;
  #view = find(document, '#play');
  #options = /** @type {HTMLFormElement} */ (find(document, '#book-options'));
  #engine = engineFor(this.#view);
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  #work = '';
  #request = '';

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    const dialog = /** @type {HTMLDialogElement} */ (find(document, '#book'));
    onClick('#print', () => this.#frame?.contentWindow?.print());
    addEventListener('keydown', (event) => this.#printOnItsKey(event));
    onClick('#download-page', () => download(studio.shelf.current, 'html', this.#frame?.srcdoc ?? ''));
    onClick('#make-book', () => {
      this.#listOtherWorks();
      dialog.showModal();
    });
    dialog.addEventListener('close', () => this.refresh());
  }

  async refresh() {
    const { shelf } = this.#studio;
    if (this.#work !== shelf.current.id) {
      this.#work = shelf.current.id;
      this.#options.reset();
    }
    const options = new FormData(this.#options);
    const others = shelf.all().filter(({ id }) => options.getAll('with').includes(id));
    const request = {
      puzzles: [shelf.current, ...others].map(({ text, tables }) => ({ text, tables })),
      title: String(options.get('book-title')),
      solutions: String(options.get('solutions')),
    };
    if (JSON.stringify(request) === this.#request) return; // The game goes on where it was.
    this.#request = JSON.stringify(request);

    this.#engine.abandon();
    this.#frame?.remove();
    this.#frame = null;
    this.#showOnly(shelf.current.text.trim() ? '' : 'nothing-to-play');
    if (!shelf.current.text.trim()) return;
    const reply = await this.#engine.ask('render', request);
    if (reply.value !== null) this.#showPage(reply.value);
    else if (!reply.isStale) this.#showRefusal(reply);
  }

  /**
   * The browser would print the studio, with as much of the frame as fits the window.
   * @param {KeyboardEvent} event
   */
  #printOnItsKey(event) {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey) || this.#view.hidden || !this.#frame) return;
    event.preventDefault();
    this.#frame.contentWindow?.print();
  }

  /** @param {string} id */
  #showOnly(id) {
    for (const part of findAll(this.#view, '.state')) part.hidden = part.id !== id;
  }

  #listOtherWorks() {
    const { shelf } = this.#studio;
    const chosen = new FormData(this.#options).getAll('with');
    const others = shelf.all().filter((work) => work !== shelf.current && work.text);
    const boxes = others.map((work) => {
      const box = element('input', { type: 'checkbox', name: 'with', value: work.id });
      box.checked = chosen.includes(work.id);
      return element('label', { class: 'tick' }, [box, nameOf(work)]);
    });
    find(this.#options, '#others').replaceChildren(...boxes);
    find(this.#options, 'fieldset').hidden = boxes.length === 0;
  }

  /** @param {string} page */
  #showPage(page) {
    const frame = element('iframe', { title: 'The puzzle', srcdoc: page });
    // Such a frame takes the studio's address as its base, so a link within the book would load the studio.
    frame.addEventListener('load', () =>
      frame.contentDocument?.addEventListener('click', (event) => {
        const place = targetOf(event, 'a[href^="#"]')?.getAttribute('href');
        if (!place) return;
        event.preventDefault();
        frame.contentWindow?.location.replace(`about:srcdoc${place}`);
      }),
    );
    frame.addEventListener('load', () =>
      frame.contentWindow?.addEventListener('keydown', (event) => this.#printOnItsKey(event)),
    );
    this.#frame = frame;
    find(this.#view, '#playing').append(frame);
    this.#showOnly('playing');
  }

  /** @param {Reply<string>} reply */
  #showRefusal({ problems, details }) {
    this.#request = '';
    find(this.#view, '#play-problems').replaceChildren(
      ...problems.map(problemNote),
      ...(details ? [foldedReport('What the check found', details)] : []),
    );
    this.#options.reset(); // Another puzzle of the book may be at fault.
    this.#showOnly('unplayable');
  }
}
