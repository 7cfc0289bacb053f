// What html/data.cpp writes for each puzzle. Cells are numbered: first the pairs, then the values of each
// strip, then the candidates. Item i of category c is c * rows + i.

/**
 * @typedef {object} PuzzleData
 * @property {string} id Stays the same until the puzzle's logic or board changes.
 * @property {'none' | 'tiles' | 'staircase'} grid
 * @property {{name: string, items: string[]}[]} categories
 * @property {number} anchor The category along the top of the tiles.
 * @property {boolean} circle
 * @property {[number, number][]} pairs The two items of each cell of the grid.
 * @property {Strip[]} strips
 * @property {Candidates} candidates
 * @property {string} truth For each cell: "o" if it holds, "x" if not, "?" if the solutions differ.
 * @property {Field[]} fields
 * @property {boolean} unique Otherwise the fields alone decide when the puzzle is solved.
 * @property {boolean} dialogue
 * @property {string[][]} topics What each clue is about: "i4" is item 4, and "u0" is unknown 0.
 * @property {Hint[]} hints Their texts arrive packed.
 * @property {string[]} words For unpacking them.
 * @property {{question: string, answer: string}[]} answers
 */

/** @typedef {{unknown: number, name: string, values: string[]}} Strip */
/** @typedef {{caption: string, columns: string[], rows: string[][]}} Candidates */
/** @typedef {{label: string, answer: string, options: string[]}} Field */

/**
 * @typedef {object} Hint
 * @property {string} text
 * @property {number[]} clues
 * @property {number[]} cells What it decides; none if the board has no place for that.
 * @property {number[]} leads The earlier hints without cells that it rests on.
 */

/** @typedef {'' | 'x' | 'o'} Mark Blank, crossed out or ticked. */
/** @typedef {[key: string, value: string]} Edit */
/** @typedef {[key: string, before: string, after: string][]} Move */
/** @typedef {{entries: Edit[], done: Move[], undone: Move[], autoCross: boolean}} Snapshot */

export {};
