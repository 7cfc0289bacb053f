puzzle "Who ate the pie?"
# Each suspect either always tells the truth or always lies. A flag is true if its suspect is truthful.

flag Ada, Ben, Cleo, Dev
unknown thief: Ada Ash, Ben Birch, Cleo Cedar, Dev Dogwood

1. Ada iff (thief is Ben Birch or thief is Dev Dogwood) as "Ada says: it was Ben or Dev."
2. Ben iff (not Ada and not Cleo) as "Ben says: Ada and Cleo are both liars."
3. Cleo iff (thief is not Cleo Cedar) as "Cleo says: it was not me."
4. Dev iff (thief is Ada Ash) as "Dev says: it was Ada."
5. count(Ada, Ben, Cleo, Dev) = 1 as "Only one of the four tells the truth."

ask thief
