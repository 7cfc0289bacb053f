puzzle "Three muddy children"
story "Three children come in from the garden. Each can see the faces of the other two, but not their own. Their father says that someone is muddy, and asks three times who knows about their own face."

unknown a, b, c: clean, muddy
Ann sees b, c
Bob sees a, c
Cy sees a, b

count(a is muddy, b is muddy, c is muddy) >= 1

# One statement is one moment: all three stay silent together.
repeat 2 times
  Ann doesn't know a and Bob doesn't know b and Cy doesn't know c
end
Ann knows a and Bob knows b and Cy knows c

ask a as "Is Ann clean or muddy?", b as "And Bob?", c as "And Cy?"

phrase a: "Ann's face"
phrase b: "Bob's face"
phrase c: "Cy's face"
