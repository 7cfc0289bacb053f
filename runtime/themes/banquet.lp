puzzle "{The round table|The seating plan|Dinner is served|A place for everyone|The annual dinner}"
story "{The annual dinner is about to begin.|The gong has sounded for the banquet.} {A draught has scattered the place cards.|The head waiter has lost the seating plan.} Use the waiters’ notes to work out who sits where."

circle seat: 1..12
phrase seat: verb "sits"

category name: Arjun, Bella, Carlos, Daphne, Ewan, Fiona, Gustav, Helga, Ismail, Julia, Kenji, Lucia
phrase name: "{}"

category main course: curry, duck, gnocchi, lamb, lobster, paella, ravioli, risotto, salmon, steak,
  tofu, venison
phrase main course: "the diner who orders {}", "the diner who chooses {}"

category dessert: baklava, cheesecake, crumble, fruit salad, ice cream, mousse, pavlova,
  rice pudding, sorbet, strudel, tiramisu, trifle
phrase dessert: "the diner who finishes with {}"

category drink: ale, champagne, cider, ginger beer, grape juice, iced tea, lemonade, mead, punch,
  tonic, water, wine
phrase drink: "the diner who drinks {}"

category soup: beetroot, carrot, celery, leek, lentil, mushroom, nettle, onion, parsnip, pea,
  pumpkin, tomato
phrase soup: "the diner who starts with {} soup"

category outfit: black, blue, brown, gold, green, grey, pink, purple, red, silver, white, yellow
phrase outfit: "the diner dressed in {}", "the diner who wears {}"

category job: admiral, architect, astronomer, barrister, comedian, composer, historian, inventor,
  mayor, potter, publisher, surgeon
phrase job: "the {}"

category topic: cars, cats, fashion, films, football, gardening, money, music, poetry, politics,
  science, travel
phrase topic: "the diner who talks about {}", "the diner who chats about {}"

category gift: balloons, biscuits, books, candles, cheese, chocolates, flowers, honey, jam, olives,
  peaches, truffles
phrase gift: "the diner who brings {}"

category home city: Athens, Cairo, Dublin, Lima, Lisbon, Madrid, Nairobi, Oslo, Rome, Seoul, Sydney,
  Toronto
phrase home city: "the diner who lives in {}", "the diner from {}"

category dance: bolero, charleston, foxtrot, jive, mambo, mazurka, polka, quickstep, rumba, samba,
  tango, waltz
phrase dance: "the diner who dances the {}"

category gem: amethyst, aquamarine, diamond, emerald, garnet, moonstone, opal, pearl, ruby,
  sapphire, topaz, zircon
phrase gem: "the diner who wears a {}"
