# Three witnesses each know one thing about the culprit, and speak in turn.
puzzle "Cheryl's murder"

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

ask name, occupation, clothing
