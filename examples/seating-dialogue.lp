puzzle "A dialogue about a grid"
story "Four guests sit along a table, each with a drink. The waiter and the host can each see a part of it, and they compare notes."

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

ask guest of tea as "Who drinks tea?", seat of tea as "In which seat?"

phrase drink: "the guest who drinks {}"
