puzzle "Five muddy children"
story "Five children come in from the garden. Each can see the faces of the others, but not their own. Their father says that someone is muddy, and asks three times who knows about their own face."

set child: Ann, Bob, Cy, Di, Ed
flag muddy(child)
phrase muddy: "{} is muddy", denial "{} is clean"
every c in child: c sees each(d in child where d != c: muddy(d))

some c in child: muddy(c) as "At least one child is muddy."
repeat 2 times
  every c in child: c doesn't know muddy(c) as "Nobody knows."
end
Ann knows muddy(Ann) and Cy knows muddy(Cy) and Ed knows muddy(Ed) as "Ann, Cy and Ed know."

ask count(c in child: muddy(c)) as "How many children are muddy?"
