puzzle "The safe"

circle seat: 1..3
category guest: Ann, Bob, Cy
unknown dial: 1..6
unknown code: 1..100000
flag alarm

1. Ann is seat 1
2. Bob is_just_left_of Ann
3. dial = seat of Bob + seat of Cy
4. code = 1000 * dial + 42
5. alarm iff dial < 3
