puzzle "The house party"

positions room: 1..12

category name: Agatha, Basil, Cecily, Dorian, Edith, Fergus, Gwen, Horace, Iris, Jasper, Kitty,
  Lionel
phrase name: "{}"

category occupation: aviator, banker, colonel, doctor, explorer, judge, magician, novelist, painter,
  professor, singer, vicar
phrase occupation: "the {}"

category accessory: bow tie, brooch, cloak, cravat, locket, monocle, pocket watch, signet ring,
  silk scarf, top hat, veil, waistcoat
phrase accessory: "the guest who wears a {}"

category drink: brandy, champagne, claret, cocoa, coffee, gin, lemonade, port, rum, sherry, tea,
  whisky
phrase drink: "the guest who drinks {}"

category alibi: attic, ballroom, boathouse, cellar, chapel, gallery, garden, kitchen, library,
  pantry, stables, study
phrase alibi: "the guest who claims to have been in the {}"

category hair colour: auburn, black, blond, brown, chestnut, copper, golden, grey, red, sandy,
  silver, white
phrase hair colour: "the guest with {} hair"

category pastime: archery, billiards, birdwatching, bridge, charades, chess, croquet, embroidery,
  fishing, riding, sailing, tennis
phrase pastime: "the guest who enjoys {}"

category home town: Bath, Dover, Durham, Ely, Harrogate, Lincoln, Ludlow, Norwich, Rye, Whitby,
  Windsor, York
phrase home town: "the guest from {}"

category dog: beagle, bulldog, collie, corgi, dachshund, greyhound, mastiff, poodle, pug, setter,
  spaniel, whippet
phrase dog: "the guest who owns a {}"

category scent: camphor, cedar, cloves, lavender, leather, lemon, peppermint, roses, soap, tobacco,
  vanilla, woodsmoke
phrase scent: "the guest who smells of {}"

category motive: ambition, boredom, curiosity, envy, fear, greed, guilt, love, loyalty, pride,
  revenge, spite
phrase motive: "the guest who is driven by {}"

category transport: airship, balloon, bicycle, biplane, boat, bus, coach, limousine, motorcycle,
  taxi, train, tram
phrase transport: "the guest who travels by {}"
