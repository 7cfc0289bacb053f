puzzle "Einstein's riddle"
# Five houses stand in a row. Who keeps the fish?

positions house: 1..5
category nationality: Norwegian, Brit, Swede, Dane, German
category drink: coffee, milk, beer, tea, water
category colour: blue, green, white, red, yellow
category pet: fish, birds, dogs, horses, cats
category smoke: Blends, Pall Mall, Bluemasters, Dunhill, Prince

phrase nationality: "the {}"
phrase drink: "the {} drinker"
phrase colour: "the owner of the {} house"
phrase pet: "the keeper of the {}"
phrase smoke: "the {} smoker"

1. Brit is red as "The Brit lives in the red house."
2. Swede is dogs as "The Swede keeps dogs."
3. Dane is tea as "The Dane drinks tea."
4. green is_just_left_of white as "The green house is just left of the white house."
5. green is coffee as "The owner of the green house drinks coffee."
6. Pall Mall is birds as "The Pall Mall smoker keeps birds."
7. yellow is Dunhill as "The owner of the yellow house smokes Dunhill."
8. milk is house 3 as "The owner of the middle house drinks milk."
9. Blends is_adjacent_to cats as "The Blends smoker lives next to the one who keeps cats."
10. Norwegian is house 1 as "The Norwegian lives in the first house."
11. horses is_adjacent_to Dunhill as "The one who keeps horses lives next to the Dunhill smoker."
12. Bluemasters is beer as "The Bluemasters smoker drinks beer."
13. German is Prince as "The German smokes Prince."
14. Norwegian is_adjacent_to blue as "The Norwegian lives next to the blue house."
15. Blends is_adjacent_to water as "The Blends smoker has a neighbour who drinks water."

ask nationality of fish
