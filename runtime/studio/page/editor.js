/** @import {Completion, CompletionContext} from '@codemirror/autocomplete' */
/** @import {Studio} from './types.js' */
import { acceptCompletion, autocompletion, moveCompletionSelection } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { annotationLayers, lineOf, styled } from './annotations.js';
import { notifyOfFailure } from './parts.js';

const LONGEST_NAME = 80;

/**
 * Where there is nothing to complete, Tab keeps its job of leaving the editor.
 * @param {EditorView} view
 */
function acceptOrTakeFirst(view) {
  return acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
}

/** CodeMirror, with highlighting, completion and formatting from the engine. */
export class Editor {
  #studio;
  #extensions;
  #onTitle;
  /** @type {Completion[]} */
  #names = [];
  #isHighlighting = false;
  view;

  /**
   * @param {Studio} studio
   * @param {HTMLElement} parent
   * @param {{onEdit: () => void, onMove: () => void, onTitle: (title: string) => void}} listeners
   */
  constructor(studio, parent, { onEdit, onMove, onTitle }) {
    this.#studio = studio;
    this.#onTitle = onTitle;
    const format = () => {
      this.format();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      highlightActiveLine(),
      history(),
      placeholder('Write a puzzle here: its lists first, and then one clue on each line.'),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'The puzzle', tabindex: '0' }),
      EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
      // Nothing is picked in advance, so that Enter after a whole name starts a new line.
      autocompletion({ override: [(context) => this.#complete(context)], icons: false, selectOnOpen: false }),
      keymap.of([
        { key: 'Tab', run: acceptOrTakeFirst },
        { key: 'Shift-Alt-f', run: format },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      annotationLayers,
      EditorView.updateListener.of((update) => {
        if (update.docChanged) {
          this.#highlight();
          onEdit();
        }
        if (update.docChanged || update.selectionSet) onMove();
      }),
    ];
    this.view = new EditorView({ parent });
  }

  get doc() {
    return this.view.state.doc;
  }

  get cursorLine() {
    return this.doc.lineAt(this.view.state.selection.main.head).number;
  }

  /**
   * Starts afresh, so that Undo cannot bring back another puzzle.
   * @param {string} text
   */
  load(text) {
    this.view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#highlight();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  select(from, to) {
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  /**
   * @param {number} after
   * @param {string} text
   */
  addLine(after, text) {
    const { to } = lineOf(this.doc, after);
    const selection = { anchor: to + text.length + 1 };
    this.view.dispatch({ changes: { from: to, insert: `\n${text}` }, selection, scrollIntoView: true });
  }

  async format() {
    const { doc, cursorLine } = this;
    const reply = await this.#studio.quick.ask('format', { text: doc.toString() });
    if (reply.value === null) return notifyOfFailure(reply);
    if (doc !== this.doc || reply.value === doc.toString()) return;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: reply.value } });
    this.view.dispatch({ selection: { anchor: lineOf(this.doc, cursorLine).to }, scrollIntoView: true });
  }

  /** One call at a time, so that fast typing cannot make a queue of them. */
  async #highlight() {
    if (this.#isHighlighting) return;
    this.#isHighlighting = true;
    const { doc } = this;
    const { value } = await this.#studio.quick.ask('highlight', { text: doc.toString() });
    this.#isHighlighting = false;
    if (value) this.#names = value.names.map(({ name, owner }) => ({ label: name, detail: owner, boost: 1 }));
    if (doc !== this.doc) return void this.#highlight();
    if (!value) return;
    this.view.dispatch(styled(doc, value.styles));
    if (value.title) this.#onTitle(value.title);
  }

  /**
   * A name may have several words, so this completes as much of the line as is the start of one.
   * @param {CompletionContext} context
   */
  #complete(context) {
    if (context.matchBefore(/(^|\s)#.*/)) return null;
    const all = [...this.#names, ...this.#studio.about.keywords.map((label) => ({ label }))];
    const start = Math.max(context.state.doc.lineAt(context.pos).from, context.pos - LONGEST_NAME);
    const before = context.state.sliceDoc(start, context.pos);
    for (const { index } of before.matchAll(/(?<![\p{L}\p{N}_"])[\p{L}"]/gu)) {
      const typed = before.slice(index).toLowerCase();
      const options = all.filter(({ label }) => label.toLowerCase().startsWith(typed));
      if (options.some(({ label }) => label.length > typed.length)) return { from: start + index, options };
    }
    return context.explicit ? { from: context.pos, options: all } : null;
  }
}
