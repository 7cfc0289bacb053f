puzzle "Three talks"
story "Five speakers offered a talk, and there is time for three."

positions talk: 1..3
pool speaker: Ann, Bob, Cy, Di, Ed
unknown hall of talk: East, West
phrase hall: "the hall of {}"
given day of talk: Monday, Monday, Tuesday

1. Ann is_just_left_of Bob and day of Bob is Tuesday
2. Cy is_used
3. every t in talk: hall of t is East iff day of t is Monday
