puzzle "Who ate the pie?"
story "The pie is gone, and one of four friends ate it. Each of them either always tells the truth or always lies."

flag Ada, Ben, Cleo, Dev
unknown thief: Ada Ash, Ben Birch, Cleo Cedar, Dev Dogwood

1. Ada iff (thief is Ben Birch or thief is Dev Dogwood) as "Ada says: it was Ben or Dev."
2. Ben iff (not Ada and not Cleo) as "Ben says: Ada and Cleo are both liars."
3. Cleo iff (thief is not Cleo Cedar) as "Cleo says: it was not me."
4. Dev iff (thief is Ada Ash) as "Dev says: it was Ada."
5. count(Ada, Ben, Cleo, Dev) = 1 as "Only one of the four tells the truth."

ask thief as "Who ate the pie?"

phrase Ada: "Ada tells the truth", denial "Ada lies"
phrase Ben: "Ben tells the truth", denial "Ben lies"
phrase Cleo: "Cleo tells the truth", denial "Cleo lies"
phrase Dev: "Dev tells the truth", denial "Dev lies"
