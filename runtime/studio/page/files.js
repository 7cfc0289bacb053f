/** @import {Studio, Work} from './types.js' */
import { element, find } from '../../report/page/dom.js';
import { notify, notifyOfFailure, onClick } from './parts.js';
import { nameOf } from './shelf.js';

const MOST_BYTES = 16 * 2 ** 20;
const MILLISECONDS_TO_START_A_DOWNLOAD = 60_000;

/**
 * @param {Work} work It gives the file its name.
 * @param {string} extension
 * @param {string} text
 */
export function download(work, extension, text) {
  const words = nameOf(work)
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['puzzle'];
  const stem = work.file.replace(/\.[^.]*$/, '') || words.slice(0, 8).join('-');
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  element('a', { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_START_A_DOWNLOAD);
}

/**
 * The engine decodes it, as it knows the encodings in which people save files.
 * @param {Studio} studio
 * @param {File} file
 */
async function textOf(studio, file) {
  const buffer = file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => null);
  if (!buffer) {
    notify(`${file.name} ${file.size > MOST_BYTES ? 'is too large: the limit is 16 MB' : 'cannot be read'}.`);
    return null;
  }
  const hex = Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const reply = await studio.quick.ask('decode', { name: file.name, hex });
  if (reply.value === null) notifyOfFailure(reply);
  return reply.value;
}

/**
 * Puzzles are opened, and then tables are attached to the current one.
 * @param {Studio} studio
 * @param {File[]} files
 * @param {(file: File) => boolean} isTable
 */
async function take(studio, files, isTable = (file) => /\.(csv|tsv)$/i.test(file.name)) {
  /** @type {[string, string][]} */
  const tables = [];
  /** @type {Partial<Work>[]} */
  const works = [];
  for (const file of files) {
    const text = await textOf(studio, file);
    if (text === null) continue;
    if (isTable(file)) tables.push([file.name, text]);
    else if (/\.lp$/i.test(file.name)) works.push({ file: file.name, text, view: 'write' });
    else works.push({ file: file.name, english: text, view: 'paste' });
  }
  for (const work of works) studio.open({ ...work, tables: Object.fromEntries(tables) });
  if (works.length > 0 || tables.length === 0) return;
  studio.shelf.change({ tables: { ...studio.shelf.current.tables, ...Object.fromEntries(tables) } });
  studio.show('write');
}

/** @param {Studio} studio */
export function acceptFiles(studio) {
  for (const kind of ['file', 'table']) {
    const input = /** @type {HTMLInputElement} */ (find(document, `#${kind}-input`));
    onClick(`#choose-${kind}`, () => input.click());
    input.addEventListener('change', async () => {
      await take(studio, [...(input.files ?? [])], kind === 'table' ? () => true : undefined);
      input.value = ''; // Otherwise the same file could not be chosen again.
    });
  }
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation(); // The editor would put the file's text into the current puzzle.
    if (event.type === 'drop') take(studio, [...event.dataTransfer.files]);
  };
  addEventListener('dragover', onDrag, true);
  addEventListener('drop', onDrag, true);
}
