puzzle "{The antiques market|Bargain hunters|A good find|Old and curious|Saturday at the stalls}"
story "{It is a busy morning at the antiques market, and nobody goes home empty-handed.|The bargain hunters have been out at the antiques market since dawn.} {Unfortunately, the receipts have been shuffled.|By closing time, the sales book has gone missing.} Work out what each shopper pays."

category price: $10, $15, $20, $25, $30, $35, $40, $45, $50, $55, $60, $65
phrase price: "the shopper who pays {}"

category name: Ada, Bruno, Celia, Dylan, Erin, Femi, Greta, Hassan, Isla, Joel, Kira, Leon
phrase name: "{}"

category purchase: birdcage, chessboard, clock, compass, globe, lamp, mirror, quilt, radio, teapot,
  typewriter, vase
phrase purchase: "the shopper who buys the {}", "the shopper who picks the {}"

category dealer: Mr Abbot, Mr Cole, Mr Eze, Mr Gray, Mr Innes, Mr Kemp, Ms Birch, Ms Dunn, Ms Finch,
  Ms Hale, Ms Joshi, Ms Lund
phrase dealer: "the shopper who deals with {}", short "{}'s customer", "the shopper who haggles with {}"

category home town: Albany, Boston, Camden, Denver, Eugene, Fresno, Helena, Juneau, Mobile, Omaha,
  Reno, Tulsa
phrase home town: "the shopper from {}"

category recipient: aunt, brother, colleague, cousin, daughter, friend, godmother, grandson, nephew,
  niece, sister, uncle
phrase recipient: "the shopper who needs a present for a {}", short "the buyer for a {}"

category bag: black, blue, canvas, green, leather, paper, red, spotted, straw, striped, white,
  yellow
phrase bag: "the shopper with the {} bag"

category lunch: bagel, burger, burrito, hot dog, kebab, omelette, pasty, pizza, pretzel, salad,
  samosa, waffle
phrase lunch: "the shopper who eats a {}"

category transport: bicycle, bus, canoe, ferry, motorbike, scooter, skateboard, subway, taxi, train,
  tram, van
phrase transport: "the shopper who travels by {}", short "the {} traveller", "the shopper who comes by {}"

category job: actor, banker, chef, dentist, designer, farmer, lawyer, nurse, pilot, plumber,
  reporter, teacher
phrase job: "the {}"

category collection: bottles, coins, dolls, fans, keys, medals, postcards, posters, records, spoons,
  stamps, thimbles
phrase collection: "the shopper who collects {}"

category wrapping: brown paper, bubble wrap, cardboard, cellophane, cloth, crepe paper, felt, foil,
  newspaper, sacking, tissue, velvet
phrase wrapping: "the shopper who asks for {}"

category drink: chai, cider, cocoa, coffee, cola, lemonade, milk, orange juice, root beer, soda,
  tea, water
phrase drink: "the shopper who drinks {}"
