# The clues link all the categories, so the count is no plain product.
positions house: 1..6
category name: Elena, Farid, Hugo, Jonas, Keiko, Luca
category colour: brown, green, grey, orange, red, yellow
category flower: asters, daisies, irises, peonies, poppies, tulips
category sport: badminton, cricket, hockey, netball, polo, tennis
category collection: coins, comics, fossils, maps, marbles, stamps

irises is_left_of hockey
brown is_left_of tulips
green is_adjacent_to orange
polo is_just_between green and cricket
yellow is_adjacent_to irises
marbles is_just_between comics and Elena
Farid is_just_between badminton and red
Keiko is_just_between maps and comics
Jonas is_left_of maps
maps is_left_of brown
