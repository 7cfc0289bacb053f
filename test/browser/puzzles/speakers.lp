puzzle "The interpreters"

set person: Ann, Ben, Cy
set tongue: French, German
flag speaks(person, tongue)
phrase speaks: "{} speaks {}"

1. every p in person: count(t in tongue: speaks(p, t)) = 1
2. speaks(Ann, French)
3. count(p in person: speaks(p, German)) = 2
