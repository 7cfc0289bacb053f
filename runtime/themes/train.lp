puzzle "{The night train|All aboard|The midnight express|Tickets, please|Strangers on the sleeper}"
story "{The night train has just pulled out of the station.|The sleeper is rattling through the dark.|Snow has brought the night train to a halt.} {The guard has mislaid the passenger list.|The reservation cards have all been muddled.} Use what the steward has noticed to put things straight."

positions carriage: 1..12

category name: Anton, Bianca, Cyrus, Dalia, Emil, Freya, Goran, Hana, Ivo, Jasmin, Kofi, Leila
phrase name: "{}"

category destination: Berlin, Budapest, Hamburg, Lyon, Milan, Munich, Prague, Venice, Vienna,
  Warsaw, Zagreb, Zurich
phrase destination: "the passenger going to {}", "the passenger who is bound for {}"

category luggage: basket, briefcase, handbag, hatbox, holdall, kitbag, parcel, rucksack, satchel,
  suitcase, toolbox, trunk
phrase luggage: "the passenger who carries a {}", "the passenger with the {}"

category book: biography, comic, cookbook, dictionary, fairy tale, ghost story, guidebook, memoir,
  play, romance, thriller, western
phrase book: "the passenger reading a {}"

category snack: almonds, biscuits, cherries, crisps, dates, figs, grapes, olives, popcorn, pretzels,
  sandwiches, toffees
phrase snack: "the passenger eating {}"

category hat: beanie, beret, boater, bonnet, bowler, fedora, fez, flat cap, panama, sombrero,
  top hat, trilby
phrase hat: "the passenger who wears a {}", "the passenger wearing a {}"

category job: actor, banker, botanist, chemist, dancer, diplomat, engineer, jeweller, journalist,
  judge, poet, surgeon
phrase job: "the {}"

category language: Arabic, Danish, Dutch, Greek, Hindi, Italian, Korean, Polish, Swahili, Thai,
  Turkish, Welsh
phrase language: "the passenger learning {}"

category drink: beer, cider, cocoa, cola, espresso, lemonade, milk, orange juice, tea, tonic, water,
  wine
phrase drink: "the passenger drinking {}", "the passenger who orders {}"

category coat: beige, black, brown, green, grey, navy, purple, red, striped, tartan, white, yellow
phrase coat: "the passenger in the {} coat", fact "wears the {} coat"

category lost item: camera, comb, glove, key, passport, pen, ring, scarf, ticket, torch, wallet,
  watch
phrase lost item: "the passenger missing a {}"

category game: backgammon, bridge, chess, cribbage, dominoes, draughts, ludo, mahjong, patience,
  poker, rummy, whist
phrase game: "the passenger who plays {}"
