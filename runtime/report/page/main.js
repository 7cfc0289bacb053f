/** @import {PuzzleData} from './types.js' */
import { buildBoard, showPosition } from './board.js';
import { ClueList } from './clues.js';
import { Coach } from './coach.js';
import { addControls } from './controls.js';
import { find, findAll } from './dom.js';
import { Game } from './game.js';
import { connectKeypad } from './keypad.js';
import { connectMarking } from './marking.js';
import { prepareForPrinting } from './printing.js';
import { heightInSight, scrollWhatIsTooWide } from './sight.js';
import { SaveSlot } from './storage.js';
import { connectToolbar } from './toolbar.js';
import { connectTyping } from './typing.js';
import { unpackWords } from './unpack.js';
import { setWording } from './wording.js';

/** @param {HTMLElement} article */
function readPuzzle(article) {
  /** @type {PuzzleData} */
  const data = JSON.parse(find(article, 'script').textContent ?? '');
  const passages = [data.hints.map(({ why = [] }) => why), data.fields.map(({ proof = [] }) => proof)].flat(
    2,
  );
  for (const part of [...data.hints, ...passages]) part.text = unpackWords(part.text, data.words);
  return data;
}

/**
 * Brings one puzzle to life, and returns the listener for its keyboard shortcuts.
 * @param {HTMLElement} article
 * @param {PuzzleData} data
 */
function startGame(article, data) {
  const board = find(article, '.board');
  addControls(article, data);
  // The board's fields ask them instead.
  if (!data.unique) for (const question of findAll(article, '.question')) question.remove();
  const slot = new SaveSlot(data.id, (notice) => (find(article, '.notice').textContent = notice));
  const game = new Game(data, slot);
  buildBoard(board, game.cells);
  game.onChange(() => showPosition(board, game.position));
  for (const connect of [connectTyping, connectMarking, connectKeypad]) connect(board, game);
  const onKey = connectToolbar(article, game, new Coach(article, game, new ClueList(article, game)));
  const solvedMark = findAll(document, `nav [href="#${article.id}"] .done`)[0];
  if (solvedMark) game.onChange(() => (solvedMark.hidden = !game.position.isSolved()));
  slot.onSavedElsewhere(() => game.resume());
  game.resume();
  return onKey;
}

/**
 * Sends keys to the puzzle that has the focus if that is in sight, and else to the one that fills most of the
 * window. No key changes a puzzle unseen.
 * @param {Map<Element, (event: KeyboardEvent) => void>} listeners
 */
function routeKeys(listeners) {
  const route = (/** @type {KeyboardEvent} */ event) => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const owner = focused.closest('.puzzle');
    const [fullest] = [...listeners.keys()].sort((a, b) => heightInSight(b) - heightInSight(a));
    const article = owner && heightInSight(focused) > 0 ? owner : fullest;
    const isUnseen = !article || heightInSight(article) === 0;
    if (owner && (owner !== article || isUnseen) && event.key !== 'Tab') {
      focused.blur();
      event.stopPropagation();
    }
    if (!isUnseen) listeners.get(article)?.(event);
  };
  addEventListener('keydown', route, true);
}

function startPage() {
  setWording(JSON.parse(find(document, '#wording').textContent ?? ''));
  const listeners = new Map();
  const ids = new Set();
  for (const article of findAll(document, '.puzzle')) {
    const data = readPuzzle(article);
    // Two copies of a puzzle in one book would otherwise write over each other's progress.
    while (ids.has(data.id)) data.id += '+';
    ids.add(data.id);
    if (data.truth.length + data.fields.length > 0) listeners.set(article, startGame(article, data));
  }
  routeKeys(listeners);
  scrollWhatIsTooWide();
  prepareForPrinting();
}

startPage();
