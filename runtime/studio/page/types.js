// What the page keeps, and what the engine is asked and answers. The C++ in ../engine writes the answers.

/**
 * One of a person's puzzles, or a book of them.
 * @typedef {object} Work
 * @property {string} id
 * @property {string} name
 * @property {string} text The puzzle file.
 * @property {Record<string, string>} tables By their file names.
 * @property {string} file The name of the file that it was opened from, if any.
 * @property {string} english What was pasted, if anything.
 * @property {Correction[]} corrections
 * @property {string} readAs The puzzle file as the English last gave it.
 * @property {boolean} isCovered Whether the solution stays hidden until it is asked for.
 * @property {ViewName} view
 * @property {number} touched
 *
 * @typedef {'paste' | 'write' | 'generate' | 'play'} ViewName
 * @typedef {{sentence: string, instead: string}} Correction
 * @typedef {Pick<Work, 'name' | 'text' | 'tables'>} Example
 */

/**
 * What the views share.
 * @typedef {object} Studio
 * @property {import('./shelf.js').Shelf} shelf
 * @property {import('./engine.js').Engine} quick For calls that never search.
 * @property {About} about
 * @property {(view: ViewName) => void} show
 * @property {(fields: Partial<Work>) => void} open Opens it beside the person's other work.
 */

/**
 * @typedef {object} Problem
 * @property {'error' | 'warning' | 'note'} severity
 * @property {string} message
 * @property {string} [help]
 * @property {string} [file]
 * @property {[number, number, number, number]} [place] The line and column of its start, then of its end.
 * @property {string} [excerpt]
 *
 * @typedef {object} About
 * @property {{code: string, name: string, themes: string[]}[]} languages
 * @property {string[]} keywords
 * @property {Record<string, string[]>} flags Those that each kind of generated puzzle takes.
 *
 * @typedef {object} Findings
 * @property {string[][][]} tables Each starts with its headings. An open cell is "?".
 * @property {[string, string][]} values
 * @property {string[][]} leftOut
 * @property {{question: string, answer: string | null}[]} questions
 *
 * @typedef {object} Check
 * @property {'unique' | 'multiple' | 'none'} status
 * @property {boolean} isSound
 * @property {string} verdict
 * @property {string} report
 * @property {Mark[]} marks
 * @property {Suggestion[]} suggestions
 * @property {Findings} [findings]
 *
 * @typedef {{line: number, kind: 'conflict' | 'spare' | 'unmet'}} Mark
 * @typedef {{source: string, meaning: string, after: number}} Suggestion
 * @typedef {{line: number, text: string}} Meaning
 * @typedef {{name: string, owner: string}} Name
 * @typedef {{text: string, depth: number}[]} Hint
 *
 * @typedef {object} Reading
 * @property {string} sentence
 * @property {string | null} statement Null if it is unread, and empty if it is taken for no clue.
 * @property {string} meaning
 * @property {string} label
 * @property {string} note
 * @property {string[]} alternatives
 *
 * @typedef {object} Draft
 * @property {string} status "file" if the text is a puzzle file already, and then there is no other field.
 * @property {string} title
 * @property {string} text
 * @property {{name: string, items: string[]}[]} lists
 * @property {Reading[]} clues
 * @property {Reading[]} questions
 */

/**
 * Each call's request and value.
 * @typedef {Pick<Work, 'text' | 'tables'> & {line?: number}} Source
 * @typedef {object} Calls
 * @property {[{}, About]} about
 * @property {[{name: string, hex: string}, string]} decode
 * @property {[{text: string}, {styles: [number, number, string][], names: Name[], title: string}]} highlight
 * @property {[{text: string}, string]} format
 * @property {[Source, {meanings: Meaning[], puzzles: number}]} describe
 * @property {[Source, Check]} check
 * @property {[Source, string]} dimacs
 * @property {[{text: string, corrections: Correction[]}, Draft]} read
 * @property {[Source, Hint[]]} hints
 * @property {[{flags: Record<string, string>}, {text: string, title: string}]} generate
 * @property {[{puzzles: Source[], title: string, solutions: string}, string]} render
 */

/**
 * @template Value
 * @typedef {object} Reply
 * @property {Value | null} value Null if the call failed or was stopped.
 * @property {Problem[]} problems
 * @property {string} [details] A report that goes with an error.
 * @property {boolean} [isStale] A newer call took its place, so there is nothing to show.
 */

export {};
