/** @import {Cells} from './cells.js' */
/** @import {Position} from './position.js' */
import { candidateBoard } from './candidates.js';
import { showMark } from './cell_button.js';
import { findAll } from './dom.js';
import { familyBoards } from './families.js';
import { fieldBoard, showFields } from './fields.js';
import { matchTable, showMatches } from './matches.js';
import { ringDiagram } from './ring.js';
import { staircaseBoard } from './staircase.js';
import { leftOutBoard, stripBoard } from './strips.js';
import { showFilledSlots, tileBoard } from './tiles.js';

/**
 * Fills `board` with whichever parts the puzzle needs.
 * @param {HTMLElement} board
 * @param {Cells} cells
 */
export function buildBoard(board, cells) {
  const { grid, circle, leftOut, strips, candidates, fields } = cells.data;
  if (grid === 'tiles') board.append(tileBoard(cells));
  if (grid === 'staircase') board.append(staircaseBoard(cells));
  if (leftOut.length > 0) board.append(leftOutBoard(cells));
  if (grid === 'staircase') board.append(matchTable(cells));
  board.append(...familyBoards(cells));
  if (strips.length > 0) board.append(stripBoard(cells));
  if (grid === 'tiles' && circle) board.append(ringDiagram(cells));
  if (candidates.rows.length > 0) board.append(candidateBoard(candidates));
  if (fields.length > 0) board.append(fieldBoard(fields));
}

/**
 * @param {HTMLElement} board
 * @param {Position} position
 */
export function showPosition(board, position) {
  for (const button of findAll(board, '[data-cell]')) showMark(button, position);
  showFilledSlots(board, position);
  showMatches(board, position);
  showFields(board, position);
}
