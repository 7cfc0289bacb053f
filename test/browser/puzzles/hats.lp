puzzle "Hats in a line"

unknown front, middle, back: black, red
count(front is red, middle is red, back is red) <= 2

Cleo sees front, middle
Ben sees front
Ada sees nothing

Cleo doesn't know back
Ben doesn't know middle
Ada knows front

ask front
