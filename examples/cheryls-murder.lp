puzzle "Cheryl's murder"
story "Cheryl has been murdered by one of thirteen suspects. Each of three witnesses knows one thing about the murderer. They are asked in turn whether they know who it is."

candidates name, occupation, clothing
  Albert, dancer, ball cap
  Albert, artist, ball cap
  Albert, engineer, earring
  Bernard, bricklayer, ball cap
  Bernard, artist, cuff links
  Bernard, dancer, dungarees
  Charles, dancer, earring
  Charles, chef, ascot
  Daniel, engineer, ascot
  Daniel, artist, ascot
  Daniel, bricklayer, ascot
  Daniel, artist, cuff links
  Edward, engineer, earring
end

Zoey sees name
Yvonne sees clothing
Ximena sees occupation

repeat 2 times
  Zoey doesn't know
  Yvonne doesn't know
  Ximena doesn't know
end
Zoey doesn't know
Yvonne knows
Ximena knows
Zoey knows

ask name as "What is the murderer's name?"
ask occupation as "What does he do for a living?"
ask clothing as "What was he wearing?"

phrase name: "the murderer's name"
phrase occupation: "the murderer's occupation"
phrase clothing: "the murderer's clothing"
