puzzle "The radio week"
story "A radio station will broadcast four talks, one a day from Monday to Thursday. It has six speakers to choose from, and nobody speaks twice. Each talk is either live or recorded."
# As in an exam, there are many solutions, and the questions are about all of them.

positions day: Monday, Tuesday, Wednesday, Thursday
pool speaker: Farid, Greta, Hugo, Imani, Jun, Kira
unknown format of day: live, recorded

1. Farid is_used xor Greta is_used as "Either Farid or Greta speaks, but not both."
2. if Greta is_used, then Greta just_before Imani as "If Greta speaks, Imani speaks on the next day."
3. Jun before Kira as "Jun and Kira both speak, and Jun is the earlier."
4. count(d in day: format of d is live) = 2 as "Exactly two of the talks are live."
5. format of Jun != format of Kira as "One of Jun's and Kira's talks is live, and the other is recorded."
6. format of Monday is recorded and format of Imani is live as "Monday's talk is recorded, and Imani's is live."

ask could(Greta is Wednesday) as "Could Greta speak on Wednesday?"
ask could(Hugo is_used) as "Could Hugo be one of the speakers?"
ask must(format of Kira is live) if Jun is Monday as "If Jun speaks on Monday, must Kira's talk be live?"
ask speaker of Monday if Kira is Tuesday as "If Kira speaks on Tuesday, who speaks on Monday?"

phrase speaker: "{}"
