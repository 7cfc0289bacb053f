category pet: cat, dog
category owner: Ann, Bob
Ann is caat
