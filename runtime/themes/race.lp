puzzle "{The fun run|The finishing line|A close-run thing|Race day|Round the park}"
story "{The annual fun run is over, and there were no ties.|The runners are home at last, and there were no ties.} {Unfortunately, rain has washed the ink off the results.|Unfortunately, the marshal has lost the results.} The spectators remember just enough to sort things out."

positions place: 1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th
phrase place: verb "finishes"

category name: Abel, Bea, Callum, Dina, Eli, Fatima, Gus, Holly, Idris, Jade, Kiran, Lena
phrase name: "{}"

category costume: astronaut, banana, bee, carrot, clown, dinosaur, knight, lobster, penguin, pirate,
  robot, wizard
phrase costume: "the runner dressed as a {}"

category shoe colour: black, blue, gold, green, grey, orange, pink, purple, red, silver, white,
  yellow
phrase shoe colour: "the runner in {} shoes", fact "wears {} shoes"

category club: Arrows, Comets, Falcons, Foxes, Hares, Harriers, Otters, Pacers, Rovers, Striders,
  Swifts, Trotters
phrase club: "the runner who belongs to the {}", "the runner who runs for the {}"

category cause: food bank, hospice, hospital, library, lifeboat, museum, orchestra, playground,
  school, theatre, youth club, zoo
phrase cause: "the runner raising money for the {}"

category snack: apricots, chocolate, dates, flapjack, fudge, jelly beans, malt loaf, marzipan,
  melon, oatcakes, peanuts, raisins
phrase snack: "the runner who eats {}", "the runner who snacks on {}"

category home town: Bangor, Bath, Derby, Exeter, Hull, Luton, Oxford, Ripon, Stirling, Truro, Wigan,
  York
phrase home town: "the runner from {}", "the runner who comes from {}"

category job: butcher, cashier, doctor, editor, gardener, joiner, mechanic, painter, pharmacist,
  scientist, soldier, waiter
phrase job: "the {}"

category coach: Mr Adams, Mr Cruz, Mr Evans, Mr Gill, Mr Ito, Mr Khan, Ms Bell, Ms Diaz, Ms Frost,
  Ms Hart, Ms Jones, Ms Lowe
phrase coach: "the runner who trains with {}", short "{}'s runner", "the runner who is coached by {}"

category lucky charm: acorn, button, coin, feather, horseshoe, key, marble, pebble, ribbon, shell,
  thimble, whistle
phrase lucky charm: "the runner who carries a {}"

category training ground: airfield, beach, cliffs, common, dunes, golf course, moor, pier,
  ring road, towpath, track, treadmill
phrase training ground: "the runner who practises on the {}"

category drink: apple juice, cocoa, coconut water, coffee, cola, ginger ale, lemonade, milk, squash,
  tea, tonic, water
phrase drink: "the runner who drinks {}"
