/** @import {Advice} from './advice.js' */
/** @import {ClueList} from './clues.js' */
/** @import {Game} from './game.js' */
import { mistakes, nextStep } from './advice.js';
import { cellOf } from './cell_button.js';
import { actionButton, element, find, findAll } from './dom.js';

const CLUES_QUOTED = 3;

/** @param {string} text */
function paragraph(text) {
  return element('p', {}, [text]);
}

/** @param {string[]} reasons */
function foldedReasons(reasons) {
  if (reasons.length === 0) return [];
  const steps = element(
    'ol',
    {},
    reasons.map((reason) => element('li', {}, [reason])),
  );
  return [element('details', {}, [element('summary', {}, ['How do we know that?']), steps])];
}

/** Speaks to the player: hints, checks and the finish. */
export class Coach {
  #article;
  #game;
  #clues;
  #message;

  /**
   * @param {HTMLElement} article
   * @param {Game} game
   * @param {ClueList} clues
   */
  constructor(article, game, clues) {
    this.#article = article;
    this.#game = game;
    this.#clues = clues;
    this.#message = find(article, '.message');
    game.onChange(() => this.#comment());
  }

  hint() {
    if (this.#game.position.isSolved() || this.#reportMistakes()) return;
    const step = nextStep(this.#game.position);
    if (!step) return;
    if (step.cells && !this.#game.data.dialogue) this.#advise('hint', step, 'Mark it');
    else this.#leadUpTo(step, step.reasons ?? []);
  }

  check() {
    if (this.#game.position.isSolved() || this.#reportMistakes()) return;
    this.#say('good', [
      paragraph(this.#game.progress.isBlank ? 'Nothing is marked yet.' : 'No mistakes so far.'),
    ]);
  }

  #reportMistakes() {
    const found = mistakes(this.#game.position);
    if (found) this.#advise('mistake', found, found.edits.length === 1 ? 'Take it back' : 'Take them back');
    return found !== undefined;
  }

  /**
   * Gives the reasons one at a time, where the advice itself may give the answer away.
   * @param {Advice} advice
   * @param {string[]} reasons
   */
  #leadUpTo(advice, [reason, ...rest]) {
    if (reason === undefined)
      this.#advise('hint', { ...advice, reasons: [] }, advice.cells ? 'Mark it' : 'Fill it in');
    else this.#say('hint', [paragraph(reason), this.#offer('Go on', () => this.#leadUpTo(advice, rest))]);
  }

  /**
   * @param {'hint' | 'mistake'} tone
   * @param {Advice} advice
   * @param {string} label For the button that follows the advice.
   */
  #advise(tone, { text, reasons = [], clues = [], cells = [], edits }, label) {
    const unquoted = clues.filter((clue) => !this.#clues.isQuotedIn(text, clue));
    const quotes = unquoted.slice(0, CLUES_QUOTED).map((clue) => this.#clues.quote(clue));
    const follow = this.#offer(label, () => this.#game.edit(edits));
    this.#say(tone, [paragraph(text), ...quotes, ...foldedReasons(reasons), follow], cells);
  }

  /**
   * @param {string} label
   * @param {() => void} action
   */
  #offer(label, action) {
    const close = actionButton('Close', () => this.#say('', []));
    return element('div', { class: 'offer' }, [actionButton(label, action), close]);
  }

  /** Any change ends the advice that went before it. */
  #comment() {
    const { position, data } = this.#game;
    const solved = position.isSolved();
    this.#article.classList.toggle('solved', solved);
    if (solved) {
      const answers = data.answers.map(({ question, answer }) =>
        element('p', {}, [`${question} `, element('b', {}, [answer])]),
      );
      this.#say('finish', [element('p', { class: 'cheer' }, ['Solved!']), ...answers]);
    } else if (position.isComplete()) {
      this.#say('mistake', [
        paragraph('Everything is filled in, but something is wrong. Check will show you what.'),
      ]);
    } else {
      this.#say('', []);
    }
  }

  /**
   * @param {'' | 'hint' | 'mistake' | 'good' | 'finish'} tone
   * @param {HTMLElement[]} content
   * @param {number[]} cells To point at.
   */
  #say(tone, content, cells = []) {
    const hadFocus = this.#message.contains(document.activeElement);
    this.#article.dataset.tone = tone;
    this.#message.replaceChildren(...content);
    this.#message.scrollTop = 0;
    if (hadFocus) (this.#message.querySelector('button') ?? find(this.#article, '[data-do="hint"]')).focus();
    this.#pointAt(new Set(cells));
  }

  /** @param {Set<number>} cells */
  #pointAt(cells) {
    for (const button of findAll(this.#article, '[data-cell]')) {
      button.classList.toggle('pointed', cells.has(cellOf(button)));
    }
    this.#article.querySelector('.pointed')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
