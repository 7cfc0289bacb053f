/** @import {Advice, Card} from './advice.js' */
/** @import {ClueList} from './clues.js' */
/** @import {Game} from './game.js' */
/** @import {Tone} from './message_box.js' */
import { nextStep } from './advice.js';
import { actionButton, element, paragraph } from './dom.js';
import { MessageBox } from './message_box.js';
import { mistakes } from './mistakes.js';
import { verdictOn } from './verdict.js';
import { say } from './wording.js';

const CLUES_QUOTED = 3;

/** @param {string[]} reasons */
function foldedReasons(reasons) {
  if (reasons.length === 0) return [];
  const steps = reasons.map((reason) => element('li', {}, [reason]));
  return [element('details', {}, [element('summary', {}, [say('hint.reasons')]), element('ol', {}, steps)])];
}

/**
 * @param {Advice} advice
 * @param {number} turn 0 for its own card, less for those before it, and more for the steps of its argument.
 */
function cardOf({ before, card, why }, turn) {
  return [...before, card, ...why][before.length + turn];
}

/** Speaks to the player: hints, checks and the finish. */
export class Coach {
  #article;
  #game;
  #clues;
  #box;
  /** @type {Advice | undefined} It stays until it is done or closed. */
  #advice;
  /** Which of its cards is showing; see cardOf. */
  #turn = 0;
  /** @type {Set<string>} The cards that the player has read and gone on from. */
  #read = new Set();

  /**
   * @param {HTMLElement} article
   * @param {Game} game
   * @param {ClueList} clues
   */
  constructor(article, game, clues) {
    this.#article = article;
    this.#game = game;
    this.#clues = clues;
    this.#box = new MessageBox(article);
    game.onChange(() => this.#comment());
  }

  hint() {
    const { position } = this.#game;
    if (position.isSolved()) return;
    const advice = position.isSupposing ? undefined : (mistakes(position) ?? nextStep(position));
    if (advice) this.#give(advice);
    else this.#remark('note', [paragraph(say(position.isSupposing ? 'hint.supposing' : 'hint.none'))]);
  }

  check() {
    const { position, progress } = this.#game;
    if (position.isSolved()) return;
    const found = mistakes(position);
    const allWell = position.isSupposing
      ? 'check.supposing'
      : progress.isBlank
        ? 'check.blank'
        : 'check.good';
    if (found) this.#give(found);
    else this.#remark('good', [paragraph(say(allWell))]);
  }

  /** @param {Advice} advice */
  #give(advice) {
    this.#advice = advice;
    const unread = advice.before.findIndex(({ text }) => !this.#read.has(text));
    this.#turnTo(advice, unread < 0 ? 0 : unread - advice.before.length);
  }

  /**
   * @param {Advice} advice
   * @param {number} turn
   */
  #turnTo(advice, turn) {
    this.#turn = turn;
    const card = cardOf(advice, turn);
    const unquoted = card.clues.filter((clue) => !this.#clues.isQuotedIn(card.text, clue));
    const count = say('hint.step', { step: turn, steps: advice.why.length });
    this.#box.show(advice.tone, [
      ...(turn > 0 ? [paragraph(count, 'kicker')] : []),
      paragraph(card.text),
      ...unquoted.slice(0, CLUES_QUOTED).map((clue) => this.#clues.quote(clue)),
      ...foldedReasons(card.reasons ?? []),
      element('div', { class: 'offer' }, this.#buttons(advice, turn)),
    ]);
    this.#point(card);
    this.#box.revealPointed();
  }

  /**
   * The first is the one that the M key presses.
   * @param {Advice} advice
   * @param {number} turn
   */
  #buttons(advice, turn) {
    const move = (/** @type {string} */ key, /** @type {number} */ steps) => {
      const button = actionButton(say(key), () => {
        this.#read.add(cardOf(advice, turn).text);
        if (this.#advice) this.#turnTo(this.#advice, turn + steps);
      });
      button.classList.add('onward');
      return button;
    };
    const follow = actionButton(advice.offer, () => this.#game.edit(this.#advice?.edits ?? []));
    return [
      turn === 0 || turn === advice.why.length ? follow : move('hint.go_on', 1),
      ...(turn === 0 && advice.why.length > 0 ? [move('hint.why', 1)] : []),
      ...(turn > -advice.before.length ? [move('hint.back', -1)] : []),
      actionButton(say('hint.close'), () => this.#remark('', [])),
    ];
  }

  /** Answers a move. */
  #comment() {
    const { position, data, halfTicked } = this.#game;
    const solved = position.isSolved();
    this.#article.classList.toggle('solved', solved);
    if (solved) {
      const answers = data.answers.map(({ question, answer }) =>
        element('p', {}, [`${question} `, element('b', {}, [answer])]),
      );
      this.#remark('finish', [paragraph(say('verdict.solved'), 'cheer'), ...answers]);
    } else if (position.isSupposing || !this.#renewAdvice()) {
      const found = verdictOn(position);
      // A cross that the next click may turn into a tick is too early to find fault with.
      const verdict = halfTicked >= 0 && found?.tone === 'mistake' ? undefined : found;
      this.#remark(verdict?.tone ?? '', verdict ? [paragraph(verdict.text)] : []);
    }
  }

  /** Keeps what is left of the advice on show, and returns whether anything is. */
  #renewAdvice() {
    const old = this.#advice;
    const left = old?.renew(this.#game.position);
    if (!old || !left) return false;
    this.#advice = left;
    const card = cardOf(left, this.#turn);
    if (card?.text === cardOf(old, this.#turn).text) this.#point(card);
    else this.#give(left);
    return true;
  }

  /**
   * Says something that ends any advice.
   * @param {Tone} tone
   * @param {HTMLElement[]} content
   */
  #remark(tone, content) {
    this.#advice = undefined;
    this.#box.show(tone, content);
    this.#point(undefined);
  }

  /** @param {Card | undefined} card */
  #point(card) {
    this.#box.point(card);
    this.#clues.cite(card?.clues ?? []);
  }
}
