puzzle "Sudoku"
setup "Fill each cell of the 9 by 9 square with a digit from 1 to 9."

unknown cell(1..9, 1..9): 1..9
phrase cell: "the cell in row {}, column {}"

every r in 1..9: all_different(c in 1..9: cell(r, c)) as "No digit comes twice in a row."
every c in 1..9: all_different(r in 1..9: cell(r, c)) as "No digit comes twice in a column."
every a in 0..2, b in 0..2:
  all_different(r in 1..3, c in 1..3: cell(3 * a + r, 3 * b + c)) as "No digit comes twice in a 3 by 3 box."

cell(1, 5) = 5 and cell(1, 6) = 8 and cell(1, 7) = 2 and cell(1, 8) = 3
cell(2, 3) = 3 and cell(2, 6) = 2
cell(3, 1) = 4 and cell(3, 5) = 3 and cell(3, 8) = 6
cell(4, 2) = 2 and cell(4, 5) = 9 and cell(4, 7) = 4 and cell(4, 8) = 1
cell(5, 2) = 8 and cell(5, 4) = 7 and cell(5, 6) = 5 and cell(5, 8) = 2
cell(6, 2) = 3 and cell(6, 3) = 6 and cell(6, 5) = 2 and cell(6, 8) = 7
cell(7, 2) = 4 and cell(7, 5) = 6 and cell(7, 9) = 3
cell(8, 4) = 5 and cell(8, 7) = 7
cell(9, 2) = 9 and cell(9, 3) = 5 and cell(9, 4) = 2 and cell(9, 5) = 8

ask cell(5, 5) as "Which digit goes in the centre?"
