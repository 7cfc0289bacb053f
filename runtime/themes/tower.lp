puzzle "{The tower block|Going up|Upstairs, downstairs|The new caretaker|High living}"
story "{The tower block has a new caretaker.|The labels have peeled off the buzzers in the lobby.|A pile of parcels is waiting in the lobby.} {The tenants keep to themselves, but the walls are thin.|All there is to go on is talk overheard on the landings.} Work out who lives on which floor."

positions floor: 1..12
phrase floor: verb "lives"

category name: Amara, Boris, Carmen, Dmitri, Esme, Felix, Gita, Hamid, Ingrid, Jun, Kwame, Lotte
phrase name: "{}"

category door: black, blue, glass, green, grey, oak, pink, purple, red, steel, white, yellow
phrase door: "the tenant with the {} door"

category house plant: begonia, bonsai, cactus, fern, fig tree, geranium, lemon tree, orchid, palm,
  rubber plant, spider plant, yucca
phrase house plant: "the tenant who grows a {}"

category job: accountant, barber, chef, coder, electrician, firefighter, florist, midwife, optician,
  paramedic, sculptor, translator
phrase job: "the {}"

category music: blues, disco, folk, gospel, hip-hop, jazz, opera, punk, reggae, salsa, soul, techno
phrase music: "the tenant who listens to {}", noun "taste in music", "the {} fan",
  fact "listens to {}"

category pet: budgie, cat, chinchilla, cockatoo, gerbil, guinea pig, iguana, mouse, newt, poodle,
  snake, terrier
phrase pet: "the tenant who keeps a {}", "the {} owner"

category dinner: chowder, curry, dumplings, falafel, goulash, lasagne, moussaka, noodles, paella,
  risotto, stew, tacos
phrase dinner: "the tenant who cooks {}"

category hobby: archery, baking, climbing, fencing, juggling, knitting, origami, pottery, rowing,
  sewing, sketching, yoga
phrase hobby: "the tenant who enjoys {}", "the tenant who is keen on {}"

category delivery: bookcase, desk, fridge, kettle, lamp, mattress, mirror, piano, rug, sofa,
  toaster, wardrobe
phrase delivery: "the tenant expecting a {}"

category home town: Austin, Bergen, Cardiff, Cork, Lagos, Leeds, Osaka, Perth, Porto, Pune, Quito,
  Turin
phrase home town: "the tenant from {}", "the tenant who comes from {}"

category complaint: bins, damp, doorbell, drains, heating, lift, lighting, noise, parking, pigeons,
  rent, stairs
phrase complaint: "the tenant who complains about the {}"

category subject: astronomy, biology, drama, economics, geology, history, Latin, law, medicine,
  philosophy, physics, statistics
phrase subject: "the tenant who studies {}"
