// What html/data.cpp writes for each puzzle. Items are numbered category by category. Cells are numbered in
// this order: the pairs, the values of each strip, the items that may be left out, the members of each
// family, and the candidates.

/**
 * @typedef {object} PuzzleData
 * @property {string} id Stays the same until the puzzle's logic or board changes.
 * @property {'none' | 'tiles' | 'staircase'} grid
 * @property {{name: string, items: string[]}[]} categories
 * @property {number} anchor The category that names the rows, and runs along the top of the tiles.
 * @property {boolean} circle
 * @property {{name: string, values: string[]}[]} givens Each has a fixed value for every item of the anchor.
 * @property {[number, number][]} pairs The two items of each cell of the grid.
 * @property {Strip[]} strips
 * @property {number[]} leftOut The items that have a cell for being in no row.
 * @property {Family[]} families
 * @property {number[][]} distinct Members of one family that must all differ.
 * @property {number[]} stated The cells that are ticked from the start, like the digits printed in a Sudoku.
 * @property {Candidates} candidates
 * @property {string} truth For each cell: "o" if it holds, "x" if not, "?" if the solutions differ.
 * @property {Field[]} fields
 * @property {boolean} unique Otherwise the fields are the questions, and the board is only for working.
 * @property {boolean} dialogue
 * @property {string[][]} topics What each clue is about: "i4" is item 4, and "u0" is unknown 0.
 * @property {string[]} asked The unknowns that the questions are about, if they are about nothing else.
 * @property {Hint[]} hints Their texts arrive packed.
 * @property {string[]} words For unpacking them.
 * @property {{question: string, answer: string}[]} answers
 */

/** @typedef {{unknown: number, name: string, values: string[]}} Strip */
/** @typedef {{narrowed: boolean, columns: string[], rows: string[][]}} Candidates */
/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} answer
 * @property {string[]} options If there are none, the answer is typed.
 * @property {number[]} [example] The cells that hold in a solution that shows the answer to be right.
 * @property {Passage[]} [proof] The steps that prove it, where no example can. Their texts arrive packed.
 */

/**
 * A table of unknowns, which are numbered row by row.
 * @typedef {object} Family
 * @property {string} name
 * @property {number} unknown Its first member.
 * @property {string[]} members Each in words, such as "Ann's shelf".
 * @property {string[]} rows Empty if it has only one index.
 * @property {string[]} columns
 * @property {string[]} values Empty for flags, which have one cell each.
 * @property {boolean} anchored Its columns are the items of the anchor.
 */

/**
 * @typedef {object} Hint
 * @property {string} text For a supposition, only its conclusion.
 * @property {number[]} clues
 * @property {number[]} grounds The clues nearest behind it, if it uses none itself.
 * @property {number[]} cells What it decides; none if the board has no place for that.
 * @property {number[]} leads The earlier hints whose findings it uses, though the board cannot show them.
 * @property {Passage[]} [why] The steps of a supposition.
 */

/**
 * @typedef {object} Passage
 * @property {string} text
 * @property {number[]} clues
 * @property {number[]} ticks The cells that it ticks for the sake of the argument.
 * @property {number[]} crosses
 */

/** @typedef {'' | 'x' | 'o'} Mark Blank, crossed out or ticked. */
/** @typedef {[key: string, value: string]} Edit */
/** @typedef {[key: string, before: string, after: string][]} Move */
/** @typedef {{entries: Edit[], done: Move[], undone: Move[], autoCross: boolean}} Snapshot */

export {};
