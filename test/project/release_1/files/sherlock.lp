puzzle "Six houses"
# A 6x6 grid with the five kinds of clue of the computer game Sherlock: a given place, the same house,
# next door, somewhere to the left, and three in a row.

positions house: 1..6
category person: Ada, Basil, Clara, Desmond, Edith, Felix
category colour: red, orange, yellow, green, blue, violet
category fruit: apple, banana, cherry, grape, lemon, pear
category pet: canary, cat, dog, goat, rabbit, tortoise
category sport: archery, boxing, cricket, fencing, golf, rowing
category instrument: cello, drums, flute, harp, piano, violin

phrase colour: "the owner of the {} house"
phrase fruit: "the {} grower"
phrase pet: "the {} keeper"
phrase sport: "the {} fan"
phrase instrument: "the {} player"

1. Ada is house 2
2. green is_adjacent_to cherry
3. fencing is_just_between pear and Clara
4. harp is_just_between red and pear
5. goat is_just_between rowing and banana
6. grape is_left_of Clara
7. pear is_left_of red
8. violet is_just_between lemon and Basil
9. Felix is_just_between golf and boxing
10. blue is_just_between apple and drums
11. cat is orange
12. boxing is_just_between dog and fencing
13. tortoise is piano
14. grape is dog
15. Edith is violin
16. lemon is Clara
17. drums is_adjacent_to archery
18. orange is_adjacent_to rabbit
19. blue is_left_of flute

ask person of tortoise
