puzzle "{The house party|A weekend in the country|The guest wing|Trouble at the manor|The butler’s dilemma}"
story "{The countess has guests for the weekend.|A storm has stranded a party of guests at the manor.|The manor is full for the summer ball.} {The butler has mislaid his list of rooms.|The visitors’ book has vanished from the hall.} What the servants have noticed will have to do."

positions room: 1..12

category name: Agatha, Basil, Cecily, Dorian, Edith, Fergus, Gwen, Horace, Iris, Jasper, Kitty,
  Lionel
phrase name: "{}"

category occupation: aviator, banker, colonel, doctor, explorer, judge, magician, novelist, painter,
  professor, singer, vicar
phrase occupation: "the {}"

category accessory: bow tie, brooch, cloak, cravat, locket, monocle, pocket watch, signet ring,
  silk scarf, top hat, veil, waistcoat
phrase accessory: "the guest who wears a {}", "the guest wearing a {}"

category drink: brandy, champagne, claret, cocoa, coffee, gin, lemonade, port, rum, sherry, tea,
  whisky
phrase drink: "the guest who drinks {}", "the guest who sips {}"

category alibi: attic, ballroom, boathouse, cellar, chapel, gallery, garden, kitchen, library,
  pantry, stables, study
phrase alibi: "the guest who claims to have been in the {}", short "the guest with the {} alibi"

category hair colour: auburn, black, blond, brown, chestnut, copper, golden, grey, red, sandy,
  silver, white
phrase hair colour: "the guest with {} hair"

category pastime: archery, billiards, birdwatching, bridge, charades, chess, croquet, embroidery,
  fishing, riding, sailing, tennis
phrase pastime: "the guest who enjoys {}", "the guest who is fond of {}"

category home town: Bath, Dover, Durham, Ely, Harrogate, Lincoln, Ludlow, Norwich, Rye, Whitby,
  Windsor, York
phrase home town: "the guest from {}"

category dog: beagle, bulldog, collie, corgi, dachshund, greyhound, mastiff, poodle, pug, setter,
  spaniel, whippet
phrase dog: "the guest who owns a {}", "the {} owner"

category scent: camphor, cedar, cloves, lavender, leather, lemon, peppermint, roses, soap, tobacco,
  vanilla, woodsmoke
phrase scent: "the guest who smells of {}"

category motive: ambition, boredom, curiosity, envy, fear, greed, guilt, love, loyalty, pride,
  revenge, spite
phrase motive: "the guest who is driven by {}"

category transport: airship, balloon, bicycle, biplane, boat, bus, coach, limousine, motorcycle,
  taxi, train, tram
phrase transport: "the guest who travels by {}", short "the {} traveller"
