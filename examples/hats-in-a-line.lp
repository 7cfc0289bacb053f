puzzle "Hats in a line"
story "Ada stands at the front of a line, Ben in the middle and Cleo at the back. Each wears a hat, and sees only the hats in front. All three know that there are just two red hats to go round."
# Four solutions remain, and all give the same answer.

unknown front, middle, back: black, red
count(front is red, middle is red, back is red) <= 2

Cleo sees front, middle
Ben sees front
Ada sees nothing

Cleo doesn't know back
Ben doesn't know middle
Ada knows front

ask front as "What colour is Ada's hat?"

phrase front: "Ada's hat"
phrase middle: "Ben's hat"
phrase back: "Cleo's hat"
