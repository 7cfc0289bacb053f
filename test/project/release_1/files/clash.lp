unknown x, y: 1..5
x < y
x + y = 7
y < x
