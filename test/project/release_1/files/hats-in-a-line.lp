# Each sees only the hats in front, and all know that there are just two red hats.
puzzle "Hats in a line"
# Four solutions remain, and all give the same answer.

unknown front, middle, back: black, red
count(front is red, middle is red, back is red) <= 2

Cleo sees front, middle
Ben sees front
Ada sees nothing

Cleo doesn't know back
Ben doesn't know middle
Ada knows front

ask front
