puzzle "{The village show|Best in show|The judges’ verdict|Green fingers|Under the marquee}"
story "{The judges have finished their round of the village show.|It is prize day at the village show.} {Unfortunately, a gust has carried off the score cards.|Unfortunately, tea has been spilt over the score sheet.} Use the talk in the marquee to work out each gardener’s score."

category score: 40 points, 45 points, 50 points, 55 points, 60 points, 65 points, 70 points,
  75 points, 80 points, 85 points, 90 points, 95 points
phrase score: "the gardener who scores {}"

category name: Alf, Beryl, Colin, Doris, Eric, Flora, Gareth, Hilda, Ivan, Joyce, Kamal, Lorna
phrase name: "{}"

category vegetable: beans, cabbages, carrots, leeks, marrows, onions, parsnips, peas, potatoes,
  pumpkins, radishes, turnips
phrase vegetable: "the gardener who grows {}"

category flower: asters, begonias, carnations, dahlias, fuchsias, gladioli, lilies, marigolds,
  pansies, roses, sweet peas, zinnias
phrase flower: "the gardener who shows {}"

category jam: apricot, blackcurrant, cherry, damson, fig, gooseberry, peach, plum, quince,
  raspberry, rhubarb, strawberry
phrase jam: "the gardener who makes {} jam"

category village: Ashby, Brookend, Coldwell, Dunmere, Elmstow, Fernley, Greyford, Holt, Ivybank,
  Kelby, Longmoor, Marsh End
phrase village: "the gardener from {}", "the gardener who lives in {}"

category pest: ants, aphids, caterpillars, deer, mice, moles, pigeons, rabbits, slugs, squirrels,
  wasps, weevils
phrase pest: "the gardener who battles {}", "the gardener who is plagued by {}"

category secret: bone meal, cold tea, compost, eggshells, leaf mould, manure, nettles, rainwater,
  seaweed, singing, straw, wood ash
phrase secret: "the gardener who swears by {}"

category tool: bucket, dibber, fork, hoe, hose, pruning knife, rake, sickle, sieve, spade, trowel,
  watering can
phrase tool: "the gardener who carries a {}", "the gardener with the {}"

category boot colour: black, blue, brown, green, grey, orange, pink, purple, red, spotted, white,
  yellow
phrase boot colour: "the gardener in {} boots", fact "wears {} boots"

category cake: almond, banana, caraway, chocolate, coconut, coffee, ginger, honey, lemon, toffee,
  vanilla, walnut
phrase cake: "the gardener who bakes a {} cake"

category livestock: alpacas, bees, donkeys, doves, ducks, geese, goats, hens, pigs, quail, sheep,
  turkeys
phrase livestock: "the gardener who keeps {}"

category ornament: bench, birdbath, fountain, gnome, pergola, pond, scarecrow, statue, sundial, urn,
  weathervane, windmill
phrase ornament: "the gardener who has a {}"
