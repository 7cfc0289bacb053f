puzzle "The bake sale"

category baker: Ann, Bob, Cy
category cake: lemon, ginger, plum
category price: $2, $3, $4

1. Ann is ginger
2. price of lemon = price of Ann + 2
3. Bob is not plum

ask price of Cy
