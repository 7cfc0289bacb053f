/** @import {PuzzleData} from './types.js' */
import { buildBoard, showPosition } from './board.js';
import { ClueList } from './clues.js';
import { Coach } from './coach.js';
import { find, findAll } from './dom.js';
import { Game } from './game.js';
import { connectMarking } from './marking.js';
import { prepareForPrinting } from './printing.js';
import { SaveSlot } from './storage.js';
import { connectToolbar } from './toolbar.js';
import { unpackWords } from './words.js';

/** @param {HTMLElement} article */
function readPuzzle(article) {
  /** @type {PuzzleData} */
  const data = JSON.parse(find(article, 'script').textContent ?? '');
  for (const hint of data.hints) hint.text = unpackWords(hint.text, data.words);
  return data;
}

/**
 * @param {HTMLElement} article
 * @param {string} id
 */
function addControls(article, id) {
  const template = (/** @type {string} */ name) =>
    /** @type {HTMLTemplateElement} */ (find(document, `#${name}`)).content.cloneNode(true);
  find(article, '.side').prepend(template('dock'));
  find(article, '.side').append(template('help'));
  return new SaveSlot(id, (notice) => (find(article, '.notice').textContent = notice));
}

/**
 * Brings one puzzle to life, and returns the listener for its keyboard shortcuts.
 * @param {HTMLElement} article
 * @param {PuzzleData} data
 */
function startGame(article, data) {
  const board = find(article, '.board');
  const slot = addControls(article, data.id);
  const game = new Game(data, slot);
  buildBoard(board, game.cells);
  game.onChange(() => showPosition(board, game.position));
  connectMarking(board, game);
  const onKey = connectToolbar(article, game, new Coach(article, game, new ClueList(article, game)));
  slot.onSavedElsewhere(() => game.resume());
  game.resume();
  return onKey;
}

function startPage() {
  /** @type {Map<Element, (event: KeyboardEvent) => void>} */
  const shortcuts = new Map();
  const ids = new Set();
  for (const article of findAll(document, '.puzzle')) {
    const data = readPuzzle(article);
    // Two copies of a puzzle in one booklet would otherwise write over each other's progress.
    while (ids.has(data.id)) data.id += '+';
    ids.add(data.id);
    if (data.truth.length + data.fields.length > 0) shortcuts.set(article, startGame(article, data));
  }
  // Keys go to the puzzle that has the focus, or else to the first one in sight.
  addEventListener('keydown', (event) => {
    const inSight = [...shortcuts.keys()].find(
      (article) => article.getBoundingClientRect().bottom > innerHeight / 4,
    );
    const article = document.activeElement?.closest('.puzzle') ?? inSight;
    if (article) shortcuts.get(article)?.(event);
  });
  prepareForPrinting();
}

startPage();
