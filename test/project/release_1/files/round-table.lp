puzzle "The round table"
# Six knights dine at a round table, so seat 6 is next to seat 1.

circle seat: 1..6
category knight: Arthur, Bors, Gawain, Kay, Lancelot, Percival
category dish: boar, eel, goose, pie, trout, venison
phrase dish: "the knight with the {}"

# Without a fixed seat, turning the table would give six solutions.
1. Arthur is seat 1 as "Arthur has the first seat."
2. distance(Arthur, Lancelot) = 3 as "Lancelot sits opposite Arthur."
3. Kay is_just_left_of Arthur as "Kay has the seat just before Arthur's."
4. Gawain is_just_between boar and Lancelot as "Gawain sits between Lancelot and the knight with the boar."
5. Percival is_adjacent_to Arthur as "Percival sits next to Arthur."
6. Bors is_not_adjacent_to Kay as "Bors does not sit next to Kay."
7. offset(eel, pie) = 2 as "The pie is two seats on from the eel."
8. goose is_just_left_of eel as "The goose is one seat before the eel."
9. venison is_adjacent_to Percival as "The venison is next to Percival."
10. Lancelot is neither goose nor trout as "Lancelot eats neither the goose nor the trout."

ask knight of trout
