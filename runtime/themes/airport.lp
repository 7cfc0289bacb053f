puzzle "{The departure board|Final call|Ready for take-off|At the gate|The morning flights}"
story "{The departure board has gone blank.|The airport’s computers are down.} {The travellers are growing restless.|The queue at the information desk is growing.} Use what the ground staff remember to work out when everyone leaves."

category departure time: 7:00am, 7:30am, 8:00am, 8:30am, 9:00am, 9:30am, 10:00am, 10:30am, 11:00am,
  11:30am, 12:00pm, 12:30pm
phrase departure time: "the traveller who leaves at {}"

category name: Anya, Bilal, Cora, Declan, Eva, Frank, Gloria, Henrik, Indira, Jorge, Kim, Lars
phrase name: "{}"

category destination: Accra, Bangkok, Cairo, Dublin, Hanoi, Lima, Madrid, Nairobi, Oslo, Rome,
  Seoul, Toronto
phrase destination: "the traveller flying to {}", "the traveller who is bound for {}"

category airline: Air Albatross, Bluewing, Cirrus Air, Dovetail, Egret Air, Fairwind, Gannet Air,
  High Road, Ibis Air, Jetty, Kestrel Air, Larkline
phrase airline: "the traveller who flies with {}", short "the {} passenger", "the traveller who is booked with {}"

category suitcase: black, blue, brown, green, orange, pink, purple, red, silver, tartan, white,
  yellow
phrase suitcase: "the traveller with the {} suitcase"

category occasion: auction, birthday party, concert, conference, festival, graduation, interview,
  premiere, reunion, tournament, trade fair, wedding
phrase occasion: "the traveller going to a {}"

category purchase: batteries, chocolate, earplugs, headphones, magazines, mints, perfume, postcards,
  shortbread, socks, sun cream, sunglasses
phrase purchase: "the traveller who buys {}", "the traveller who picks up {}"

category job: architect, athlete, buyer, chef, diplomat, geologist, interpreter, lecturer, novelist,
  photographer, surgeon, violinist
phrase job: "the {}"

category breakfast: bagels, beans, croissants, eggs, fruit, muesli, noodles, pancakes, porridge,
  toast, waffles, yoghurt
phrase breakfast: "the traveller who eats {}"

category film: biopic, cartoon, comedy, documentary, fantasy, horror film, musical, mystery,
  romance, thriller, war film, western
phrase film: "the traveller who watches a {}"

category forgotten item: belt, camera, charger, hairbrush, hat, map, notebook, razor, swimsuit,
  toothbrush, towel, umbrella
phrase forgotten item: "the traveller who forgets a {}"

category companion: aunt, brother, colleague, cousin, daughter, friend, grandparent, nephew, niece,
  sister, son, uncle
phrase companion: "the traveller who is accompanied by a {}", short "the traveller with a {}"

category drink: apple juice, cocoa, coffee, cola, espresso, ginger ale, lemonade, milk, tea,
  tomato juice, tonic, water
phrase drink: "the traveller who drinks {}"
