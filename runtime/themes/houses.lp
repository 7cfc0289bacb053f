puzzle "{The street|Good neighbours|Over the garden fence|The street party|New on the round|Behind closed doors}"
story "{The new postman has yet to learn his round.|The street party is coming, and nobody has made a list of the neighbours.|A gale has blown away every nameplate in the street.} {Luckily, this is a street that loves to gossip.|A few scribbled notes are all there is to go on.|The corner shop has picked up a thing or two.} Work out who lives where."

positions house: 1..12
phrase house: verb "lives"

category name: Alice, Ben, Chloe, Dev, Elena, Farid, Grace, Hugo, Imani, Jonas, Keiko, Luca
phrase name: "{}"

category colour: black, blue, brown, green, grey, orange, pink, purple, red, turquoise, white,
  yellow
phrase colour: "the {} house"

category pet: canary, cat, dog, ferret, gecko, goldfish, hamster, parrot, pony, rabbit, tortoise,
  zebra
phrase pet: "the person who keeps a {}", "the {} owner"

category drink: apple juice, cider, cocoa, coffee, cola, ginger beer, kefir, lemonade, milk, soda,
  tea, water
phrase drink: "the person who drinks {}", "the {} drinker", fact "drinks {}"

category job: architect, baker, dentist, farmer, lawyer, librarian, nurse, pilot, plumber, tailor,
  teacher, vet
phrase job: "the {}"

category instrument: banjo, cello, clarinet, drums, flute, guitar, harp, oboe, piano, trumpet, tuba,
  violin
phrase instrument: "the person who plays the {}"

category flower: asters, dahlias, daisies, irises, lilies, lupins, orchids, peonies, poppies, roses,
  sunflowers, tulips
phrase flower: "the person who grows {}", "the person who plants {}"

category vehicle: bicycle, camper, hatchback, jeep, limousine, lorry, minibus, motorbike, scooter,
  tandem, tractor, van
phrase vehicle: "the person who owns a {}"

category home country: Brazil, Canada, Egypt, Finland, Ghana, India, Japan, Kenya, Mexico, Norway,
  Peru, Spain
phrase home country: "the person from {}", "the person who comes from {}"

category sport: badminton, cricket, football, golf, hockey, netball, polo, rugby, snooker, squash,
  tennis, volleyball
phrase sport: "the person who plays {}"

category breakfast: bagels, croissants, crumpets, eggs, grapefruit, kippers, muesli, pancakes,
  porridge, toast, waffles, yoghurt
phrase breakfast: "the person who eats {}", "the person who breakfasts on {}"

category collection: buttons, clocks, coins, comics, fossils, maps, marbles, postcards, records,
  shells, stamps, teapots
phrase collection: "the person who collects {}"
