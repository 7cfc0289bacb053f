positions house: 1..3
category owner: Ann, Bob, Cy
category pet: cat, dog, fish

Ann is_just_left_of dog
Bob is not fish
ask owner of fish
