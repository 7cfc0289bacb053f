puzzle "Enough to go on"

positions house: 1..3
category owner: Ann, Bob, Cy
category pet: cat, dog, fish

1. Ann is house 1
2. fish is_left_of dog
3. fish is_left_of cat

ask owner of fish, Bob is fish
