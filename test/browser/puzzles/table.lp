puzzle "The round table"

circle seat: 1..6
category knight: Arthur, Bors, Gawain, Kay, Lancelot, Percival
category dish: boar, eel, goose, pie, trout, venison

1. Arthur is seat 1
2. distance(Arthur, Lancelot) = 3
3. Kay is_just_left_of Arthur
4. Gawain is_just_between boar and Lancelot
5. Percival is_adjacent_to Arthur
6. Bors is_not_adjacent_to Kay
7. offset(eel, pie) = 2
8. goose is_just_left_of eel
9. venison is_adjacent_to Percival
10. Lancelot is neither goose nor trout

ask knight of trout
