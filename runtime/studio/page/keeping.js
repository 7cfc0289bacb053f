// The two dialogs for opening, and for saving and sharing.
/** @import {Example, Studio, Work} from './types.js' */
import { element, find, findAll, paragraph } from '../../report/page/dom.js';
import { download } from './files.js';
import { isLink, linkTo, puzzleIn } from './link.js';
import { button, engineFor, notify, notifyOfFailure, onClick } from './parts.js';
import { nameOf } from './shelf.js';

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (find(document, `#${id}`));

export function closeDialogs() {
  for (const each of document.querySelectorAll('dialog')) each.close();
}

/**
 * Says whether the text is a link that could be opened.
 * @param {Studio} studio
 * @param {string} text
 */
export async function openLink(studio, text) {
  if (!isLink(text)) return false;
  const puzzle = await puzzleIn(text);
  if (puzzle) studio.open({ ...puzzle, isCovered: true, view: 'play' });
  else notify('This link is damaged, or was cut short. Ask for it again, or for the file.');
  return puzzle !== null;
}

/**
 * @param {Studio} studio
 * @param {Work[]} deleted Those that can still be brought back.
 */
function listWorks(studio, deleted) {
  const { shelf } = studio;
  const rows = [...shelf.all(), ...deleted].sort((a, b) => b.touched - a.touched);
  const entries = rows.map((work, index) => {
    const isDeleted = deleted.includes(work);
    const toggle = () => {
      if (isDeleted) shelf.change({}, work);
      else shelf.remove(work);
      studio.show(shelf.current.view);
      listWorks(studio, isDeleted ? deleted.filter((other) => other !== work) : [...deleted, work]);
      findAll(document, '#works .quiet')[isDeleted ? 0 : index].focus();
    };
    const opener = button(nameOf(work), () => studio.open(work), { class: 'entry' });
    opener.disabled = isDeleted;
    const when = new Date(work.touched).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    opener.append(element('small', {}, [isDeleted ? 'Deleted' : work === shelf.current ? 'Open now' : when]));
    const verb = isDeleted ? 'Restore' : 'Delete';
    return element('li', {}, [
      opener,
      button(verb, toggle, { class: 'quiet', 'aria-label': `${verb} ${nameOf(work)}` }),
    ]);
  });
  const none = element('li', {}, [paragraph('Whatever you paste, write or generate is kept here.', 'faint')]);
  find(document, '#works').replaceChildren(...(entries.length > 0 ? entries : [none]));
}

/** @param {Studio} studio */
function setUpOpening(studio) {
  /** @type {Example[]} */
  const examples = JSON.parse(String(find(document, '#example-files').textContent));
  let isForPlaying = false;
  for (const example of examples) {
    const open = () =>
      studio.open({ ...example, isCovered: isForPlaying, view: isForPlaying ? 'play' : 'write' });
    find(document, '#examples').append(element('li', {}, [button(example.name, open, { class: 'entry' })]));
  }
  for (const opener of findAll(document, '[data-open]')) {
    opener.addEventListener('click', () => {
      isForPlaying = opener.dataset.open === 'play' || studio.shelf.current.view === 'play';
      listWorks(studio, []);
      dialog('opening').showModal();
    });
  }
  onClick('#new-paste', () => studio.open({ view: 'paste' }));
  onClick('#new-write', () => studio.open({ view: 'write' }));
}

/**
 * @param {Studio} studio
 * @param {() => number} cursorLine In a book, it picks the puzzle.
 */
function setUpSaving(studio, cursorLine) {
  const { shelf } = studio;
  const engine = engineFor(dialog('saving'));
  const field = /** @type {HTMLInputElement} */ (find(document, '#link'));
  const save = () => download(shelf.current, 'lp', shelf.current.text);
  /** @param {() => void} action */
  const ifThereIsText = (action) =>
    shelf.current.text ? action() : notify('There is no puzzle yet. Paste, write or generate one first.');
  /** @type {(extension: string, call: Promise<import('./types.js').Reply<string>>) => Promise<void>} */
  const saveReply = async (extension, call) => {
    const work = shelf.current;
    const reply = await call;
    closeDialogs();
    if (reply.value === null) notifyOfFailure(reply);
    else download(work, extension, reply.value);
  };
  const source = () => ({ text: shelf.current.text, tables: shelf.current.tables, line: cursorLine() });

  onClick('#share', () =>
    ifThereIsText(async () => {
      field.value = await linkTo(shelf.current);
      find(document, '#copied').textContent = '';
      find(document, '#local-link').hidden = location.protocol !== 'file:';
      dialog('saving').showModal();
    }),
  );
  onClick('#copy', async () => {
    field.select();
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    find(document, '#copied').textContent = copied ? 'Copied.' : 'It is selected, for you to copy.';
  });
  onClick('#save-lp', () => {
    closeDialogs();
    save();
  });
  onClick('#save-html', () =>
    saveReply('html', engine.ask('render', { puzzles: [source()], title: '', solutions: '' })),
  );
  onClick('#save-cnf', () => saveReply('cnf', engine.ask('dimacs', source())));
  dialog('saving').addEventListener('close', () => engine.abandon());
  addEventListener('keydown', (event) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    ifThereIsText(save);
  });
}

/**
 * @param {Studio} studio
 * @param {() => number} cursorLine
 */
export function setUpKeeping(studio, cursorLine) {
  setUpOpening(studio);
  setUpSaving(studio, cursorLine);
  for (const each of document.querySelectorAll('dialog')) {
    // A click on the dialog itself is one on its backdrop, since its content fills it.
    each.addEventListener('click', (event) => event.target === each && each.close());
  }
}
