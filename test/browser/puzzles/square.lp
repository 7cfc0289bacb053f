puzzle "A small Sudoku"

unknown cell(1..4, 1..4): 1..4
phrase cell: "R{}C{}"

every r in 1..4: all_different(c in 1..4: cell(r, c))
every c in 1..4: all_different(r in 1..4: cell(r, c))
every a in 0..1, b in 0..1: all_different(r in 1..2, c in 1..2: cell(2 * a + r, 2 * b + c))
cell(1, 1) = 1 and cell(2, 3) = 1 and cell(2, 4) = 2 and cell(3, 2) = 1 and cell(3, 3) = 4 and cell(4, 1) = 4
