puzzle "All of it"
circle seat: 1..3
category guest: Ann, Mr. Bob, "C#"
category price: $0.10, $1,000, $2.50
category tour: 9am, 9:30am, 2pm
group men: Mr Bob, "C#"
phrase guest: "the {} one"
1. Ann before Mr Bob just_before "C#" by price as "Why"
(Ann, 9am) are (seat 1, $0.10) or Ann is neither 2pm nor 3
every p in men: offset(p, Ann) != 2 xor price of p > 1
expect Ann is_one_of (1, 2)
ask count(n in 1..3: Ann is n), guest of 2pm
