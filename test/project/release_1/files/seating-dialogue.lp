# Knowledge about a grid: the waiter and the host each see a part of the table.
puzzle "A dialogue about a grid"

positions seat: 1..4
category guest: Ann, Bob, Cy, Dee
category drink: tea, milk, cola, beer

Ann is_left_of tea
Bob is_adjacent_to milk
cola is_just_right_of Cy
Dee is not seat 1

Waiter sees seat of tea, seat of beer
Host sees seat of Ann

Host says Waiter doesn't know
Waiter says I know guest of tea
