candidates a, b  # rows
  May, 15
  June, -1.5
end
unknown x: 0..9 step 3, 12
flag p
A sees a, abs(x - b) mod 2
repeat 2 times
  A says I didn't know that (if p then max(x, 1) / 2 * x <= 3)
end
