// What the editor draws on a puzzle's text. All of it comes from the engine.
/** @import {Range, Text, TransactionSpec} from '@codemirror/state' */
/** @import {Diagnostic} from '@codemirror/lint' */
/** @import {Mark, Meaning, Problem} from './types.js' */
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import { element } from '../../report/page/dom.js';
import { sentencesOf } from './parts.js';

const BADGES = { conflict: 'in conflict', spare: 'spare', unmet: 'not so' };

/** Decorations that move with the text until the engine sends new ones. */
function layer() {
  /** @type {import('@codemirror/state').StateEffectType<Range<Decoration>[]>} */
  const replace = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(decorations, transaction) {
      const effect = transaction.effects.find((each) => each.is(replace));
      return effect ? Decoration.set(effect.value, true) : decorations.map(transaction.changes);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  /** @type {(ranges: Range<Decoration>[]) => TransactionSpec} */
  const set = (ranges) => ({ effects: replace.of(ranges) });
  return { field, set };
}

class Label extends WidgetType {
  /**
   * @param {string} text
   * @param {string} kind
   */
  constructor(text, kind) {
    super();
    this.text = text;
    this.kind = kind;
  }

  /** @param {Label} other */
  eq(other) {
    return this.text === other.text && this.kind === other.kind;
  }

  toDOM() {
    return element(this.kind === 'gloss' ? 'div' : 'span', { class: this.kind }, [this.text]);
  }
}

const styleLayer = layer();
const markLayer = layer();
const glossLayer = layer();

export const annotationLayers = [styleLayer.field, markLayer.field, glossLayer.field];

/**
 * @param {Text} doc
 * @param {number} number
 */
export function lineOf(doc, number) {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

/**
 * @param {Text} doc
 * @param {[number, number, string][]} styles
 */
export function styled(doc, styles) {
  const within = styles.filter(([from, to]) => from < to && to <= doc.length);
  return styleLayer.set(
    within.map(([from, to, style]) => Decoration.mark({ class: `is-${style}` }).range(from, to)),
  );
}

/**
 * @param {Text} doc
 * @param {Mark[]} marks
 */
export function marked(doc, marks) {
  return markLayer.set(
    marks.flatMap(({ line, kind }) => [
      Decoration.line({ class: `marked ${kind}` }).range(lineOf(doc, line).from),
      Decoration.widget({ widget: new Label(BADGES[kind], 'badge'), side: 1 }).range(lineOf(doc, line).to),
    ]),
  );
}

/**
 * @param {Text} doc
 * @param {Meaning[]} meanings
 */
export function glossed(doc, meanings) {
  return glossLayer.set(
    meanings.map(({ line, text }) =>
      Decoration.widget({ widget: new Label(text, 'gloss'), block: true, side: 1 }).range(
        lineOf(doc, line).to,
      ),
    ),
  );
}

/**
 * The engine counts columns in characters, and the editor in UTF-16 units.
 * @param {Text} doc
 * @param {number} line
 * @param {number} column
 */
function offsetOf(doc, line, column) {
  if (line > doc.lines) return doc.length;
  const { from, text } = lineOf(doc, line);
  return from + [...text].slice(0, column - 1).join('').length;
}

/**
 * @param {Text} doc
 * @param {Problem} problem
 * @returns {Diagnostic | null} Null unless it has a place in the puzzle's own text.
 */
export function underlineOf(doc, problem) {
  if (!problem.place || problem.file !== 'puzzle.lp') return null;
  const [line, column, endLine, endColumn] = problem.place;
  return {
    from: offsetOf(doc, line, column),
    to: offsetOf(doc, endLine, endColumn),
    severity: problem.severity === 'note' ? 'info' : problem.severity,
    message: sentencesOf(problem),
  };
}
