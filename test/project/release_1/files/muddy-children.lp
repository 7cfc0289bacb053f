# Each child sees the mud on the others, and all hear that someone is muddy.
puzzle "Three muddy children"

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
