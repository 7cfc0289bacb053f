puzzle "{The family reunion|Cousins galore|All in the family|Together again|The family album}"
story "{The cousins have gathered for their yearly reunion.|The whole family is back under one roof.} {Grandmother can never remember which cousin is which.|The captions for the family album have yet to be written.} Use the family gossip to work out everyone’s age."

category age: 21..54 step 3
phrase age: "the cousin who is {} years old"

category name: Aisha, Bram, Clara, Diego, Effie, Finn, Gemma, Hari, Ines, Jamal, Katya, Liam
phrase name: "{}"

category dish: apple pie, biryani, brownies, coleslaw, focaccia, hummus, lasagne, meatballs,
  pavlova, potato salad, quiche, trifle
phrase dish: "the cousin who brings the {}"

category home city: Auckland, Berlin, Chicago, Delhi, Edinburgh, Geneva, Havana, Istanbul, Jakarta,
  Kyoto, Lisbon, Montreal
phrase home city: "the cousin who lives in {}", "the cousin from {}"

category job: baker, carpenter, chemist, drummer, engineer, florist, journalist, lifeguard, nurse,
  pilot, vet, zookeeper
phrase job: "the {}"

category party trick: beatbox, do magic, juggle, moonwalk, read palms, ride a unicycle, somersault,
  spin plates, tap-dance, walk on stilts, whistle, yodel
phrase party trick: "the cousin who can {}"

category jumper: black, blue, cream, green, grey, orange, pink, purple, red, spotted, striped,
  yellow
phrase jumper: "the cousin in the {} jumper", fact "wears the {} jumper",
  "the cousin who wears the {} jumper"

category pet: cat, dog, duck, ferret, goat, goldfish, hamster, lizard, parrot, pony, rabbit,
  tortoise
phrase pet: "the cousin who has a {}", "the {} owner"

category game: bingo, boules, cards, charades, chess, croquet, darts, dominoes, rounders, sardines,
  skittles, table tennis
phrase game: "the cousin who wants to play {}", short "the {} fan"

category heirloom: clock, diary, locket, medal, piano, portrait, quilt, rocking chair, sword,
  tea set, telescope, violin
phrase heirloom: "the cousin who inherits the {}"

category bed: attic, barn, boathouse, caravan, cellar, conservatory, hammock, lounge, nursery,
  study, summerhouse, tent
phrase bed: "the cousin who sleeps in the {}"

category chore: cooking, decorating, driving, dusting, hoovering, ironing, laundry, mowing,
  shopping, sweeping, washing-up, weeding
phrase chore: "the cousin who does the {}"

category nickname: Ace, Biscuit, Chip, Dizzy, Flash, Ginger, Jinx, Midge, Noodle, Pip, Scout, Ziggy
phrase nickname: "the cousin who is known as {}"
