puzzle "Knights and knaves"
story "On this island, knights always tell the truth and knaves always lie. You meet four islanders at a crossroads."

set islander: Amos, Bea, Cal, Dora
flag honest(islander)
phrase honest: "{} is a knight", denial "{} is a knave"

1. Amos says not honest(Bea) and not honest(Cal)
2. Bea says honest(Amos) iff honest(Dora)
3. Cal says count(p in islander: honest(p)) = 3
4. Dora says (Cal says honest(Amos))

ask honest(Amos) as "Is Amos a knight?", honest(Bea) as "Is Bea?"
ask honest(Cal) as "Is Cal?", honest(Dora) as "Is Dora?"
